package org.sagitta.builder.internal;

import java.util.NavigableSet;
import java.util.TreeSet;

/** A set of fragment numbers that fills up from 0, and takes room only for those out of order. */
final class Numbers {
  private final NavigableSet<Long> above = new TreeSet<>();
  private long firstAbsent;

  long firstAbsent() {
    return firstAbsent;
  }

  /** Returns those beyond the first that is absent. */
  NavigableSet<Long> above() {
    return above;
  }

  boolean contains(long number) {
    return number < firstAbsent || above.contains(number);
  }

  void add(long number) {
    if (number == firstAbsent) {
      addAllBelow(number + 1);
    } else if (number > firstAbsent) {
      above.add(number);
    }
  }

  void addAllBelow(long end) {
    firstAbsent = Math.max(firstAbsent, end);
    while (!above.isEmpty() && above.first() <= firstAbsent) {
      firstAbsent = Math.max(firstAbsent, above.pollFirst() + 1);
    }
  }

  Numbers copy() {
    Numbers copy = new Numbers();
    copy.firstAbsent = firstAbsent;
    copy.above.addAll(above);
    return copy;
  }
}
