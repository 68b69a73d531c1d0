package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sagitta.support.WriteFailure;

/** Finds what a name stands for, so that neither a symbolic link nor a device is ever replaced. */
final class Links {
  /** Linux's own limit, which ends a circle of links. */
  private static final int MAX_LINKS = 40;

  private Links() {}

  /** Returns the absolute name at the end of any links, whether or not a file is there. */
  static Path target(Path name) throws IOException {
    Path path = name.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MAX_LINKS) {
        throw new WriteFailure(name, "its symbolic links form a circle");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Returns whether a name is a device, a pipe, or an open stream such as /dev/stdout. */
  static boolean leadsToStream(Path name) throws IOException {
    Path target = target(name);
    boolean special = !Files.isRegularFile(target) && !Files.isDirectory(target);
    return Files.exists(target) && (special || isDescriptor(target));
  }

  /** Returns the folder of a file. */
  static Path folder(Path file) {
    Path absolute = file.toAbsolutePath();
    Path parent = absolute.getParent();
    return parent == null ? absolute : parent;
  }

  /** A redirected /dev/stdout ends in a plain file, but the shell has that one open. */
  private static boolean isDescriptor(Path path) throws IOException {
    return Files.isSymbolicLink(path) && folder(path).toRealPath().startsWith("/proc");
  }
}
