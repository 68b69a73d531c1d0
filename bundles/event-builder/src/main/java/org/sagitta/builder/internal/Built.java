package org.sagitta.builder.internal;

import org.sagitta.api.delivery.Readout;

/**
 * An event with its position.
 *
 * @param resendable whether all its sources can send their fragments again
 */
record Built(long position, Readout.Complete event, boolean resendable) {}
