package org.sagitta.qa.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.delivery.Outcome;
import org.sagitta.api.delivery.Position;
import org.sagitta.api.delivery.Selection;
import org.sagitta.api.delivery.TrackSink;
import org.sagitta.qa.Histograms;
import org.sagitta.qa.LiveHistograms;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.FileFaults;
import org.sagitta.support.SettingsException;

/** Fills the histograms of each run, and saves them every few seconds. */
@Component(
    configurationPid = "sagitta.qa",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = QaConfig.class)
public final class QaSink implements TrackSink, LiveHistograms {
  private record Opened(QaConfig config, RunFiles files) {}

  private final QaConfig config;
  private final RunFiles files;

  /** The last event of each reader that is counted but not saved. */
  private final Map<String, Long> unsaved = new HashMap<>();

  private long unsavedSince;
  private OptionalLong run = OptionalLong.empty();
  private Histograms histograms = new Histograms();
  private boolean stopped;

  /** Starts with the properties of a {@link QaConfig}, if its folder can be used. */
  @Activate
  public QaSink(Map<String, Object> properties) {
    Opened opened = CheckedSettings.of(QaConfig.class, properties, QaSink::open).get();
    config = opened.config();
    files = opened.files();
  }

  private static Opened open(QaConfig config) {
    try {
      return new Opened(config, new RunFiles(Path.of(config.folder()), config.resume()));
    } catch (IOException e) {
      throw new SettingsException("folder", "cannot be used: " + FileFaults.describe(e));
    }
  }

  @Deactivate
  synchronized void stop() throws IOException {
    stopped = true;
    finish();
  }

  @Override
  public synchronized Histograms snapshot() {
    return histograms.copy();
  }

  @Override
  public String destination() {
    return "QA histograms in " + files.folder();
  }

  @Override
  public boolean lossy() {
    return config.lossy();
  }

  @Override
  public Selection selection() {
    return Histograms.SELECTION;
  }

  /** Whatever can fail comes before the event is counted, since the chain then offers it again. */
  @Override
  public synchronized void write(Outcome outcome) throws IOException {
    if (stopped) {
      throw new IOException("the sink for " + destination() + " has been stopped");
    }
    idle();
    OptionalLong number = OptionalLong.of(outcome.admission().id().run());
    if (!number.equals(run)) {
      finish();
      histograms = files.load(number.getAsLong());
      run = number;
    }
    histograms.fill(outcome);
    if (unsaved.isEmpty()) {
      unsavedSince = System.nanoTime();
    }
    Position position = outcome.admission().position();
    unsaved.put(position.reader(), position.index());
  }

  @Override
  public synchronized void idle() throws IOException {
    if (System.nanoTime() - unsavedSince >= config.saveSeconds() * 1e9) {
      finish();
    }
  }

  @Override
  public synchronized void finish() throws IOException {
    if (!unsaved.isEmpty()) {
      files.save(run.orElseThrow(), histograms, unsaved);
      unsaved.clear();
    }
  }

  /** What cannot be saved is forgotten, since it will come again. */
  @Override
  public synchronized void abandon() throws IOException {
    try {
      finish();
    } finally {
      unsaved.clear();
      run = OptionalLong.empty();
    }
  }

  @Override
  public OptionalLong durable(String reader) {
    return files.lastSaved(reader);
  }
}
