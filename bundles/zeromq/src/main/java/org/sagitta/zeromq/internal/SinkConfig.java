package org.sagitta.zeromq.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.sagitta.support.Range;

/** The settings of one socket for tracks. */
@interface SinkConfig {
  @AttributeDefinition(description = "Where it listens for the receiver of the tracks.")
  String bind() default "tcp://127.0.0.1:5611";

  @AttributeDefinition(description = "The chain waits while unacknowledged results take this much.")
  @Range(min = 0.001)
  double megabytes() default 256;
}
