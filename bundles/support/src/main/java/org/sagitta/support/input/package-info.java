/** What the readers and writers of event files share: kinds of table, frames and settings files. */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.support.input;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
