package org.sagitta.reader.file.internal;

import static org.sagitta.api.Truth.LABELS_PER_CLUSTER;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.sagitta.api.ClusterIndex;
import org.sagitta.api.Clusters;
import org.sagitta.api.Truth;
import org.sagitta.reader.file.internal.alice.BinaryFile;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.support.AtomicFiles;
import org.sagitta.support.FileFaults;
import org.sagitta.support.input.BadInput;

/** The files with one event's truth, whose names all start alike. */
record TruthFiles(Path folder, String stem) {
  /** Reads a file. */
  interface Reading<T> {
    T read() throws IOException;
  }

  private static final int STORED_LABELS = 2;
  private static final String LABELS = ".labels";
  private static final String IDS = ".ids";
  private static final String PARTICLES = ".particles.csv";
  private static final String STATES = ".states";

  /** Returns those of a file that is one event. */
  static TruthFiles ofWhole(Path file) {
    long number = EventFiles.number(file);
    return number == EventFiles.UNNUMBERED
        ? new TruthFiles(ownFolder(file), "event")
        : new TruthFiles(file.resolveSibling("truth"), "event." + number);
  }

  /** Returns those of an event in a table of many. */
  static TruthFiles ofPart(Path table, long number) {
    return new TruthFiles(ownFolder(table), "event." + number);
  }

  private static Path ownFolder(Path file) {
    return file.resolveSibling(file.getFileName() + ".truth");
  }

  /** Puts the name of a file in front of whatever goes wrong with it. */
  static <T> T naming(Path file, Reading<T> reading) throws IOException {
    try {
      return reading.read();
    } catch (BadInput | IllegalArgumentException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    } catch (IOException e) {
      throw new IOException(file + ": " + FileFaults.unreadable(e), e);
    }
  }

  private Path file(String ending) {
    return folder.resolve(stem + ending);
  }

  /** Reads the truth of an event with so many clusters, if there is any. */
  Optional<Truth> read(int clusters) throws IOException {
    if (!Files.exists(file(LABELS)) && !Files.exists(file(PARTICLES))) {
      return Optional.empty();
    }
    Map<Integer, List<Truth.State>> paths =
        Files.exists(file(STATES))
            ? naming(file(STATES), () -> StateFile.read(file(STATES)))
            : Map.of();
    List<Truth.Particle> particles =
        naming(file(PARTICLES), () -> ParticleTable.read(file(PARTICLES), paths));
    int[] stored = naming(file(LABELS), () -> readInts(file(LABELS), STORED_LABELS, clusters));
    int count = stored.length / STORED_LABELS;
    int[] ids =
        Files.exists(file(IDS))
            ? naming(file(IDS), () -> readInts(file(IDS), 1, count))
            : IntStream.range(0, count).toArray();
    int[] labels = new int[count * LABELS_PER_CLUSTER];
    Arrays.fill(labels, Truth.NONE);
    for (int i = 0; i < count; i++) {
      System.arraycopy(stored, i * STORED_LABELS, labels, i * LABELS_PER_CLUSTER, STORED_LABELS);
    }
    return Optional.of(naming(file(LABELS), () -> new Truth(particles, ids, labels)));
  }

  private static int[] readInts(Path path, int perCluster, int clusters) throws IOException {
    try (BinaryFile file = new BinaryFile(path)) {
      int recordBytes = perCluster * Integer.BYTES;
      long count = file.size() / recordBytes;
      if (count < clusters || file.size() % recordBytes != 0) {
        throw BadInput.atByte(
            file.size(),
            "the file is truncated: it needs %s bytes for each of %s clusters"
                .formatted(recordBytes, clusters));
      }
      Columns.checkSize(count);
      IntBuffer ints = IntBuffer.allocate((int) count * perCluster);
      file.read(0, ints.capacity(), Integer.BYTES, (bytes, at) -> ints.put(bytes.getInt(at)));
      return ints.array();
    }
  }

  /**
   * Replaces whatever truth is there.
   *
   * @param storedId gives the id that the cluster at an index has in the event's file
   */
  void write(Optional<Truth> truth, Clusters clusters, IntUnaryOperator storedId)
      throws IOException {
    for (String ending : List.of(LABELS, PARTICLES, IDS, STATES)) {
      Files.deleteIfExists(file(ending));
    }
    if (truth.isEmpty()) {
      return;
    }
    List<Truth.Particle> particles = truth.get().particles();
    AtomicFiles.write(file(PARTICLES), out -> ParticleTable.write(particles, out));
    if (particles.stream().anyMatch(particle -> !particle.path().isEmpty())) {
      ClusterIndex byId = new ClusterIndex(clusters);
      IntUnaryOperator renamed =
          id ->
              byId.indexOf(id) == ClusterIndex.ABSENT ? id : storedId.applyAsInt(byId.indexOf(id));
      AtomicFiles.write(file(STATES), out -> StateFile.write(particles, renamed, out));
    }
    writeLabels(truth.get(), clusters, IntStream.range(0, clusters.size()).map(storedId).toArray());
  }

  /** Labels stand at their cluster's id, unless the ids are so sparse that they need a list. */
  private void writeLabels(Truth truth, Clusters clusters, int[] ids) throws IOException {
    boolean dense = Arrays.stream(ids).allMatch(id -> id >= 0 && id < 2L * ids.length);
    int count = Math.max(ids.length, dense ? Arrays.stream(ids).max().orElse(-1) + 1 : 0);
    int[] labels = new int[count * STORED_LABELS];
    Arrays.fill(labels, Truth.NONE);
    for (int i = 0; i < ids.length; i++) {
      for (int rank = 0; rank < STORED_LABELS; rank++) {
        labels[(dense ? ids[i] : i) * STORED_LABELS + rank] = truth.label(clusters.id(i), rank);
      }
    }
    if (!dense) {
      writeInts(file(IDS), ids);
    }
    writeInts(file(LABELS), labels);
  }

  private static void writeInts(Path file, int[] values) throws IOException {
    ByteBuffer bytes = BinaryFile.buffer(values.length * Integer.BYTES);
    bytes.asIntBuffer().put(values);
    AtomicFiles.write(file, out -> BinaryFile.drain(bytes.position(bytes.limit()), out));
  }
}
