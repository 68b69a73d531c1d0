package org.sagitta.reader.file.internal;

import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;
import static org.osgi.service.component.annotations.ReferencePolicyOption.GREEDY;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ConfigurationPolicy;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.metatype.annotations.Designate;
import org.sagitta.api.EventId;
import org.sagitta.api.Reconstruction;
import org.sagitta.api.delivery.EventReader;
import org.sagitta.api.delivery.Flow;
import org.sagitta.api.delivery.Readout;
import org.sagitta.reader.file.internal.table.TableFile;
import org.sagitta.support.CheckedSettings;
import org.sagitta.support.StateFolders;
import org.sagitta.support.input.TableFormat;

/**
 * Reads the events in a list of files. The list is fixed at the start, so other settings make
 * another reader.
 */
@Component(
    configurationPid = "sagitta.reader.file",
    configurationPolicy = ConfigurationPolicy.REQUIRE,
    immediate = true)
@Designate(ocd = FileReaderConfig.class, factory = true)
public final class FileEventReader implements EventReader {
  private final Input input;
  private final Tracking tracking = new Tracking();
  private @Nullable ReadingOrder order;

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  volatile @Nullable TableFormat parquet;

  /** Starts with the properties of a {@link FileReaderConfig}, whose paths must exist. */
  @Activate
  public FileEventReader(Map<String, Object> properties) {
    input = CheckedSettings.of(FileReaderConfig.class, properties, Input::of).get();
  }

  @Reference(cardinality = OPTIONAL, policy = DYNAMIC, policyOption = GREEDY)
  void bindReconstruction(Reconstruction service) {
    tracking.bind(service);
  }

  void unbindReconstruction(Reconstruction service) {
    tracking.unbind(service);
  }

  @Override
  public String name() {
    return input.name();
  }

  @Override
  public boolean replays() {
    return true;
  }

  @Override
  public OptionalLong size() {
    try {
      return OptionalLong.of(order().end());
    } catch (IOException namedByOpen) {
      return OptionalLong.empty();
    }
  }

  @Override
  public Cursor open(long position) throws IOException {
    return new Pass(order(), position, input.run(), false);
  }

  @Override
  public Cursor open(long position, Flow flow) throws IOException {
    return new Pass(order(), position, input.run() == 0 ? flow.run() : input.run(), true);
  }

  /** It is made at the first use, since a table of many events takes a while to index. */
  private synchronized ReadingOrder order() throws IOException {
    if (order == null) {
      Optional<Path> file = StateFolders.readingOrder().map(in -> in.resolve(name() + ".order"));
      order = new ReadingOrder(Catalog.of(input.files(), this::table), file);
    }
    return order;
  }

  private TableFile table(Path file) throws IOException {
    return new TableFile(file, Format.toRead(file).table(parquet), input.unit());
  }

  private final class Pass implements Cursor {
    private final ReadingOrder events;
    private final long run;
    private final boolean forTracking;
    private final EventLoader loader = new EventLoader(input, FileEventReader.this::table);
    private long position;
    private long skipped;
    private volatile boolean closed;

    Pass(ReadingOrder events, long position, long run, boolean forTracking) throws IOException {
      events.commitFrom(position);
      this.events = events;
      this.position = position;
      this.run = run;
      this.forTracking = forTracking;
    }

    @Override
    public Optional<Readout> next() throws IOException, InterruptedException {
      if (closed || position >= events.end()) {
        return Optional.empty();
      }
      skipped = 0;
      while (events.at(position + skipped).isEmpty()) {
        skipped++;
      }
      Catalog.Entry event = events.at(position + skipped).orElseThrow();
      EventId id = EventId.of(run, event.number());
      // A chain would wait for the service anyway, and so no event is read without its detector.
      Optional<Reconstruction> service =
          forTracking ? Optional.of(tracking.await()) : tracking.now();
      Readout readout = loader.load(event, id, service.map(found -> found.settingsFor(id)));
      // An interrupt closes the file under the reader, which is no fault of the event.
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      position += skipped + 1;
      return Optional.of(readout);
    }

    @Override
    public long skipped() {
      return skipped;
    }

    @Override
    public void acknowledge(long durable) {
      // The files stay as they are.
    }

    @Override
    public void close() throws IOException {
      closed = true;
      loader.close();
    }
  }
}
