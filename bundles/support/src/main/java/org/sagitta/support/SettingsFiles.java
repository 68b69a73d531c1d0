package org.sagitta.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.ex.ConfigurationException;
import org.apache.commons.configuration2.ex.ConfigurationRuntimeException;

/** Reads files of {@code key = value} lines in UTF-8, such as those in config/. */
public final class SettingsFiles {
  private static final int MAX_BYTES = 1 << 27;

  /** Comes with text that is pasted from a web page, and could not be seen in a message. */
  private static final char NO_BREAK_SPACE = '\u00A0';

  private SettingsFiles() {}

  /**
   * Returns a file's keys, whose letter case does not matter, with their values.
   *
   * @throws SettingsException naming the file, if it cannot be read or gives a key two values
   */
  public static Map<String, String> read(Path file) {
    if (!Files.exists(file)) {
      throw new SettingsException(file.toString(), "no such file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(in);
    } catch (IOException e) {
      throw new SettingsException(file.toString(), FileFaults.unreadable(e));
    } catch (IllegalArgumentException e) {
      throw new SettingsException(file.toString(), e);
    }
  }

  static Map<String, String> read(InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES);
    String text = new String(bytes, UTF_8);
    if (bytes.length == MAX_BYTES || text.indexOf('\0') >= 0) {
      throw new IllegalArgumentException("this is not a settings file in UTF-8");
    }
    return parse(text.replace("\uFEFF", "").replace(NO_BREAK_SPACE, ' '));
  }

  /** Returns the keys and values of such a file's text. */
  public static Map<String, String> parse(String text) {
    PropertiesConfiguration file = new PropertiesConfiguration();
    file.setIncludesAllowed(false);
    try {
      file.read(new StringReader(text));
    } catch (ConfigurationException | ConfigurationRuntimeException | IOException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String key : (Iterable<String>) file::getKeys) {
      Object given = file.getProperty(key);
      for (Object value : given instanceof List<?> several ? several : List.of(given)) {
        String earlier = values.put(key, value.toString());
        if (earlier != null && !earlier.equals(value)) {
          throw new SettingsException(key, "is set twice, to " + earlier + " and to " + value);
        }
      }
    }
    return values;
  }
}
