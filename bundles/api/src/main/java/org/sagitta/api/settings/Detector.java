package org.sagitta.api.settings;

import java.util.List;

/**
 * A TPC with a central electrode and the same ring of sectors on either side of it.
 *
 * @param sectorsPerSide the first so many sectors lie at positive z, the others at negative z
 * @param firstSectorDegrees the azimuth of the middle of sector 0; the others follow anticlockwise
 * @param driftLength from the central electrode to the pads
 * @param rows from the inside out
 * @param maxField the largest |Bz| that the magnet gives, in tesla
 * @param innerMaterial between the beam and the first row, from the inside out
 */
public record Detector(
    String name,
    int sectorsPerSide,
    float firstSectorDegrees,
    float driftLength,
    List<PadRow> rows,
    Gas gas,
    FieldMap fieldMap,
    float maxField,
    List<Layer> innerMaterial) {
  /** The fewest pad rows in which a track can be found. */
  public static final int MIN_ROWS = 12;

  /** The most pad rows. */
  public static final int MAX_ROWS = 1024;

  /** The most sectors on one side. */
  public static final int MAX_SECTORS_PER_SIDE = 128;

  /** Checks the description, and takes copies of the lists. */
  public Detector {
    rows = List.copyOf(rows);
    innerMaterial = List.copyOf(innerMaterial);
    require(
        sectorsPerSide >= 4 && sectorsPerSide <= MAX_SECTORS_PER_SIDE,
        "a side has 4 to " + MAX_SECTORS_PER_SIDE + " sectors, not " + sectorsPerSide);
    require(
        rows.size() >= MIN_ROWS && rows.size() <= MAX_ROWS,
        "a sector has " + MIN_ROWS + " to " + MAX_ROWS + " rows, not " + rows.size());
    require(driftLength > 0, "the drift length must be positive");
    require(gas.density() >= 0, "the gas density must not be negative");
    require(gas.radiationLength() > 0, "the radiation length must be positive");
    float inner = 0;
    for (int row = 0; row < rows.size(); row++) {
      require(rows.get(row).x() > inner, "row " + row + " must lie further out than " + inner);
      require(rows.get(row).halfWidth() > 0, "row " + row + " must have a width");
      require(rows.get(row).padLength() > 0, "row " + row + " must have a pad length");
      inner = rows.get(row).x();
    }
    inner = 0;
    for (Layer layer : innerMaterial) {
      require(
          layer.radius() > inner && layer.radius() < rows.get(0).x(),
          "the inner material must be listed outwards, and end before row 0");
      require(layer.radiationLengths() > 0 && layer.mass() >= 0, "a layer needs a thickness");
      inner = layer.radius();
    }
  }

  /** Returns the same detector with other pad rows. */
  public Detector withRows(List<PadRow> others) {
    return new Detector(
        name,
        sectorsPerSide,
        firstSectorDegrees,
        driftLength,
        others,
        gas,
        fieldMap,
        maxField,
        innerMaterial);
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new IllegalArgumentException(message);
    }
  }

  /** Returns the number of sectors on both sides together. */
  public int sectors() {
    return 2 * sectorsPerSide;
  }

  /** Returns the angle by which a sector's frame is turned, in radians from -pi to pi. */
  public double alpha(int sector) {
    double degrees = firstSectorDegrees + 360.0 * (sector % sectorsPerSide) / sectorsPerSide;
    return Math.toRadians(Math.IEEEremainder(degrees, 360));
  }
}
