package org.sagitta.monitor.internal;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.sagitta.api.Track;

/**
 * One of the values that the page shows for a track.
 *
 * @param key its name in the page's cuts and colours
 * @param of gives NaN where it is unmeasured
 */
record TrackValue(String key, String label, int decimals, ToDoubleFunction<Track> of) {
  private static final int Q_PT = 4;

  static final List<TrackValue> ALL =
      List.of(
          new TrackValue("pt", "pT (GeV/c)", 3, ifBent(Track::pt)),
          new TrackValue("ptError", "σ(pT) / pT (%)", 2, ifBent(TrackValue::ptErrorPercent)),
          new TrackValue(
              "p", "p (GeV/c)", 3, ifBent(track -> track.pt() * Math.hypot(1, track.tgl()))),
          new TrackValue("charge", "charge", 0, ifBent(track -> Math.signum(track.qPt()))),
          new TrackValue("eta", "η", 3, Track::eta),
          new TrackValue("phi", "φ at start (rad)", 3, Track::phi),
          new TrackValue("r", "r at start (cm)", 1, track -> Math.hypot(track.x(), track.y())),
          new TrackValue("z", "z at start (cm)", 1, Track::z),
          new TrackValue("dca", "DCA to the beam (cm)", 2, track -> track.approach().distance()),
          new TrackValue("dcaZ", "z at DCA (cm)", 2, track -> track.approach().z()),
          new TrackValue(
              "dEdx", "dE/dx", 1, track -> track.dEdx() == 0 ? Double.NaN : track.dEdx()),
          new TrackValue("clusters", "clusters", 0, Track::clusterCount),
          new TrackValue("chi2", "χ² / ndf", 2, track -> track.chi2() / track.ndf()));

  Map<String, ?> description() {
    return Map.of("key", key, "label", label, "decimals", decimals);
  }

  private static ToDoubleFunction<Track> ifBent(ToDoubleFunction<Track> value) {
    return track -> track.qPt() == 0 ? Double.NaN : value.applyAsDouble(track);
  }

  private static double ptErrorPercent(Track track) {
    return 100 * track.pt() * Math.sqrt(track.covariance(Q_PT, Q_PT));
  }
}
