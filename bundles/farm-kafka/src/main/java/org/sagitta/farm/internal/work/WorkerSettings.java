package org.sagitta.farm.internal.work;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.farm.Schedule;
import org.sagitta.api.farm.Section;
import org.sagitta.farm.internal.member.Profile;
import org.sagitta.qa.Histograms;
import org.sagitta.support.SettingsException;
import org.sagitta.support.Values;

/**
 * A {@link WorkerConfig}, checked and in the units of the code.
 *
 * @param sent what its results have
 * @param needed that, and what its histograms need
 */
record WorkerSettings(Profile profile, Selection sent, Selection needed, int attempts) {
  /** Keeps the name of a worker that has one already, which cannot change while it runs. */
  static WorkerSettings of(WorkerConfig config, Optional<String> present) {
    String name =
        config.name().isEmpty() ? present.orElseGet(WorkerSettings::ownName) : config.name();
    if (present.isPresent() && !present.get().equals(name)) {
      throw new SettingsException("name", "a worker keeps its name until it is restarted");
    }
    Schedule schedule =
        switch (config.schedule()) {
          case ALL_TO_ALL -> Schedule.ALL_TO_ALL;
          case STAR -> Schedule.STAR;
          case TREE -> Schedule.tree(config.fanIn());
        };
    Profile profile =
        new Profile(
            Section.checkName(name),
            Stream.of(config.labels()).map(Section::checkName).toList(),
            schedule,
            Duration.ofMillis(Math.round(config.roundSeconds() * 1000)),
            Duration.ofMillis(Math.round(config.patienceSeconds() * 1000)));
    Selection sent = selection(config.extras(), Selection.ALL);
    Selection needed = config.residuals() ? selection(config.extras(), Histograms.SELECTION) : sent;
    return new WorkerSettings(profile, sent, needed, config.attempts());
  }

  String name() {
    return profile.name();
  }

  private static String ownName() {
    // The JVM's name is "pid@host", and takes no look-up that could fail.
    String[] parts = ManagementFactory.getRuntimeMXBean().getName().split("[@.]", -1);
    return parts[1] + "-" + parts[0];
  }

  private static Selection selection(String[] extras, Selection base) {
    Set<Selection.Content> contents = new HashSet<>(base.contents());
    for (String extra : extras) {
      contents.add(new Values(Map.of("extras", extra)).get("extras", Selection.Content.class));
    }
    return new Selection(contents, base.cuts(), base.trigger(), 1);
  }
}
