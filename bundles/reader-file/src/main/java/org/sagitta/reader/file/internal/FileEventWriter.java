package org.sagitta.reader.file.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Reference;
import org.sagitta.api.delivery.EventWriter;
import org.sagitta.api.settings.Detector;
import org.sagitta.support.SettingsException;
import org.sagitta.support.input.EventSettings;
import org.sagitta.support.input.TableFormat;

/** Writes events in every format that {@link FileEventReader} reads. */
@Component(configurationPolicy = ConfigurationPolicy.IGNORE)
public final class FileEventWriter implements EventWriter {
  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  volatile @Nullable TableFormat parquet;

  @Override
  public List<String> formats() {
    return Stream.of(Format.values()).map(Format::label).toList();
  }

  @Override
  public Output toFolder(Path folder, String name, Detector detector, OptionalDouble bz)
      throws IOException {
    Format format =
        Stream.of(Format.values())
            .filter(known -> known.label().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(() -> noSuchFormat('"' + name + "\" is no format"));
    Encoder encoder = new Encoder(format, detector, parquet);
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new IOException(folder + " is a file, not a folder");
    }
    Files.createDirectories(folder);
    if (bz.isPresent()) {
      storeField(folder, (float) bz.getAsDouble());
    }
    return new SingleFiles(
        encoder, number -> folder.resolve("event." + number + "." + format.ending()));
  }

  /** The folder's file speaks for all its events, those that are not replaced too. */
  private static void storeField(Path folder, float bz) throws IOException {
    Optional<EventSettings> earlier = EventSettings.of(folder);
    Optional<String> contradiction = earlier.flatMap(settings -> settings.contradiction(bz));
    if (contradiction.isPresent()) {
      throw new SettingsException("bz", contradiction.get() + "; write to another folder");
    }
    if (earlier.isEmpty()) {
      EventSettings.write(folder, bz, false);
    }
  }

  @Override
  public Output toFile(Path file, Detector detector) throws IOException {
    Format format =
        Format.ofName(file).orElseThrow(() -> noSuchFormat(file + " does not end in a format"));
    return format.isTable() && EventFiles.number(file) == EventFiles.UNNUMBERED
        ? new OneTable(file, format.table(parquet), detector)
        : new SingleFiles(new Encoder(format, detector, parquet), anyNumber -> file);
  }

  private IllegalArgumentException noSuchFormat(String complaint) {
    return new IllegalArgumentException(complaint + "; there are " + String.join(", ", formats()));
  }
}
