package org.sagitta.monitor.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.Range;

/** The settings of the monitor. */
@ObjectClassDefinition(
    name = "Sagitta monitor",
    description = "Read-only web pages and Prometheus metrics of the live chain.")
public @interface MonitorConfig {
  @AttributeDefinition(description = "The address to listen on; 0.0.0.0 lets every host read.")
  String host() default WebServer.LOOPBACK;

  @AttributeDefinition(description = "The port; 0 takes any free one.")
  @Range(min = 0, max = 65_535)
  int port() default 8780;

  @AttributeDefinition(
      description = "The names by which it may be called, besides localhost.",
      required = false)
  String[] hostNames() default {};

  @AttributeDefinition(description = "The least time between two events for the event view.")
  @Range(min = 0.1, max = 3600)
  double sampleSeconds() default 2;
}
