package org.sagitta.monitor.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of the event display. */
@ObjectClassDefinition(
    name = "Sagitta event display",
    description = "Shows a reader's events in a browser, on loopback.")
public @interface DisplayConfig {
  @AttributeDefinition(description = "The port; 0 takes any free one.")
  @Range(min = 0, max = 65_535)
  int port() default 0;
}
