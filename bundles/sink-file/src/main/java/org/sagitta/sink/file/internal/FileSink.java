package org.sagitta.sink.file.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.Selections;
import org.sagitta.support.SettingsException;
import org.sagitta.support.Values;
import org.sagitta.support.WriteFailure;

/** Writes tracks to files. It is synchronized, since the framework may stop it during a write. */
@Component(
    configurationPid = "sagitta.sink.file",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = FileSinkKeys.class, factory = true)
public final class FileSink implements TrackSink {
  private record Opened(Output output, Selection selection) {}

  private final Output output;
  private final Selection selection;
  private boolean stopped;

  /** Starts with the properties of a {@link FileSinkKeys}, if its path can be written. */
  @Activate
  public FileSink(Map<String, Object> properties) {
    Opened opened = new CheckedSettings<>(properties, FileSink::open).get();
    output = opened.output();
    selection = opened.selection();
  }

  private static Opened open(Map<String, ?> properties) {
    Values values = new Values(properties);
    Selection selection = Selections.take(values);
    FileSinkConfig config = values.as(FileSinkConfig.class);
    Path path = Path.of(config.path());
    Optional<Format> format = Format.of(config.format(), path);
    try {
      return new Opened(
          Links.leadsToStream(path)
              ? new StreamOutput(path, format.orElse(Format.CSV), selection)
              : new FileOutput(config, format, selection),
          format.orElse(Format.CSV).complete(selection));
    } catch (IOException e) {
      throw new SettingsException("path", WriteFailure.of(path, e).reason());
    }
  }

  @Deactivate
  synchronized void stop() throws IOException {
    stopped = true;
    output.close();
  }

  @Override
  public String destination() {
    return output.destination();
  }

  @Override
  public boolean lossy() {
    return false;
  }

  @Override
  public synchronized void write(Outcome outcome) throws IOException {
    running().write(outcome);
  }

  @Override
  public synchronized void finish() throws IOException {
    running().finish();
  }

  @Override
  public synchronized void idle() throws IOException {
    running().idle();
  }

  @Override
  public synchronized void abandon() throws IOException {
    running().abandon();
  }

  @Override
  public Selection selection() {
    return selection;
  }

  @Override
  public OptionalLong durable(String reader) {
    return output.durable(reader);
  }

  private Output running() throws IOException {
    if (stopped) {
      throw new IOException("the sink for " + destination() + " has been stopped");
    }
    return output;
  }
}
