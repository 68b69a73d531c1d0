package org.sagitta.builder.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of one event builder. */
@ObjectClassDefinition(
    name = "Sagitta event builder",
    description = "A reader that joins fragments into events.")
@interface BuilderConfig {
  @AttributeDefinition(
      description = "The sources of an event, by name; sector0..35 stands for 36 of them.")
  String[] sources();

  @AttributeDefinition(description = "A source waits while its kept fragments take this much.")
  @Range(min = 0.001)
  double megabytesPerSource() default 16;

  @AttributeDefinition(
      description =
          "An event goes on as incomplete this long after its first fragment, pauses and back-pressure aside.")
  @Range(min = 0.001, max = 1e6)
  double timeoutSeconds() default 5;

  @AttributeDefinition(description = "Its name in the event table, the shell and the metrics.")
  String name() default "builder";

  @AttributeDefinition(
      description = "The folder of its journal, for sources that resend. Read when it starts.")
  String journalFolder() default "sagitta-output";
}
