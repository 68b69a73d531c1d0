/** The sink that fills the histograms during a run. */
@NullMarked
package org.sagitta.qa.internal;

import org.jspecify.annotations.NullMarked;
