package org.sagitta.zeromq;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.zeromq.ZCert;
import org.zeromq.ZConfig;
import org.zeromq.ZMQ;

/** CURVE keys, in the certificate files that CZMQ and pyzmq use too. */
public final class Keys {
  private static final int Z85_LENGTH = 40;

  private Keys() {}

  /**
   * Writes a new pair: NAME.key, which is public, and NAME.key_secret, which only its owner can
   * read.
   *
   * @throws IOException if either exists
   */
  public static void generate(Path name) throws IOException {
    Path publicFile = Path.of(name + ".key");
    Path secretFile = Path.of(name + ".key_secret");
    if (Files.exists(publicFile) || Files.exists(secretFile)) {
      throw new IOException(name + ": there is a key with this name already");
    }
    Files.createDirectories(name.toAbsolutePath().resolveSibling(""));
    Files.createFile(
        secretFile,
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
    ZCert pair = new ZCert();
    // Given a name instead, the library would replace the file by one that anyone can read.
    try (Writer secret = Files.newBufferedWriter(secretFile);
        Writer open = Files.newBufferedWriter(publicFile)) {
      pair.saveSecret(secret);
      pair.savePublic(open);
    }
  }

  /** Returns the secret key in a file. */
  public static byte[] secretKey(Path file) throws IOException {
    return ZMQ.Curve.z85Decode(read(file, "secret-key"));
  }

  /** Returns the public key in a file. */
  public static byte[] publicKey(Path file) throws IOException {
    return ZMQ.Curve.z85Decode(read(file, "public-key"));
  }

  private static String read(Path file, String name) throws IOException {
    String key;
    try {
      key = ZConfig.load(file.toString()).getValue("curve/" + name, "");
    } catch (ZConfig.ReadException e) {
      key = ""; // The exception would quote a line, which may be the secret.
    }
    if (key.length() != Z85_LENGTH) {
      throw new IOException(file + " has no " + name + "; make keys with `sagitta keygen`");
    }
    return key;
  }
}
