package org.sagitta.reader.file.internal.table;

/** A unit of a table's positions. */
public enum Unit {
  CM(1),
  MM(10),
  M(0.01);

  private final double perCm;

  Unit(double perCm) {
    this.perCm = perCm;
  }

  /** Rounds only once, so that a position gives the same float in any unit. */
  float toCm(double value) {
    return (float) (this == CM ? value : value / perCm);
  }
}
