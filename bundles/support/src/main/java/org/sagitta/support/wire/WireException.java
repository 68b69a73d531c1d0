package org.sagitta.support.wire;

import java.io.IOException;

/** A message is damaged, or of another kind or version. The text names the offset and the cause. */
public final class WireException extends IOException {
  private static final long serialVersionUID = 1;

  WireException(int offset, String reason) {
    super("byte offset " + offset + ": " + reason);
  }
}
