/** What all parts of a farm use of Kafka: its clients, the farm's topics, and reading them. */
@NullMarked
package org.sagitta.farm.internal.broker;

import org.jspecify.annotations.NullMarked;
