package org.sagitta.farm.internal.collect;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** The settings of the collector. */
@ObjectClassDefinition(
    name = "Sagitta farm collector",
    description = "A reader that gives the farm's results to the sinks.")
@interface CollectorConfig {
  @AttributeDefinition(description = "Wait for further events when the feeder's input has ended.")
  boolean follow() default true;
}
