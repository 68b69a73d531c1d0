/** The collector: a reader of results, each once and in order. */
@NullMarked
package org.sagitta.farm.internal.collect;

import org.jspecify.annotations.NullMarked;
