package org.sagitta.qa;

import org.jspecify.annotations.Nullable;

/**
 * What a histogram counts. Only histograms with equal bookings can be added.
 *
 * @param by a second axis, each of whose bins has a distribution of its own
 */
public record Booking(String name, Axis axis, @Nullable Axis by) {
  /** A histogram in one dimension. */
  public Booking(String name, Axis axis) {
    this(name, axis, null);
  }
}
