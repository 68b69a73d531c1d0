package org.sagitta.reader.file.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.reader.file.internal.table.Unit;
import org.sagitta.support.Range;

/** The settings of one file reader. */
@ObjectClassDefinition(name = "Sagitta file reader", description = "Reads events from files.")
public @interface FileReaderConfig {
  @AttributeDefinition(description = "Event files, or folders of files named event.N.*, in order.")
  String[] paths();

  @AttributeDefinition(description = "The run number of the events; 0 takes the chain's.")
  @Range(min = 0)
  long run() default 0;

  @AttributeDefinition(
      description = "The unit of a table's positions, where its header names none.")
  Unit unit() default Unit.CM;

  @AttributeDefinition(
      description = "The size of a dump's records: 24, 44 or 48; 0 finds it from the counts.")
  int recordBytes() default 0;

  @AttributeDefinition(
      description = "The detector of the events, by name or file; empty takes the tracking's.")
  String detector() default "";
}
