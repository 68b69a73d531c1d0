package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.bits;

import org.sagitta.kernels.language.Kernel;
import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.Conditions;
import org.sagitta.kernels.search.Counters;
import org.sagitta.kernels.search.Hits;

/** Packs the tracks that are kept. */
@KernelCode
final class Packing {
  private Packing() {}

  /** Copies a kept track and the ids of its kept hits, whose charges give its dE/dx. */
  @Kernel
  static void packTrack(
      int place,
      Fits fits,
      Routes routes,
      Hits hits,
      Conditions conditions,
      Counters counters,
      Results results) {
    int piece = fits.kept()[place];
    counters.count(conditions.event(fits.slots()[piece]), Counters.TRACKS);
    for (int index = 0; index < PlaneParameters.SIZE; index++) {
      results.values()[place * Results.SIZE + index] =
          fits.values()[piece * PlaneParameters.SIZE + index];
    }
    int at = fits.offsets()[piece];
    int end = routes.endOfPiece(piece);
    int first = routes.firstOfPiece(piece);
    int charged = first;
    float total = 0;
    for (int index = first; index < end; index++) {
      int hit = routes.hits()[index];
      if (hit >= 0) {
        results.ids()[at] = hits.id(hit);
        at++;
        float sample = hits.charge(hit) * routes.samples()[index];
        routes.samples()[charged] = sample;
        total += sample;
        charged += -bits(sample) >>> 31;
      }
    }
    results.offsets()[place + 1] = at;
    results.values()[place * Results.SIZE + Ionisation.VALUE] =
        Ionisation.truncatedMean(routes.samples(), first, charged, total);
  }
}
