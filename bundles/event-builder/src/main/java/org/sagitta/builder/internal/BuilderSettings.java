package org.sagitta.builder.internal;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.support.SettingsException;

/** A {@link BuilderConfig}, checked and in the units of the code. */
record BuilderSettings(
    String name, Set<String> sources, long bytesPerSource, Duration timeout, Path journalFolder) {
  private static final Pattern SERIES = Pattern.compile("^(.*?)(\\d{1,5})\\.\\.(\\d{1,5})$");

  static BuilderSettings of(BuilderConfig config) {
    Set<String> sources = new LinkedHashSet<>();
    for (String source : Stream.of(config.sources()).flatMap(BuilderSettings::expand).toList()) {
      if (source.contains("..")) {
        throw new SettingsException("sources", source + " is not a rising series like sector0..35");
      } else if (!sources.add(source)) {
        throw new SettingsException("sources", source + " is listed twice");
      }
    }
    if (sources.isEmpty()) {
      throw new SettingsException("sources", "name at least one");
    }
    return new BuilderSettings(
        config.name(),
        Collections.unmodifiableSet(sources),
        Math.round(config.megabytesPerSource() * 1e6),
        Duration.ofNanos(Math.round(config.timeoutSeconds() * 1e9)),
        Path.of(config.journalFolder()));
  }

  private static Stream<String> expand(String item) {
    MatchResult series = SERIES.matcher(item).results().findFirst().orElse(null);
    if (series == null) {
      return Stream.of(item);
    }
    int first = Integer.parseInt(series.group(2));
    int last = Integer.parseInt(series.group(3));
    String digits = "%0" + series.group(2).length() + "d"; // A00..17 keeps its zeros.
    return first > last
        ? Stream.of(item)
        : IntStream.rangeClosed(first, last)
            .mapToObj(number -> series.group(1) + digits.formatted(number));
  }
}
