/** Tables of numbers as Parquet. */
@NullMarked
package org.sagitta.reader.parquet.internal;

import org.jspecify.annotations.NullMarked;
