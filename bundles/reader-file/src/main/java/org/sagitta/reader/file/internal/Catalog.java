package org.sagitta.reader.file.internal;

import static java.util.stream.Collectors.toSet;
import static org.sagitta.reader.file.internal.EventFiles.UNNUMBERED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.sagitta.reader.file.internal.table.TableFile;
import org.sagitta.reader.file.internal.table.TableIndex;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the events in a list of files. */
final class Catalog {
  private static final Logger LOG = LoggerFactory.getLogger(Catalog.class);

  /** An event in a file. */
  sealed interface Entry {
    long number();

    Path path();
  }

  /** An event that has a file to itself. */
  record Whole(long number, Path path) implements Entry {}

  /** The event at some place among those of a table with an event column. */
  record Part(TableIndex table, int place, Path path) implements Entry {
    @Override
    public long number() {
      return table.number(place);
    }
  }

  /** Prepares the reading of a file whose format is one of tables. */
  interface Tables {
    TableFile at(Path file) throws IOException;
  }

  private Catalog() {}

  /** Lists the events in the order of reading. One with no number gets the lowest that is free. */
  static List<Entry> of(List<Path> files, Tables tables) throws IOException {
    List<Entry> events = new ArrayList<>();
    for (Path file : files) {
      events.addAll(eventsIn(file, tables));
    }
    Set<Long> taken = events.stream().map(Entry::number).collect(toSet());
    PrimitiveIterator.OfLong free =
        LongStream.range(0, Long.MAX_VALUE).filter(n -> !taken.contains(n)).iterator();
    events.replaceAll(e -> e.number() == UNNUMBERED ? new Whole(free.nextLong(), e.path()) : e);
    if (events.stream().map(Entry::number).distinct().count() < events.size()) {
      LOG.warn("Several inputs have the same event number; the event table tells them apart");
    }
    return List.copyOf(events);
  }

  private static List<? extends Entry> eventsIn(Path file, Tables tables) throws IOException {
    long number = EventFiles.number(file);
    // A pipe cannot be read twice.
    boolean mayHaveMany =
        number == UNNUMBERED && Format.toRead(file).isTable() && Files.isRegularFile(file);
    Optional<TableIndex> index = mayHaveMany ? TableIndex.of(tables.at(file)) : Optional.empty();
    return index.isEmpty()
        ? List.of(new Whole(number, file))
        : IntStream.range(0, index.get().size())
            .mapToObj(place -> new Part(index.get(), place, file))
            .toList();
  }
}
