/** An event's clusters between a file and the tracker: their memory and their geometry. */
@NullMarked
package org.sagitta.reader.file.internal.clusters;

import org.jspecify.annotations.NullMarked;
