package org.sagitta.monitor.internal;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells which Host headers are answered. A foreign site can point its own name at this machine, and
 * its scripts could then read these pages; but its requests still carry that name. An address in
 * digits cannot be turned like that. The port is ignored, since a tunnel changes it.
 */
final class HostCheck {
  private static final Pattern ADDRESS = Pattern.compile("\\d+(\\.\\d+){3}|\\[[\\da-f:.]+]");

  private final List<String> names;

  HostCheck(List<String> names) {
    this.names = List.copyOf(names);
  }

  boolean allows(@Nullable String header) {
    String host = header == null ? "" : header.toLowerCase(Locale.ROOT).replaceFirst(":\\d+$", "");
    return host.equals("localhost")
        || ADDRESS.matcher(host).matches()
        || names.stream().anyMatch(host::equalsIgnoreCase);
  }
}
