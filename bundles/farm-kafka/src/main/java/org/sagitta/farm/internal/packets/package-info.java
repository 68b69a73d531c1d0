/** Messages of any size on a partition, and the order of events in a lane. */
@NullMarked
package org.sagitta.farm.internal.packets;

import org.jspecify.annotations.NullMarked;
