package org.sagitta.merger.internal;

import static org.sagitta.kernels.language.Ops.abs;
import static org.sagitta.kernels.language.Ops.bits;
import static org.sagitta.kernels.language.Ops.sqrt;

import org.sagitta.kernels.language.KernelCode;
import org.sagitta.kernels.model.SearchCuts;
import org.sagitta.kernels.model.TrackState;
import org.sagitta.kernels.search.Counters;

/** One end's search for its partner. */
@KernelCode
final class Quest {
  int end;

  /** The slot in whose frame the search is. */
  int slot;

  /** How far a partner may lie in the transverse plane, and in tgl and q/pT. */
  float gap;

  float tglReach;
  float qPtReach;

  /** How many more candidates may be looked at. */
  int budget;

  int partner;
  float cost;

  /** The reach is four sigma for a partner as precise as this end. A worse one looks itself. */
  void start(int seeker, TrackState track, SearchCuts search) {
    end = seeker;
    qPtReach = 4 * sqrt(2 * track.qq) + 0.15f * abs(track.qPt);
    budget = 4 * search.maxCandidates();
    partner = Ends.NONE;
    cost = Junction.NO_MATCH;
  }

  /** Charges a candidate to the budget, and returns whether it may be looked at. */
  boolean afford() {
    budget--;
    return budget >= 0;
  }

  boolean mayTake(int other, Ends ends) {
    return other >> 1 != end >> 1 && ends.partner(other) == Ends.NONE;
  }

  void consider(int other, float itsCost) {
    if (itsCost < cost) {
      cost = itsCost;
      partner = other;
    }
  }

  /** Proposes the best partner that was found. */
  void finish(int event, Counters counters, Proposals proposals) {
    proposals.partners()[end] = partner;
    proposals.merits()[end] = bits(Junction.NO_MATCH - cost);
    if (budget < 0) {
      counters.count(event, Counters.CAPPED_SEARCHES);
    }
  }
}
