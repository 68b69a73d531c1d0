/** A farm of workers behind a message broker: feeding it, steering it, and reducing over it. */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.api.farm;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
