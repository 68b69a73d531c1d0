package org.sagitta.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.felix.service.command.CommandProcessor;
import org.apache.felix.service.command.CommandSession;
import org.osgi.framework.BundleException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes the shell's commands from standard input. Its end leaves the run alone. */
final class Console {
  private static final Logger LOG = LoggerFactory.getLogger(Console.class);
  private static final List<String> BUNDLES =
      List.of("org.apache.felix.gogo.runtime", "org.sagitta.shell", "org.sagitta.metrics");

  private Console() {}

  static void open(Container container) throws IOException, BundleException {
    for (String bundle : BUNDLES) {
      container.use(bundle);
    }
    Thread thread = new Thread(() -> serve(container), "sagitta-console");
    thread.setDaemon(true);
    thread.start();
  }

  private static void serve(Container container) {
    BufferedReader lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    // Not System.out, which Gogo has replaced by a stream that leads back to the session.
    CommandSession session =
        container
            .service(CommandProcessor.class)
            .createSession(
                InputStream.nullInputStream(),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err));
    session.put("SCOPE", "sagitta");
    try {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        try {
          Optional.ofNullable(session.execute(line)).ifPresent(System.out::println);
        } catch (Exception e) {
          LOG.error("{}", Objects.toString(e.getMessage(), e.toString()));
        }
      }
    } catch (IOException e) {
      LOG.warn("The shell has ended: {}", e.toString());
    }
  }
}
