package org.sagitta.qa;

/** What a profile shows of each distribution. */
enum Statistic {
  MEAN,
  MEDIAN,
  WIDTH,
  CORE_WIDTH,
  /** Of absolute errors, this is the standard deviation of a Gaussian, and blind to tails. */
  PERCENTILE_68;

  double of(Distribution values) {
    return switch (this) {
      case MEAN -> values.mean();
      case MEDIAN -> values.quantile(0.5);
      case WIDTH -> values.width();
      case CORE_WIDTH -> values.coreWidth();
      case PERCENTILE_68 -> values.quantile(0.68);
    };
  }

  /** Returns its statistical error, were the values Gaussian. */
  double error(Distribution values) {
    double scale =
        switch (this) {
          case MEAN -> values.width();
          case WIDTH -> values.width() / Math.sqrt(2);
          case MEDIAN -> 1.25 * values.coreWidth();
          case CORE_WIDTH, PERCENTILE_68 -> of(values);
        };
    return scale / Math.sqrt((double) values.entries());
  }
}
