/**
 * Histograms that show how well events were tracked. {@link org.sagitta.qa.Histograms} is the
 * entry, and needs no OSGi.
 */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.qa;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
