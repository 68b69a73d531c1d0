package org.sagitta.qa;

import java.io.Closeable;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sagitta.api.Tracks;

/** Reads a track table back. Events that are asked for in its order take no memory. */
final class TrackRows implements Closeable {
  private static final List<String> FIT = fitColumns();
  private static final List<String> REST_OF_APPROACH =
      List.of(
          "dcaTgl",
          "dcaQPt",
          "dcaXYError",
          "dcaZError",
          "dcaPhiError",
          "dcaTglError",
          "dcaQPtError");

  static final Tracks NONE =
      new Tracks(new float[0], new int[1], new int[0], new Tracks.Diagnostics(true, 0, 0));

  private final Rows rows;
  private final Set<Long> seen = new HashSet<>();
  private final Map<Long, Tracks> passed = new HashMap<>();

  TrackRows(Path file) throws IOException {
    rows =
        new Rows(
            file,
            Stream.concat(Stream.of("event", "clusterIds"), FIT.stream()).toArray(String[]::new));
  }

  private static List<String> fitColumns() {
    List<String> names =
        new ArrayList<>(List.of("alpha", "x", "y", "z", "sinPhi", "tgl", "qPt", "chi2", "ndf"));
    for (Parameter row : Parameter.values()) {
      for (Parameter column : Parameter.values()) {
        if (column.index() <= row.index()) {
          names.add("cov" + row.key() + column.key());
        }
      }
    }
    return List.copyOf(names);
  }

  /** Returns an event's tracks, once. */
  Tracks take(long event) throws IOException {
    while (!passed.containsKey(event) && rows.hasRow()) {
      long next = rows.event();
      if (!seen.add(next)) {
        throw rows.bad("the rows of event " + next + " do not stand together");
      }
      passed.put(next, readEvent(next));
    }
    return Objects.requireNonNullElse(passed.remove(event), NONE);
  }

  private Tracks readEvent(long event) throws IOException {
    List<float[]> tracks = new ArrayList<>();
    List<int[]> ids = new ArrayList<>();
    for (; rows.hasRow() && rows.event() == event; rows.advance()) {
      if (rows.text("clusterIds").isEmpty()) {
        throw rows.bad("clusterIds is empty; the sink needs clusters = true");
      }
      tracks.add(values());
      ids.add(rows.parse("clusterIds", TrackRows::ids));
    }
    FloatBuffer values = FloatBuffer.allocate(tracks.size() * Tracks.VALUES_PER_TRACK);
    tracks.forEach(values::put);
    int[] offsets = new int[ids.size() + 1];
    Arrays.setAll(offsets, i -> i == 0 ? 0 : offsets[i - 1] + ids.get(i - 1).length);
    IntBuffer allIds = IntBuffer.allocate(offsets[ids.size()]);
    ids.forEach(allIds::put);
    return new Tracks(values.array(), offsets, allIds.array(), NONE.diagnostics());
  }

  /** What an older table lacks stays 0. */
  private float[] values() throws IOException {
    FloatBuffer values = FloatBuffer.allocate(Tracks.VALUES_PER_TRACK);
    for (String column : FIT) {
      values.put(rows.number(column));
    }
    values.put(rows.number("dEdx")).put(rows.number("dcaXY")).put(rows.number("dcaZ"));
    float phi = rows.number("dcaPhi");
    values.put((float) StrictMath.cos(phi)).put((float) StrictMath.sin(phi));
    for (String column : REST_OF_APPROACH) {
      values.put(rows.number(column));
    }
    return values.array();
  }

  private static int[] ids(String cell) {
    IntStream.Builder ids = IntStream.builder();
    for (int start = 0, end; start < cell.length(); start = end + 1) {
      int space = cell.indexOf(' ', start);
      end = space < 0 ? cell.length() : space;
      ids.add(Integer.parseInt(cell, start, end, 10));
    }
    return ids.build().toArray();
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
