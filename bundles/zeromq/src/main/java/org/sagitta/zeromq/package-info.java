/** The far ends of Sagitta's ZeroMQ protocols: a sender of fragments and a receiver of tracks. */
@Export
@NullMarked
@Version("1.0.0")
package org.sagitta.zeromq;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
