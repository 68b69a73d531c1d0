package org.sagitta.reader.file.internal;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.FileFaults;
import org.sagitta.support.WriteFailure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Gives each event a position that it keeps over restarts, since a position is all that a sink
 * remembers. A new event goes behind all known ones, and one that is gone leaves its position
 * vacant.
 */
final class ReadingOrder {
  private static final Logger LOG = LoggerFactory.getLogger(ReadingOrder.class);

  /** Replaces the name of an event that was missing at its turn. If it returns, it is a new one. */
  private static final String MISSED = "";

  private final Optional<Path> file;
  private final List<String> names = new ArrayList<>();
  private final List<Catalog.@Nullable Entry> events = new ArrayList<>();
  private boolean unsaved;

  /** Arranges the events that there are now as a file has them, if there is one. */
  ReadingOrder(List<Catalog.Entry> listed, Optional<Path> file) throws IOException {
    this.file = file;
    if (file.isEmpty()) {
      events.addAll(listed);
      return;
    }
    if (Files.exists(file.get())) {
      load(file.get());
    }
    Map<String, Catalog.Entry> unplaced = byName(listed);
    names.forEach(name -> events.add(unplaced.remove(name)));
    names.addAll(unplaced.keySet());
    events.addAll(unplaced.values());
    unsaved = !unplaced.isEmpty();
    while (!events.isEmpty() && events.get(events.size() - 1) == null) {
      events.remove(events.size() - 1);
    }
  }

  private static Map<String, Catalog.Entry> byName(List<Catalog.Entry> listed) {
    Map<String, Catalog.Entry> events = new LinkedHashMap<>();
    Map<String, Integer> counts = new HashMap<>();
    for (Catalog.Entry event : listed) {
      String name = name(event);
      int count = counts.merge(name, 1, Integer::sum);
      events.put(count == 1 ? name : name + " (" + count + ")", event);
    }
    return events;
  }

  /** A numbered file stays the same event when it is compressed or converted. */
  private static String name(Catalog.Entry event) {
    if (event instanceof Catalog.Part) {
      return "event " + event.number() + " of " + event.path();
    }
    return EventFiles.number(event.path()) == EventFiles.UNNUMBERED
        ? event.path().toString()
        : event.path().resolveSibling("event." + event.number()).toString();
  }

  /** Returns the position behind the last event. */
  int end() {
    return events.size();
  }

  /** Returns the event at a position before the end, unless that is vacant. */
  Optional<Catalog.Entry> at(long position) {
    return Optional.ofNullable(events.get((int) position));
  }

  /** Brings the order to the disk, before a pass gives out any position from this one on. */
  synchronized void commitFrom(long start) throws WriteFailure {
    List<String> missed = new ArrayList<>();
    for (int position = (int) Math.min(start, names.size()); position < names.size(); position++) {
      if ((position >= end() || at(position).isEmpty()) && !names.get(position).equals(MISSED)) {
        missed.add(names.set(position, MISSED));
        unsaved = true;
      }
    }
    if (!missed.isEmpty()) {
      LOG.warn(
          "Events that were still to be read are gone: {}, from {} on",
          missed.size(),
          missed.get(0));
    }
    if (unsaved) {
      save(file.orElseThrow());
      unsaved = false;
    }
  }

  /** An outdated file would give wrong positions. With none at all, they count the list. */
  private void save(Path path) throws WriteFailure {
    try {
      AtomicFiles.write(path, this::writeTo);
    } catch (WriteFailure e) {
      if (Files.exists(path)) {
        throw e;
      }
      LOG.warn(
          "{}; before a restart, add input files only at the end, and remove none", e.reason());
    }
  }

  private void writeTo(OutputStream stream) throws IOException {
    GZIPOutputStream packed = new GZIPOutputStream(stream);
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(packed));
    out.writeInt(names.size());
    for (String name : names) {
      out.writeUTF(name);
    }
    out.flush();
    packed.finish();
  }

  private void load(Path path) throws IOException {
    try (InputStream stream = Files.newInputStream(path);
        var in = new DataInputStream(new BufferedInputStream(new GZIPInputStream(stream)))) {
      for (int left = in.readInt(); left > 0; left--) {
        names.add(in.readUTF());
      }
      in.transferTo(OutputStream.nullOutputStream()); // The checksum is tested at the end.
    } catch (IOException e) {
      throw new IOException(
          "%s %s; delete it together with the sinks' positions, to read all events again"
              .formatted(path, FileFaults.unreadable(e)),
          e);
    }
  }
}
