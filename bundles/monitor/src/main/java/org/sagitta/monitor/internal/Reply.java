package org.sagitta.monitor.internal;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The answer to a request. */
record Reply(int status, String type, ByteBuffer body) {
  static final Reply NOT_FOUND = text(HTTP_NOT_FOUND, "There is no such page or event.");

  static Reply ok(String type, byte[] body) {
    return new Reply(HTTP_OK, type, ByteBuffer.wrap(body));
  }

  static Reply json(Object value) throws IOException {
    return ok("application/json", JSON.std.asBytes(value));
  }

  static Reply text(int status, String message) {
    return new Reply(status, "text/plain; charset=utf-8", UTF_8.encode(message));
  }

  /** Returns a view of its own for each caller, since a reply may be sent many times. */
  @Override
  public ByteBuffer body() {
    return body.duplicate();
  }
}
