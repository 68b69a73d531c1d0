package org.sagitta.api.settings;

/** The numbers that steer the algorithm, each with its key, default, range and reason. */
public enum Cut {
  MIN_CLUSTERS(
      "minClusters", 15, 8, 1000, "The fewest clusters on a track; shorter ones measure little."),
  MIN_PT(
      "minPt",
      0.045f,
      0.001f,
      100,
      "The lowest pT of a track, in GeV/c; softer ones are nearly all electrons that curl up."),
  MAX_CANDIDATES(
      "maxCandidates",
      256,
      8,
      4096,
      "The most candidates that a search looks at, so that a hot pad cannot stall an event."),
  SEARCH_CHI2(
      "searchChi2", 16, 4, 100, "The largest chi2 of a cluster that a track picks up on its way."),
  MISSED_ROWS(
      "missedRows", 4, 1, 50, "Following gives up after so many rows in a row with no cluster."),
  SEARCH_ERROR_Y(
      "searchErrorY",
      0.05f,
      0,
      2,
      "Widens a cluster's y error while tracks are sought, in cm and in quadrature."),
  SEARCH_ERROR_Z(
      "searchErrorZ",
      0.08f,
      0,
      2,
      "Widens a cluster's z error while tracks are sought, in cm and in quadrature."),
  MERGE_CHI2(
      "mergeChi2",
      28,
      0,
      1000,
      "The largest chi2 of two segments that are joined; a larger one joins decays too."),
  FIT_ERROR_Y(
      "fitErrorY",
      0.03f,
      0,
      2,
      "Widens a cluster's y error in the fit, in cm and in quadrature, for calibration errors."),
  FIT_ERROR_Z(
      "fitErrorZ",
      0.06f,
      0,
      2,
      "Widens a cluster's z error in the fit, in cm and in quadrature, for calibration errors."),
  OUTLIER_CHI2("outlierChi2", 25, 4, 1000, "The fit rejects a cluster with a larger chi2.");

  private final String key;
  private final float defaultValue;
  private final float min;
  private final float max;
  private final String description;

  Cut(String key, float defaultValue, float min, float max, String description) {
    this.key = key;
    this.defaultValue = defaultValue;
    this.min = min;
    this.max = max;
    this.description = description;
  }

  /** Returns its name in a settings file. */
  public String key() {
    return key;
  }

  /** Returns its value where none is set. */
  public float defaultValue() {
    return defaultValue;
  }

  /** Returns its smallest value. */
  public float min() {
    return min;
  }

  /** Returns its largest value. */
  public float max() {
    return max;
  }

  /** Returns what it does, and why. */
  public String description() {
    return description;
  }
}
