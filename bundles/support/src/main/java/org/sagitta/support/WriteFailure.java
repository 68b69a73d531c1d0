package org.sagitta.support;

import java.io.IOException;
import java.nio.file.Path;

/** A failure that names its file, which the system's "No space left on device" does not. */
public final class WriteFailure extends IOException {
  private static final long serialVersionUID = 1;

  /** Something done to a file. */
  public interface Action {
    /** Does it. */
    void run() throws IOException;
  }

  /** Says why a file cannot be written. */
  public WriteFailure(Path file, String cause) {
    super("cannot write " + file + ": " + cause);
  }

  /** Runs an action, and names the file if it fails. */
  public static void guard(Path file, Action action) throws WriteFailure {
    try {
      action.run();
    } catch (IOException e) {
      throw of(file, e);
    }
  }

  /** Names the file in a failure that names none yet. */
  public static WriteFailure of(Path file, IOException cause) {
    if (cause instanceof WriteFailure named) {
      return named;
    }
    WriteFailure failure = new WriteFailure(file, FileFaults.describe(cause));
    failure.initCause(cause);
    return failure;
  }

  /** Returns the file and the cause, in words for the user. */
  public String reason() {
    return String.valueOf(getMessage());
  }
}
