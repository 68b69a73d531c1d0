package org.sagitta.support;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/**
 * Puts the JDK's failures into words for the user. The commonest have only a path as their text.
 */
public final class FileFaults {
  private FileFaults() {}

  /** Returns the failure's message, with its cause where that is left unsaid. */
  public static String describe(IOException failure) {
    String message = Objects.toString(failure.getMessage(), failure.toString());
    if (failure instanceof AccessDeniedException) {
      return message + ": permission denied";
    } else if (failure instanceof NoSuchFileException) {
      return message + ": no such file or folder";
    }
    return failure instanceof FileAlreadyExistsException
        ? message + ": a file is in the way"
        : message;
  }

  /** Returns what follows the name of a file that could not be read. */
  public static String unreadable(IOException failure) {
    return "cannot be read: " + describe(failure);
  }
}
