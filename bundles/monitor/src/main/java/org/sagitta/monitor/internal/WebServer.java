package org.sagitta.monitor.internal;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.sagitta.support.SettingsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A read-only HTTP server. */
final class WebServer implements AutoCloseable {
  static final String LOOPBACK = "127.0.0.1";

  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
  private static final int NO_BODY = -1;

  private final HttpServer server;
  private final HostCheck hosts;
  private final Routes routes;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(task -> new Thread(task, "sagitta-web"));

  /**
   * Starts to listen.
   *
   * @param port 0 for any free one
   * @param names by which it may be called, besides its host, localhost and any address
   * @throws SettingsException if the address cannot be had
   */
  WebServer(String host, int port, List<String> names, Routes routes) {
    this.hosts = new HostCheck(Stream.concat(Stream.of(host), names.stream()).toList());
    this.routes = routes;
    try {
      server = HttpServer.create(new InetSocketAddress(host, port), 0);
    } catch (IOException e) {
      throw new SettingsException(
          "cannot listen on " + host + ", port " + port, String.valueOf(e.getMessage()));
    }
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  URI address() {
    InetAddress bound = server.getAddress().getAddress();
    String host = bound.isAnyLocalAddress() ? LOOPBACK : bound.getHostAddress();
    String bracketed = host.contains(":") ? "[" + host + "]" : host;
    return URI.create("http://" + bracketed + ":" + server.getAddress().getPort() + "/");
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      send(answer(exchange), exchange);
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private Reply answer(HttpExchange request) throws InterruptedException {
    if (!hosts.allows(request.getRequestHeaders().getFirst("Host"))) {
      return Reply.text(HTTP_FORBIDDEN, "Use this host's address, or add its name to hostNames.");
    }
    if (!Set.of("GET", "HEAD").contains(request.getRequestMethod())) {
      return Reply.text(HTTP_BAD_METHOD, "These pages can only be read.");
    }
    String path = request.getRequestURI().getRawPath();
    try {
      return routes.get(path);
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      LOG.warn("{} could not be served", path, e);
      return Reply.text(HTTP_INTERNAL_ERROR, e.toString());
    }
  }

  private static void send(Reply reply, HttpExchange exchange) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", reply.type());
    headers.set("Allow", "GET, HEAD");
    headers.set("Cache-Control", "no-store");
    headers.set("Content-Security-Policy", Assets.POLICY);
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    ByteBuffer body = reply.body();
    if (exchange.getRequestMethod().equals("HEAD")) {
      exchange.sendResponseHeaders(reply.status(), NO_BODY);
    } else {
      exchange.sendResponseHeaders(reply.status(), body.remaining());
      // A channel writes in small pieces. The server would copy a whole array twice.
      Channels.newChannel(exchange.getResponseBody()).write(body);
    }
  }
}
