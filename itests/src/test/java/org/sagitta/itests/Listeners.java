package org.sagitta.itests;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.Assert;

/** The TCP sockets on which a process listens, as Linux lists them. */
final class Listeners {
  private static final String LISTEN = "0A";
  private static final int ADDRESS = 1;
  private static final int STATE = 3;
  private static final int INODE = 9;

  /** 127.0.0.1, alone or mapped to IPv6, and ::1, in the kernel's little-endian notation. */
  private static final String LOOPBACK = "((0{16}FFFF0000)?0100007F|0{24}01000000):.*";

  private Listeners() {}

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Asserts that a process listens, and on loopback only. */
  static void assertOnLoopback(long pid) throws IOException {
    Path process = Path.of("/proc", Long.toString(pid));
    Set<String> open = openFiles(process);
    List<String> addresses = new ArrayList<>();
    for (Path table : List.of(process.resolve("net/tcp"), process.resolve("net/tcp6"))) {
      for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
        String[] cells = line.strip().split("\\s+");
        if (cells[STATE].equals(LISTEN) && open.contains("socket:[" + cells[INODE] + "]")) {
          addresses.add(cells[ADDRESS]);
        }
      }
    }
    Assert.assertFalse("no socket was found", addresses.isEmpty());
    Assert.assertEquals(
        List.of(), addresses.stream().filter(address -> !address.matches(LOOPBACK)).toList());
  }

  private static Set<String> openFiles(Path process) throws IOException {
    Set<String> targets = new HashSet<>();
    for (File descriptor : process.resolve("fd").toFile().listFiles()) {
      try {
        targets.add(Files.readSymbolicLink(descriptor.toPath()).toString());
      } catch (NoSuchFileException closedMeanwhile) {
        continue;
      }
    }
    return targets;
  }
}
