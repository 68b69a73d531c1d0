package org.sagitta.zeromq.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.sagitta.support.Range;

/** The settings of one socket for fragments. */
@interface SourceConfig {
  @AttributeDefinition(description = "Where it listens for fragments.")
  String bind() default "tcp://127.0.0.1:5610";

  @AttributeDefinition(description = "The name of the event builder that gets them.")
  String builder() default "builder";

  @AttributeDefinition(description = "The largest fragment; a larger one ends its connection.")
  @Range(min = 0.001, max = 2000)
  double maxMegabytes() default 1000;
}
