package org.sagitta.api.farm;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.osgi.annotation.versioning.ConsumerType;

/** A service that gives a worker's value for the rounds of one subject. No call should block. */
@ConsumerType
public interface Contributor {
  /** Returns the subject. */
  String subject();

  /** Returns the value, which is not changed afterwards. It is asked for once in a round. */
  ByteBuffer contribute(Round round) throws IOException;

  /** Takes the result of a round that goes to all members. */
  default void reduced(Reduced result) {}
}
