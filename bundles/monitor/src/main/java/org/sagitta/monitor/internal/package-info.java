/** The monitor and the event display. Their scripts are among the resources, in web/. */
@NullMarked
package org.sagitta.monitor.internal;

import org.jspecify.annotations.NullMarked;
