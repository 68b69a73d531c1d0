package org.sagitta.reader.file.internal.table;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A heading, such as "# Local_X [mm]", as its bare name and its unit of length. */
record Heading(String name, Optional<Unit> unit) {
  private static final Pattern UNIT =
      Pattern.compile("(?:[(\\[] ?(?:in )?|[_/ ](?:in )?)(cm|mm|m) ?[)\\]]?$");

  /** Spaces and joiners, the "#" of NumPy, and the "/F" of ROOT. */
  private static final Pattern DECORATION = Pattern.compile("/[a-z]$|[#_.\\-\\h\\uFEFF]");

  private static final int MAX_LENGTH = 100;

  static Heading of(String cell) {
    String text = cell.length() > MAX_LENGTH ? "" : cell.strip().toLowerCase(Locale.ROOT);
    Matcher unit = UNIT.matcher(text);
    return unit.find()
        ? new Heading(
            bare(text.substring(0, unit.start())),
            Optional.of(Unit.valueOf(unit.group(1).toUpperCase(Locale.ROOT))))
        : new Heading(bare(text), Optional.empty());
  }

  private static String bare(String text) {
    return DECORATION.matcher(text).replaceAll("");
  }
}
