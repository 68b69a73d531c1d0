package org.sagitta.farm.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** How a host reaches its farm. A key that starts with "kafka." goes to Kafka's clients. */
@ObjectClassDefinition(name = "Sagitta farm", description = "The connection to a farm's brokers.")
@interface FarmConfig {
  @AttributeDefinition(description = "Some of Kafka's brokers, each as host:port.")
  String[] brokers();

  @AttributeDefinition(description = "The farm's name, with which its topics start.")
  String name() default "sagitta";

  @AttributeDefinition(
      description = "The lanes of a new farm, and so its most busy workers; 0 makes no new farm.")
  @Range(min = 0, max = 10_000)
  int lanes() default 24;

  @AttributeDefinition(
      description = "The replicas of a new farm's topics; 0 is three, or all brokers if fewer.")
  @Range(min = 0, max = 100)
  int replicas() default 0;
}
