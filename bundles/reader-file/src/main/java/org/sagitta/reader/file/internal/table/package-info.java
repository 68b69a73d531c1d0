/** Cluster tables of any format, and CSV. */
@NullMarked
package org.sagitta.reader.file.internal.table;

import org.jspecify.annotations.NullMarked;
