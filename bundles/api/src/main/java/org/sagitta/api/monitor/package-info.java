/** What the monitor shows, what a bundle adds to its page, and where that page is. */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.api.monitor;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
