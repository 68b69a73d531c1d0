package org.sagitta.monitor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sagitta.support.SettingsException;

class WebServerTest {
  @AutoClose
  private final WebServer server =
      new WebServer(WebServer.LOOPBACK, 0, List.of("daq01"), Assets::get);

  @ParameterizedTest
  @CsvSource({
    "localhost:9999, 200",
    "127.0.0.1, 200",
    "[::1]:8780, 200",
    "DAQ01:8780, 200",
    "other.test, 403",
    "localhost.other.test, 403",
    "127.0.0.1.other.test:8780, 403",
    "'', 403"
  })
  void itAnswersOnlyToItsOwnNames(String host, String status) throws IOException {
    assertThat(ask("GET /status.html", host)).startsWith("HTTP/1.1 " + status);
  }

  @ParameterizedTest
  @ValueSource(strings = {"POST", "PUT", "DELETE"})
  void itCanOnlyBeRead(String method) throws IOException {
    assertThat(ask(method + " /status.html", "localhost")).startsWith("HTTP/1.1 405");
  }

  @ParameterizedTest
  @ValueSource(strings = {"/missing.js", "/event", "/event/../dom.js", "/event/%2e%2e/dom.js"})
  void itServesOnlyItsFilesByTheirPlainNames(String path) throws IOException {
    assertThat(ask("GET " + path, "localhost")).startsWith("HTTP/1.1 404");
  }

  @Test
  void aPageMayLoadNothingFromElsewhere() throws IOException {
    assertThat(ask("HEAD /event.html", "localhost"))
        .contains("default-src 'self'")
        .doesNotContain("<html");
  }

  @Test
  void aPortInUseIsRefusedUntilItsServerCloses() {
    int port = server.address().getPort();

    assertThatThrownBy(() -> new WebServer(WebServer.LOOPBACK, port, List.of(), Assets::get))
        .isInstanceOf(SettingsException.class)
        .hasMessageStartingWith("cannot listen on 127.0.0.1, port " + port);
    server.close();
    new WebServer(WebServer.LOOPBACK, port, List.of(), Assets::get).close();
  }

  /** Java's HTTP client would not let the Host header be set. */
  private String ask(String request, String host) throws IOException {
    try (Socket socket = new Socket(WebServer.LOOPBACK, server.address().getPort())) {
      String text = request + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
      socket.getOutputStream().write(text.getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
