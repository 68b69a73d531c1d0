/** A real Kafka for one host. */
@NullMarked
package org.sagitta.broker;

import org.jspecify.annotations.NullMarked;
