package org.sagitta.reader.file.internal;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.sagitta.api.Truth;
import org.sagitta.reader.file.internal.alice.BinaryFile;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.support.input.BadInput;

/** The true states along an event's particles: "SGS1", a count, and records of 40 bytes. */
final class StateFile {
  private static final int MAGIC = 0x31534753;
  private static final int HEADER_BYTES = 8;
  private static final int BYTES = 40;

  private StateFile() {}

  /** Writes the particles' paths, and renames their clusters. */
  static void write(List<Truth.Particle> particles, IntUnaryOperator storedId, OutputStream out)
      throws IOException {
    ByteBuffer bytes = BinaryFile.buffer(BYTES);
    int count = particles.stream().mapToInt(particle -> particle.path().size()).sum();
    BinaryFile.drain(bytes.putInt(MAGIC).putInt(count), out);
    for (int particle = 0; particle < particles.size(); particle++) {
      for (Truth.State state : particles.get(particle).path()) {
        bytes.putInt(particle).putInt(storedId.applyAsInt(state.clusterId()));
        bytes.putInt(state.sector()).putFloat(state.x()).putFloat(state.y()).putFloat(state.z());
        bytes.putFloat(state.sinPhi()).putFloat(state.tgl()).putFloat(state.qPt());
        BinaryFile.drain(bytes.putInt(state.outward() ? 1 : 0), out);
      }
    }
  }

  /** Returns the path of each particle that has one. */
  static Map<Integer, List<Truth.State>> read(Path path) throws IOException {
    try (BinaryFile file = new BinaryFile(path)) {
      if (file.intAt(0, "the header") != MAGIC) {
        throw BadInput.atByte(0, "there is no header that starts with SGS1");
      }
      long count = file.countAt(Integer.BYTES, BYTES, "the header");
      if (HEADER_BYTES + count * BYTES != file.size()) {
        throw BadInput.atByte(Integer.BYTES, "more than the " + count + " states counted follow");
      }
      Columns.checkSize(count);
      Map<Integer, List<Truth.State>> paths = new HashMap<>();
      file.read(
          HEADER_BYTES,
          count,
          BYTES,
          (bytes, at) ->
              paths
                  .computeIfAbsent(bytes.getInt(at), k -> new ArrayList<>())
                  .add(state(bytes, at)));
      return paths;
    }
  }

  private static Truth.State state(ByteBuffer bytes, int at) {
    return new Truth.State(
        bytes.getInt(at + 4),
        bytes.getInt(at + 8),
        bytes.getFloat(at + 12),
        bytes.getFloat(at + 16),
        bytes.getFloat(at + 20),
        bytes.getFloat(at + 24),
        bytes.getFloat(at + 28),
        bytes.getFloat(at + 32),
        bytes.getInt(at + 36) != 0);
  }
}
