package org.sagitta.zeromq;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A Sagitta to connect to.
 *
 * @param address such as tcp://127.0.0.1:5610
 * @param serverKey its public key file, for CURVE; else null
 * @param ownKey this end's secret key file, for CURVE; else null
 */
public record Peer(String address, @Nullable Path serverKey, @Nullable Path ownKey) {}
