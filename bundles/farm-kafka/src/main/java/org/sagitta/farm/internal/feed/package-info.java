/** The feeder, which numbers events, stamps them with their settings, and sends them. */
@NullMarked
package org.sagitta.farm.internal.feed;

import org.jspecify.annotations.NullMarked;
