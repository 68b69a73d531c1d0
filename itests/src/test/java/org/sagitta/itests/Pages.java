package org.sagitta.itests;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/** The pages that a command or a Karaf serves, as a program reads them. */
final class Pages {
  private static final String ANNOUNCEMENT = " is at http://";

  private Pages() {}

  /** Waits until a command has said where its page is. */
  static URI of(Invocation command) throws IOException {
    command.awaitMessage(ANNOUNCEMENT);
    return newestIn(command.err());
  }

  static URI newestIn(String log) {
    return URI.create(log.replaceFirst("(?s).* is at (http://[\\d.:]+/).*", "$1"));
  }

  static String read(URI site, String path) throws IOException {
    try (InputStream in = site.resolve(path).toURL().openStream()) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
