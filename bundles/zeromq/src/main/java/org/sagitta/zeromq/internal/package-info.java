/** The messages, the sockets, and the components that bind them. */
@NullMarked
package org.sagitta.zeromq.internal;

import org.jspecify.annotations.NullMarked;
