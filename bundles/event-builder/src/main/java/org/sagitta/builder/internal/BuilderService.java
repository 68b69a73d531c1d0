package org.sagitta.builder.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.osgi.util.promise.Promise;
import org.osgi.util.promise.PromiseFactory;
import org.sagitta.api.Event;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Quarantine;
import org.sagitta.api.fragments.BuilderStatus;
import org.sagitta.api.fragments.Envelope;
import org.sagitta.api.fragments.EventBuilder;
import org.sagitta.api.fragments.Fragment;
import org.sagitta.api.fragments.Inlet;
import org.sagitta.api.fragments.Receipt;
import org.sagitta.api.fragments.Selector;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.SettingsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One event builder: a service for its sources, and a reader for the chain. */
@Component(
    configurationPid = "sagitta.builder",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = BuilderConfig.class, factory = true)
public final class BuilderService implements EventBuilder, EventReader {
  private static final Logger LOG = LoggerFactory.getLogger(BuilderService.class);

  // Callbacks run on the promise library's threads, and so never under the matcher's lock.
  private final PromiseFactory promises = new PromiseFactory(null);
  private final Strays strays = new Strays(this::keep);
  private final CheckedSettings<BuilderSettings> settings;
  private final RunClock clock = new RunClock();
  private final String readerName;
  private final Journal journal;
  private final Matcher matcher;
  private final Assembler assembler;
  private final Handover handover;

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
  volatile @Nullable Quarantine quarantine;

  /** Starts with the properties of a {@link BuilderConfig}. */
  @Activate
  public BuilderService(Map<String, Object> properties) {
    settings = CheckedSettings.of(BuilderConfig.class, properties, BuilderSettings::of);
    String pid = properties.getOrDefault(Constants.SERVICE_PID, "builder").toString();
    readerName = pid.replaceFirst("^sagitta\\.", "").replaceAll("[^\\p{L}\\p{N}._]", "-");
    try {
      journal = new Journal(settings.get().journalFolder().resolve(readerName + ".journal"));
    } catch (IOException e) {
      throw new SettingsException(pid, String.valueOf(e.getMessage()));
    }
    matcher = new Matcher(() -> settings.get().bytesPerSource(), clock::nanos);
    assembler = new Assembler(matcher, strays, journal, settings::get, clock::nanos);
    handover = new Handover(assembler, journal, clock);
  }

  @Modified
  void modified(Map<String, Object> properties) {
    if (settings.update(properties)) {
      matcher.budgetChanged();
      LOG.info("The event builder {} now has {}", label(), settings.get());
    }
  }

  @Deactivate
  void deactivate() {
    journal.close();
    strays.leave(matcher.close().stream().map(Arrival::fragment).toList());
    strays.leave(assembler.drain());
    strays.leave(handover.drain());
  }

  @Override
  public String name() {
    return readerName;
  }

  @Override
  public String label() {
    return settings.get().name();
  }

  @Override
  public void put(Fragment fragment) throws InterruptedException {
    checkSource(fragment.source());
    if (!matcher.put(fragment)) {
      strays.duplicate(fragment);
    }
  }

  @Override
  public Optional<Inlet> connect(String source, long stream, long first) {
    checkSource(source);
    return journal.connect(
        source,
        stream,
        first,
        known ->
            new SourceInlet(
                journal, known, () -> settings.get().bytesPerSource(), clock::nanos, this::putNow));
  }

  private void putNow(Fragment fragment) {
    if (!matcher.putNow(fragment)) {
      strays.duplicate(fragment);
    }
  }

  private void checkSource(String source) {
    if (!settings.get().sources().contains(source)) {
      throw new IllegalArgumentException(
          source + " is not among the sources of the event builder " + label());
    }
  }

  @Override
  public Receipt receive(Selector selector) {
    Matcher.Wait wait = matcher.receive(selector);
    Promise<Fragment> fragment = promises.resolvedWith(wait.result()).map(Arrival::fragment);
    return new Receipt() {
      @Override
      public Promise<Fragment> fragment() {
        return fragment;
      }

      @Override
      public boolean cancel() {
        return matcher.cancel(wait);
      }
    };
  }

  @Override
  public Optional<Envelope> probe(Selector selector) {
    return matcher.probe(selector).map(Arrival::envelope);
  }

  @Override
  public BuilderStatus status(int entries) {
    Matcher.Status queues = matcher.status(entries);
    return new BuilderStatus(
        queues.kept(),
        queues.awaited(),
        queues.bytes(),
        assembler.complete(),
        assembler.incomplete(),
        strays.duplicates(),
        strays.lateOnes());
  }

  @Override
  public boolean replays() {
    return journal.isKept();
  }

  @Override
  public OptionalLong size() {
    return OptionalLong.empty();
  }

  @Override
  public Cursor open(long position) throws IOException {
    throw new IOException("the event builder " + label() + " needs the clock of a run");
  }

  @Override
  public Cursor open(long position, Flow flow) {
    return handover.open(position, flow);
  }

  private void keep(Event event, String source, String reason) throws IOException {
    Quarantine folder = quarantine;
    if (folder == null) {
      throw new IOException("there is no quarantine, since the chain is not installed");
    }
    folder.keep(event, source, reason);
  }
}
