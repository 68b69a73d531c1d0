package org.sagitta.qa.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of the QA sink. */
@ObjectClassDefinition(name = "Sagitta QA sink", description = "Fills histograms of the tracks.")
public @interface QaConfig {
  @AttributeDefinition(description = "Gets a file run-N.json for each run.")
  String folder() default "sagitta-output/qa";

  @AttributeDefinition(description = "The longest time for which an event stays unsaved.")
  @Range(min = 0, max = 3600)
  double saveSeconds() default 2;

  @AttributeDefinition(description = "Miss the events that come while the sink is busy.")
  boolean lossy() default false;

  @AttributeDefinition(description = "After a restart, add to the saved files; else replace them.")
  boolean resume() default true;
}
