package org.sagitta.qa;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** The fitted parameters. */
enum Parameter {
  Y(0, "y", "y"),
  Z(1, "z", "z"),
  SIN_PHI(2, "sinPhi", "sin φ"),
  TGL(3, "tgl", "tan λ"),
  Q_PT(4, "qPt", "q/pT");

  private final int index;
  private final String key;
  private final String symbol;

  Parameter(int index, String key, String symbol) {
    this.index = index;
    this.key = key;
    this.symbol = symbol;
  }

  static <T> Function<Parameter, T> tabulate(Function<Parameter, T> make) {
    List<T> table = Arrays.stream(values()).map(make).toList();
    return parameter -> table.get(parameter.index);
  }

  /** Returns its place in a track's covariance. */
  int index() {
    return index;
  }

  /** Returns its name in tables. */
  String key() {
    return key;
  }

  String symbol() {
    return symbol;
  }
}
