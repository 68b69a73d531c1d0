/** The worker: a reader and a sink for the ordinary chain. */
@NullMarked
package org.sagitta.farm.internal.work;

import org.jspecify.annotations.NullMarked;
