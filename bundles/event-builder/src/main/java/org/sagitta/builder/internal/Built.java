package org.sagitta.builder.internal;

import java.util.concurrent.atomic.AtomicInteger;
import org.sagitta.api.delivery.Readout;

/**
 * An event with its position.
 *
 * @param resendable whether all its sources can send their fragments again
 * @param holders those who have yet to release it: at first the builder, and the chain for each
 *     offer
 */
record Built(long position, Readout.Complete event, boolean resendable, AtomicInteger holders) {
  Readout.Complete offer() {
    holders.incrementAndGet();
    return event;
  }
}
