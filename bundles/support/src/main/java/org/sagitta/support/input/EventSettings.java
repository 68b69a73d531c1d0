package org.sagitta.support.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.sagitta.api.settings.Detector;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.FileFaults;
import org.sagitta.support.Floats;
import org.sagitta.support.SettingsException;

/**
 * What the settings file beside a folder's events says of them. ALICE has had three: a text
 * settings.dump, then config.dump, then O2's binary settings.dump.
 *
 * @param bz in tesla
 * @param uniform whether the events were made in a uniform field
 * @param rows the number of pad rows, where the file gives it
 */
public record EventSettings(Path file, float bz, boolean uniform, OptionalInt rows) {
  private static final String SETTINGS = "settings.dump";
  private static final String CONFIG = "config.dump";
  private static final int MAX_BYTES = 1 << 20;
  private static final int CONFIG_BYTES = 6;
  private static final int O2_PAYLOAD_BYTES = 24;
  private static final Pattern SPACE = Pattern.compile("\\s+");

  /** A sector's text has so many values before its rows' positions, and so many after them. */
  private static final int TEXT_HEAD = 22;

  private static final int TEXT_TAIL = 42;
  private static final int TEXT_ROWS = 1;
  private static final int TEXT_BZ = 16;

  /**
   * Reads the settings of a folder of events, or of the folder that an event file lies in.
   *
   * @throws SettingsException naming the file, if it is damaged or tells of continuous readout
   */
  public static Optional<EventSettings> of(Path input) {
    Path settings =
        Files.isDirectory(input) ? input.resolve(SETTINGS) : input.resolveSibling(SETTINGS);
    Path config = settings.resolveSibling(CONFIG);
    Optional<ByteBuffer> bytes = read(settings);
    // O2's file starts with a small 64-bit size, and a text has no zero byte.
    if (bytes.isPresent() && bytes.get().limit() > 1 && bytes.get().get(1) == 0) {
      return Optional.of(ofO2(settings, bytes.get()));
    }
    return read(config)
        .map(packed -> ofConfig(config, packed))
        .or(() -> bytes.map(text -> ofText(settings, text)));
  }

  /** Stores a field, in tesla, as a folder's config.dump. */
  public static void write(Path folder, float bz, boolean uniform) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(CONFIG_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putFloat(shift(bz, 1)).put((byte) (uniform ? 1 : 0));
    AtomicFiles.write(folder.resolve(CONFIG), out -> out.write(bytes.array()));
  }

  /** Returns why a field cannot be the events', if so. ALICE's nominal 0.5 T is 0.500668 T. */
  public Optional<String> contradiction(float tesla) {
    return Math.abs(tesla - bz) <= 0.01f * Math.abs(bz) + 0.001f
        ? Optional.empty()
        : Optional.of(
            "%s contradicts %s, which gives %s T"
                .formatted(Floats.format(tesla), file, Floats.format(bz)));
  }

  /** Returns why a detector cannot be the events', if so. */
  public Optional<String> contradiction(Detector detector) {
    return rows.isEmpty() || rows.getAsInt() == detector.rows().size()
        ? Optional.empty()
        : Optional.of(
            "%s, with %s rows, contradicts %s, which gives %s"
                .formatted(detector.name(), detector.rows().size(), file, rows.getAsInt()));
  }

  private static Optional<ByteBuffer> read(Path file) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(ByteBuffer.wrap(in.readNBytes(MAX_BYTES)).order(ByteOrder.LITTLE_ENDIAN));
    } catch (IOException e) {
      throw new SettingsException(file.toString(), FileFaults.unreadable(e));
    }
  }

  private static EventSettings ofConfig(Path file, ByteBuffer bytes) {
    if (bytes.limit() != CONFIG_BYTES) {
      throw unknown(file, "it has " + bytes.limit() + " bytes instead of " + CONFIG_BYTES);
    }
    return ofKiloGauss(file, bytes.getFloat(), bytes.get() != 0, OptionalInt.empty());
  }

  private static EventSettings ofO2(Path file, ByteBuffer bytes) {
    if (bytes.limit() != Long.BYTES + O2_PAYLOAD_BYTES || bytes.getLong() != O2_PAYLOAD_BYTES) {
      throw unknown(file, "it is not a 64-bit size of 24 and then so many bytes");
    }
    float kiloGauss = bytes.getFloat();
    boolean uniform = bytes.getInt() != 0;
    int continuousMaxTimeBin = bytes.getInt(bytes.position() + Integer.BYTES);
    if (continuousMaxTimeBin != 0) {
      throw new SettingsException(
          file.toString(),
          "these are continuous time frames (continuousMaxTimeBin is %s), which are not supported;"
                  .formatted(continuousMaxTimeBin)
              + " Sagitta tracks triggered events");
    }
    return ofKiloGauss(file, kiloGauss, uniform, OptionalInt.empty());
  }

  private static EventSettings ofText(Path file, ByteBuffer bytes) {
    String[] values = SPACE.split(ISO_8859_1.decode(bytes).toString().strip(), -1);
    if (values.length <= TEXT_HEAD) {
      throw unknown(file, "it ends after " + values.length + " values");
    }
    try {
      int rows = Integer.parseInt(values[1 + TEXT_ROWS]);
      long expected = 1 + Integer.parseInt(values[0]) * ((long) TEXT_HEAD + rows + TEXT_TAIL);
      if (values.length != expected) {
        throw unknown(file, "it has " + values.length + " values instead of " + expected);
      }
      return ofKiloGauss(file, Float.parseFloat(values[1 + TEXT_BZ]), false, OptionalInt.of(rows));
    } catch (NumberFormatException e) {
      throw unknown(file, "its count of sectors, its count of rows or its Bz is no number");
    }
  }

  private static EventSettings ofKiloGauss(
      Path file, float kiloGauss, boolean uniform, OptionalInt rows) {
    if (!Float.isFinite(kiloGauss)) {
      throw unknown(file, "its Bz is " + kiloGauss);
    }
    return new EventSettings(file, shift(kiloGauss, -1), uniform, rows);
  }

  /** Moves the decimal point, so that 0.3 T comes back from kGauss as the same float. */
  private static float shift(float value, int places) {
    return new BigDecimal(Floats.format(value)).scaleByPowerOfTen(places).floatValue();
  }

  private static SettingsException unknown(Path file, String why) {
    return new SettingsException(
        file.toString(),
        "is damaged or of an unknown kind: " + why + "; move it away, and set bz yourself");
  }
}
