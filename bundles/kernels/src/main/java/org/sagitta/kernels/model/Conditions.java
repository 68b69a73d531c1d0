package org.sagitta.kernels.model;

import org.sagitta.kernels.language.KernelCode;

/**
 * The numbers that describe the detector and its field to a kernel.
 *
 * @param wedges the sectors on one side
 * @param tanHalfSector a sector ends where |y| / x reaches this
 * @param bend the curvature for each unit of q/pT in the nominal field, in GeV/c per cm
 * @param scattering the variance of a projected angle for each cm, at a βp of 1 GeV/c
 * @param density of the gas, in g/cm³
 * @param averagedRows over which hits may be averaged
 * @param blindPatches how many patches of pads are dead or noisy
 */
@KernelCode
public record Conditions(
    int rows,
    int wedges,
    float tanHalfSector,
    float driftLength,
    float bend,
    float scattering,
    float density,
    int averagedRows,
    int blindPatches) {

  /** Returns a slot's sector within its side. A slot is one sector of one event of a batch. */
  public int wedge(int slot) {
    return slot % wedges;
  }

  /** Returns a slot's event. */
  public int event(int slot) {
    return slot / (2 * wedges);
  }

  /** Returns whether a slot lies on the side of positive z. */
  public boolean isFront(int slot) {
    return slot / wedges % 2 == 0;
  }

  /** Returns the slot that lies so many sectors anticlockwise, or clockwise if negative. */
  public int beside(int slot, int sectors) {
    return slot - wedge(slot) + wedge(slot + wedges + sectors);
  }

  /** Returns the slot across the central electrode. */
  public int opposite(int slot) {
    return isFront(slot) ? slot + wedges : slot - wedges;
  }
}
