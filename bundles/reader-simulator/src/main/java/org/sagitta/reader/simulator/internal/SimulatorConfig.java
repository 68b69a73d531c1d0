package org.sagitta.reader.simulator.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of one simulator. */
@ObjectClassDefinition(
    name = "Sagitta simulator",
    description = "A reader of simulated collisions.")
public @interface SimulatorConfig {
  @AttributeDefinition(description = "Charged particles in an event: 150 for pp, 20000 central.")
  @Range(min = 0, max = 250_000)
  int multiplicity() default 150;

  @AttributeDefinition(description = "The same seed gives the same events.")
  long seed() default 1;

  @AttributeDefinition(description = "The number of events; 0 means no end.")
  @Range(min = 0)
  long events() default 0;

  @AttributeDefinition(description = "The most events in a second; 0 means no limit.")
  @Range(min = 0)
  double rate() default 10;

  @AttributeDefinition(description = "The chance that a crossing of a pad row leaves no cluster.")
  @Range(min = 0, max = 1)
  double loss() default 0.05;

  @AttributeDefinition(description = "Noise clusters for each cluster of a particle.")
  @Range(min = 0, max = 10)
  double noise() default 0.1;

  @AttributeDefinition(description = "Scales the cluster errors of the detector's description.")
  @Range(min = 0, max = 10)
  double smearing() default 1;

  @AttributeDefinition(description = "The run number of the events; 0 takes the chain's.")
  @Range(min = 0)
  long run() default 0;
}
