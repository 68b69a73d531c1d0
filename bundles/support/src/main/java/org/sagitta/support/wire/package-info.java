/** The bytes in which events and results travel between hosts, whatever carries them. */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.support.wire;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
