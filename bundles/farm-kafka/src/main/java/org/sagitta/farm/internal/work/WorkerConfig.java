package org.sagitta.farm.internal.work;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of a worker. None of them changes a result. */
@ObjectClassDefinition(
    name = "Sagitta farm worker",
    description = "A reader and a sink that make this host's chain a worker of the farm.")
@interface WorkerConfig {
  /** Who sends to whom in the rounds that this worker starts. */
  enum Shape {
    ALL_TO_ALL,
    STAR,
    TREE
  }

  @AttributeDefinition(
      description = "Unique in the farm; if empty, the host's name and process id.")
  String name() default "";

  @AttributeDefinition(description = "By these, sections can choose it.")
  String[] labels() default {};

  @AttributeDefinition(
      description = "What its results have besides the tracks and their cluster ids.")
  String[] extras() default {};

  @AttributeDefinition(description = "Fill the histograms of residuals too, which takes time.")
  boolean residuals() default false;

  @AttributeDefinition(description = "An event goes to the dead letters after so many tries.")
  @Range(min = 2, max = 100)
  int attempts() default 4;

  @AttributeDefinition(description = "The schedule of the rounds that find the farm's totals.")
  Shape schedule() default Shape.TREE;

  @AttributeDefinition(description = "How many send to one member of that tree.")
  @Range(min = 1)
  int fanIn() default 8;

  @AttributeDefinition(description = "The time between those rounds.")
  @Range(min = 0.05, max = 3600)
  double roundSeconds() default 1;

  @AttributeDefinition(description = "A round waits this long, twice, for a member that is silent.")
  @Range(min = 0.05, max = 60)
  double patienceSeconds() default 3;
}
