/** Reductions, as logic that knows no broker and no clock. */
@NullMarked
package org.sagitta.farm.internal.reduce;

import org.jspecify.annotations.NullMarked;
