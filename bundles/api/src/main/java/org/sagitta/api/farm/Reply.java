package org.sagitta.api.farm;

/**
 * An answer to a {@link Multicast}.
 *
 * @param detail why it was rejected, or else what came of it; may be empty
 */
public record Reply(String from, boolean accepted, String detail) {}
