package org.sagitta.api.settings;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Everything that can change a result. Immutable, and named by a hash of its content. */
public final class TrackingSettings {
  private final Detector detector;
  private final float bz;
  private final FieldModel field;
  private final boolean globalTracking;
  private final Map<Cut, Float> cuts = new EnumMap<>(Cut.class);
  private final BitSet sectors;
  private final Calibration calibration;
  private final Corrector corrector;
  private final String hash;

  /**
   * Makes one version of the settings, for all sectors and with no calibration.
   *
   * @param bz the nominal field along z, in tesla
   * @param cuts those that differ from their defaults
   * @throws IllegalArgumentException if the field or a cut is out of range; the message starts with
   *     its key
   */
  public TrackingSettings(
      Detector detector, float bz, FieldModel field, boolean globalTracking, Map<Cut, Float> cuts) {
    this(detector, bz, field, globalTracking, cuts, allSectors(detector), Calibration.NONE);
  }

  private TrackingSettings(
      Detector detector,
      float bz,
      FieldModel field,
      boolean globalTracking,
      Map<Cut, Float> cuts,
      BitSet sectors,
      Calibration calibration) {
    this.detector = detector;
    this.sectors = sectors;
    this.calibration = calibration;
    corrector = new Corrector(detector, calibration);
    this.bz = checkedField(bz, detector);
    this.field = field;
    this.globalTracking = globalTracking;
    ContentHash content = new ContentHash().add(detector).add(calibration).add(this.bz);
    content.add(field.name()).add(Boolean.toString(globalTracking));
    for (Cut cut : Cut.values()) {
      float value = checkedCut(cut, cuts.getOrDefault(cut, cut.defaultValue()));
      this.cuts.put(cut, value);
      content.add(cut.key()).add(value);
    }
    if (sectors.cardinality() < detector.sectors()) {
      sectors.stream().forEach(sector -> content.add("sector " + sector));
    }
    this.hash = content.finish();
  }

  private static BitSet allSectors(Detector detector) {
    BitSet all = new BitSet();
    all.set(0, detector.sectors());
    return all;
  }

  /**
   * Returns the same settings for only these sectors. The clusters of the others are left out.
   *
   * @throws IllegalArgumentException if there is none, or the detector lacks one
   */
  public TrackingSettings withSectors(int... chosen) {
    if (chosen.length == 0) {
      throw new IllegalArgumentException("sectors: name at least one, or all");
    }
    BitSet set = new BitSet();
    for (int sector : chosen) {
      if (sector < 0 || sector >= detector.sectors()) {
        throw new IllegalArgumentException(
            "sectors: %s has 0 to %s, not %s"
                .formatted(detector.name(), detector.sectors() - 1, sector));
      }
      set.set(sector);
    }
    return new TrackingSettings(detector, bz, field, globalTracking, cuts, set, calibration);
  }

  /**
   * Returns the same settings with another calibration.
   *
   * @throws IllegalArgumentException if it names a sector or a row that the detector lacks
   */
  public TrackingSettings withCalibration(Calibration other) {
    return new TrackingSettings(detector, bz, field, globalTracking, cuts, sectors, other);
  }

  /** Returns how the real detector differs from its description. */
  public Calibration calibration() {
    return calibration;
  }

  /** Returns what applies the calibration to clusters. */
  public Corrector corrector() {
    return corrector;
  }

  /** Returns whether a sector of the detector is tracked. */
  public boolean tracks(int sector) {
    return sector >= 0 && sectors.get(sector);
  }

  /** Returns whether some sectors are left out. */
  public boolean isPartial() {
    return sectors.cardinality() < detector.sectors();
  }

  private static float checkedField(float bz, Detector detector) {
    if (Math.abs(bz) <= detector.maxField()) {
      return bz == 0 ? 0 : bz; // -0 is no other field than 0
    }
    throw new IllegalArgumentException(
        "bz: %s is outside the range of %s, -%3$s to %3$s tesla (5 kGauss are 0.5 tesla)"
            .formatted(bz, detector.name(), detector.maxField()));
  }

  private static float checkedCut(Cut cut, float value) {
    if (value >= cut.min() && value <= cut.max()) {
      return value;
    }
    throw new IllegalArgumentException(
        "%s: %s is outside %s to %s".formatted(cut.key(), value, cut.min(), cut.max()));
  }

  /** Returns the detector. */
  public Detector detector() {
    return detector;
  }

  /** Returns the nominal field along z, in tesla. */
  public float bz() {
    return bz;
  }

  /** Returns how the field varies. */
  public FieldModel field() {
    return field;
  }

  /** Returns whether tracks are followed through gaps and into neighbouring sectors. */
  public boolean globalTracking() {
    return globalTracking;
  }

  /** Returns a cut's value. */
  public float cut(Cut cut) {
    return cuts.getOrDefault(cut, cut.defaultValue());
  }

  /** Returns 16 hexadecimal digits that name this content, the same on every machine. */
  public String hash() {
    return hash;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TrackingSettings that && hash.equals(that.hash);
  }

  @Override
  public int hashCode() {
    return hash.hashCode();
  }

  @Override
  public String toString() {
    return hash + " (" + detector.name() + ", bz " + bz + " T)";
  }
}
