package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.fromBits;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Average;
import org.sagitta.kernels.model.Measurement;
import org.sagitta.kernels.model.TrackState;

/**
 * What one step of the filter was surprised by, and what it made of that. The transverse plane,
 * with the offset v, the azimuth and q/pT, is taken apart from z and tgl.
 */
@KernelCode
final class Innovation {
  /** The words that {@link #save} writes. */
  static final int SIZE = 6;

  /** The places of the track's list that were left for this step and the later ones. */
  float hitsLeft;

  /** The length of the step. */
  float path;

  /** The residuals, and the inverses of their variances, which are 0 where there was no hit. */
  float left;

  float above;
  float weightV;
  float weightZ;

  /** How far each parameter moved, for each cm of its residual. */
  float gainV;

  float gainF;
  float gainQ;
  float gainZ;
  float gainT;

  /** Looks at a track that is about to take in the mean of some hits, after a flight. */
  void observe(float flight, TrackState track, Measurement hit, Average average) {
    path = flight;
    left = average.meanLeft;
    above = average.meanAbove + track.lean() * left;
    weightV = hit.weight * hit.weightV(track);
    weightZ = hit.weight * hit.weightZ(track);
    gainV = track.vv * weightV;
    gainF = track.vf * weightV;
    gainQ = track.vq * weightV;
    gainZ = track.zz * weightZ;
    gainT = track.zt * weightZ;
  }

  /**
   * Writes this to a table of steps. Two digits are enough, so a word holds the upper halves of two
   * floats.
   */
  void save(int[] table, int index) {
    table[index * SIZE] = bits(hitsLeft);
    table[index * SIZE + 1] = pack(path, gainV);
    table[index * SIZE + 2] = pack(left, above);
    table[index * SIZE + 3] = pack(weightV, weightZ);
    table[index * SIZE + 4] = pack(gainF, gainQ);
    table[index * SIZE + 5] = pack(gainZ, gainT);
  }

  /** Reads this from a table of steps. */
  void load(int[] table, int index) {
    hitsLeft = fromBits(table[index * SIZE]);
    path = first(table[index * SIZE + 1]);
    gainV = second(table[index * SIZE + 1]);
    left = first(table[index * SIZE + 2]);
    above = second(table[index * SIZE + 2]);
    weightV = first(table[index * SIZE + 3]);
    weightZ = second(table[index * SIZE + 3]);
    gainF = first(table[index * SIZE + 4]);
    gainQ = second(table[index * SIZE + 4]);
    gainZ = first(table[index * SIZE + 5]);
    gainT = second(table[index * SIZE + 5]);
  }

  private static int pack(float first, float second) {
    return (bits(first) & 0xffff0000) | (bits(second) >>> 16);
  }

  private static float first(int pair) {
    return fromBits(pair & 0xffff0000);
  }

  private static float second(int pair) {
    return fromBits(pair << 16);
  }
}
