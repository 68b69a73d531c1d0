package org.sagitta.api.farm;

import java.nio.ByteBuffer;
import java.util.List;

/**
 * The result of a round.
 *
 * @param value empty if every member is missing
 * @param missing the members whose value is not in it, in order of their names
 */
public record Reduced(Round round, ByteBuffer value, List<String> missing) {
  /** Takes a copy of the list. */
  public Reduced {
    missing = List.copyOf(missing);
  }

  @Override
  public ByteBuffer value() {
    return value.asReadOnlyBuffer();
  }
}
