package org.sagitta.support;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import org.osgi.framework.FrameworkUtil;

/** Where components keep what they need after a restart. An empty name means nowhere. */
public final class StateFolders {
  /**
   * The system property that names the folder in which readers keep the order of their events.
   * Without it that is the folder of the last good settings.
   */
  public static final String READING_ORDER = "sagitta.readingOrder";

  private StateFolders() {}

  /** Returns the folder in which readers keep the order of their events. */
  public static Optional<Path> readingOrder() {
    return named(READING_ORDER).or(StateFolders::lastGood).filter(StateFolders::isSomewhere);
  }

  static Optional<Path> lastGood() {
    return named(CheckedSettings.LAST_GOOD_FOLDER)
        .or(StateFolders::inBundleData)
        .filter(StateFolders::isSomewhere);
  }

  private static Optional<Path> named(String property) {
    return Optional.ofNullable(System.getProperty(property)).map(Path::of);
  }

  private static boolean isSomewhere(Path folder) {
    return !folder.toString().isEmpty();
  }

  private static Optional<Path> inBundleData() {
    return Optional.ofNullable(FrameworkUtil.getBundle(StateFolders.class))
        .map(bundle -> bundle.getDataFile("last-good"))
        .map(File::toPath);
  }
}
