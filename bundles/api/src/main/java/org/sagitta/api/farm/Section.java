package org.sagitta.api.farm;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** A named set of workers: those that it lists, and those that have one of its labels. */
public record Section(String name, List<String> workers, List<String> labels) {
  /** The name of the section that always exists, and has every worker. */
  public static final String ALL = "all";

  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{0,99}");

  /** Checks the names, and takes copies of the lists. */
  public Section {
    checkName(name);
    workers = workers.stream().map(Section::checkName).toList();
    labels = labels.stream().map(Section::checkName).toList();
  }

  /**
   * Returns the name of a farm, section, worker or label.
   *
   * @throws IllegalArgumentException if it is not fit for one
   */
  public static String checkName(String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          "\"" + name + "\" is no name: use up to 100 letters and digits, with . _ or - inside");
    }
    return name;
  }

  /** Returns whether a worker is a member. */
  public boolean has(String worker, Collection<String> itsLabels) {
    return name.equals(ALL) || workers.contains(worker) || !Collections.disjoint(labels, itsLabels);
  }
}
