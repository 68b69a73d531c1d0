package org.sagitta.monitor.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pages, scripts and libraries in this bundle's folder web/. */
final class Assets {
  static final String EVENT_PAGE = "/event.html";
  static final String STATUS_PAGE = "/status.html";

  /** Lets a page load only what this server has, and run no inline script but its import map. */
  static final String POLICY =
      "default-src 'self'; script-src 'self' 'sha256-" + importMapHash() + "'";

  /** No part of it can be "..". */
  private static final Pattern PATH = Pattern.compile("(?:/\\w[\\w.-]*){1,3}\\.(html|css|js|svg)");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Assets() {}

  static Reply get(String path) throws IOException {
    Matcher file = PATH.matcher(path);
    return file.matches() && Assets.class.getResource("/web" + path) != null
        ? Reply.ok(TYPES.get(file.group(1)) + "; charset=utf-8", read(path))
        : Reply.NOT_FOUND;
  }

  private static byte[] read(String path) throws IOException {
    try (InputStream in = Assets.class.getResourceAsStream("/web" + path)) {
      return in.readAllBytes();
    }
  }

  private static String importMapHash() {
    try {
      // A browser reads any line end as a line feed.
      String page = new String(read(EVENT_PAGE), UTF_8).replace("\r\n", "\n");
      String map = page.replaceFirst("(?s).*<script type=\"importmap\">(.*?)</script>.*", "$1");
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(map.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(hash);
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
