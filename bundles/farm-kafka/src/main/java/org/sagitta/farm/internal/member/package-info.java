/** A worker as a member of sections: it takes their settings, and joins in their reductions. */
@NullMarked
package org.sagitta.farm.internal.member;

import org.jspecify.annotations.NullMarked;
