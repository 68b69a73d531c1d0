package org.sagitta.qa;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** A picture in the report. */
sealed interface Chart permits Graph, ColourMap {
  /** Returns whether it has nothing to show. */
  boolean isEmpty();

  /** Writes the object that report.js draws. */
  void writeTo(JsonGenerator json) throws IOException;
}
