package org.sagitta.itests;

import java.io.File;
import java.util.Optional;
import java.util.stream.Stream;

/** The programs that some tests need. */
final class Programs {
  private Programs() {}

  static Optional<File> onThePath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
