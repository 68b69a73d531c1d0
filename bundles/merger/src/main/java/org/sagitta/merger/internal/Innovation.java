package org.sagitta.merger.internal;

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
  /** The floats that {@link #save} writes. */
  static final int SIZE = 11;

  

  /** The places of the track's list that were left for this step and the later ones. */
  float  hitsLeft;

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

  /** Looks at a track that is about to take in the mean of some hits, after a flight. */ void observe(float flight,TrackState track, Measurement hit, Average average) {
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

  /** Writes this to a table of steps. */
  void save(float[] table, int index) {
    int at = index * SIZE;
    table[at] =  hitsLeft;
    table[at + 1] = path;
    table[at + 2] = left;
    table[at + 3] = above;
    table[at + 4] = weightV;
    table[at + 5] = weightZ;
    table[at + 6] = gainV;
    table[at + 7] = gainF;
    table[at + 8] = gainQ;
    table[at + 9] = gainZ;
    table[at + 10] = gainT;
  }

  /** Reads this from a table of steps. */
  void load(float[] table, int index) {
    int at = index * SIZE;
     hitsLeft = table[at];
    path = table[at + 1];
    left = table[at + 2];
    above = table[at + 3];
    weightV = table[at + 4];
    weightZ = table[at + 5];
    gainV = table[at + 6];
    gainF = table[at + 7];
    gainQ = table[at + 8];
    gainZ = table[at + 9];
    gainT = table[at + 10];
  }
}
