package org.sagitta.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The last good settings of one PID on the disk, and the alarm that says that they are in use. */
final class LastGood {
  private static final Logger LOG = LoggerFactory.getLogger(LastGood.class);

  /** Ends the key of a list, whose items are stored with line breaks between them. */
  private static final String LIST = "[]";

  private final String pid;

  LastGood(String pid) {
    this.pid = pid;
  }

  /** Stores settings that were accepted. Failing at that stops no component. */
  void accept(Map<String, ?> properties) {
    AlarmBoard.shared().clear(alarm());
    save(properties);
  }

  /** Returns the place for what else a component keeps, which is forgotten with its settings. */
  LastGood notes() {
    return new LastGood(pid + ".notes");
  }

  void save(Map<String, ?> properties) {
    Properties text = new Properties();
    new Values(properties).given().forEach((key, value) -> put(text, key, value));
    file().ifPresent(file -> store(file, text));
  }

  private static void put(Properties text, String key, Object value) {
    if (value instanceof Object[] || value instanceof Collection) {
      text.setProperty(key + LIST, String.join("\n", ValueParser.parse(value, String[].class)));
    } else {
      text.setProperty(key, value.toString());
    }
  }

  private void store(Path file, Properties text) {
    try {
      if (!Files.exists(file) || !read(file).equals(text)) {
        AtomicFiles.write(file, out -> text.store(out, "The last good settings of " + pid));
      }
    } catch (IOException | IllegalArgumentException e) {
      LOG.warn("The settings of {} cannot be kept for a restart: {}", pid, e.toString());
    }
  }

  void refuse(SettingsException refusal) {
    AlarmBoard.shared()
        .raise(alarm(), refusal.getMessage() + "; the last good settings stay in force");
  }

  /**
   * Says that the component cannot start, since it has no good settings at all. Its starter logs
   * that.
   */
  void refuseToStart(SettingsException refusal) {
    AlarmBoard.shared().post(alarm(), refusal.getMessage() + "; the component does not start");
  }

  /** Returns the stored settings, if there are any that can be read. */
  Optional<Map<String, ?>> load() {
    Optional<Path> file = file().filter(Files::exists);
    if (file.isEmpty()) {
      return Optional.empty();
    }
    try {
      Properties text = read(file.get());
      Map<String, Object> values = new HashMap<>(Map.of("service.pid", pid));
      for (String key : text.stringPropertyNames()) {
        String value = text.getProperty(key);
        values.put(key.replace(LIST, ""), key.endsWith(LIST) ? value.lines().toList() : value);
      }
      return Optional.of(values);
    } catch (IOException | IllegalArgumentException e) {
      LOG.warn("{} cannot be read: {}", file.get(), e.toString());
      return Optional.empty();
    }
  }

  /** Forgets a PID whose configuration has been deleted. */
  void forget() {
    AlarmBoard.shared().clear(alarm());
    Stream.concat(file().stream(), notes().file().stream()).forEach(file -> file.toFile().delete());
  }

  private static Properties read(Path file) throws IOException {
    Properties text = new Properties();
    try (InputStream in = Files.newInputStream(file)) {
      text.load(in);
    }
    return text;
  }

  private String alarm() {
    return "settings." + pid;
  }

  private Optional<Path> file() {
    return StateFolders.lastGood()
        .map(folder -> folder.resolve(URLEncoder.encode(pid, UTF_8) + ".properties"));
  }
}
