package org.sagitta.monitor.internal;

import java.io.IOException;

/** What a server offers. Any thread may call. */
@FunctionalInterface
interface Routes {
  /** Answers a request for a path, which starts with a slash. */
  Reply get(String path) throws IOException, InterruptedException;
}
