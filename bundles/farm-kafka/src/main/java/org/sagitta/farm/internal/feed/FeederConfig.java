package org.sagitta.farm.internal.feed;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of the feeder. */
@ObjectClassDefinition(
    name = "Sagitta farm feeder",
    description = "Sends the events of this host's reader to the farm.")
@interface FeederConfig {
  @AttributeDefinition(description = "The run of events that have none of their own.")
  @Range(min = 0)
  long run() default 0;
}
