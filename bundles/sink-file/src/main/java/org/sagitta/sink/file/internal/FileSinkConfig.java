package org.sagitta.sink.file.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.sagitta.support.Range;

/** The settings of one file sink, besides those of its selection. */
public @interface FileSinkConfig {
  @AttributeDefinition(description = "The file of the tracks; or a device or pipe.")
  String path();

  @AttributeDefinition(
      description = "csv, parquet, hlttrack or catrackl; auto goes by the path's extension.")
  String format() default Format.AUTO;

  @AttributeDefinition(description = "Starts a new set of files at this size; 0 never does.")
  @Range(min = 0)
  double rotateMegabytes() default 0;

  @AttributeDefinition(description = "Starts a new set after so many events; 0 never does.")
  @Range(min = 0)
  long rotateEvents() default 0;

  @AttributeDefinition(description = "Ends a set this long after its first event; 0 never does.")
  @Range(min = 0)
  double rotateSeconds() default 0;

  @AttributeDefinition(description = "Deletes all but so many of the newest sets; 0 keeps all.")
  @Range(min = 0)
  int keepSets() default 0;

  @AttributeDefinition(description = "After a restart, go on behind the last finished file.")
  boolean resume() default true;

  @AttributeDefinition(
      description =
          "Replace an earlier run's files, and keep none of a failed run. Not with rotation.")
  boolean overwrite() default false;
}
