package org.sagitta.support.input;

/** A file is not what its format demands. Unchecked, since it passes through parsers. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String reason;

  /** Refuses what stands at a place, such as "line 12". */
  public BadInput(String place, String cause) {
    this(place + ": " + cause);
  }

  /** Refuses a file as a whole. It keeps no stack trace, since every row of a table may be bad. */
  public BadInput(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }

  /** Refuses a line of text, counted from 1. */
  public static BadInput atLine(long line, String cause) {
    return new BadInput("line " + line, cause);
  }

  /** Refuses the bytes at an offset. */
  public static BadInput atByte(long offset, String cause) {
    return new BadInput("byte offset " + offset, cause);
  }

  /** Returns the place and the cause, in words for the user. */
  public String reason() {
    return reason;
  }
}
