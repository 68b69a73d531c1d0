package org.sagitta.reader.simulator;

import java.nio.FloatBuffer;
import java.util.List;

/**
 * The hits of one particle along its flight, or the noise. They lie in one array, since millions of
 * objects would keep the garbage collector busier than the simulation.
 */
final class Trail {
  private static final int MEASURED = 6;
  private static final int TRUE = 7;

  private final int stride;
  private final float[] values;

  /** Packs hits, of which all or none have a truth. */
  Trail(List<Hit> hits) {
    stride = hits.isEmpty() || hits.get(0).truth() == null ? MEASURED : MEASURED + TRUE;
    FloatBuffer packed = FloatBuffer.allocate(stride * hits.size());
    for (Hit hit : hits) {
      packed.put((float) hit.sector()).put((float) hit.row());
      packed.put(hit.x()).put(hit.y()).put(hit.z()).put(hit.charge());
      Crossing truth = hit.truth();
      if (truth != null) {
        packed.put(truth.x()).put(truth.y()).put(truth.z());
        packed.put(truth.sinPhi()).put(truth.tgl()).put(truth.qPt()).put(truth.outward() ? 1f : 0f);
      }
    }
    values = packed.array();
  }

  int size() {
    return values.length / stride;
  }

  /** Returns a hit without its truth. */
  Hit measured(int index) {
    int at = stride * index;
    return new Hit(
        (int) values[at],
        (int) values[at + 1],
        values[at + 2],
        values[at + 3],
        values[at + 4],
        values[at + 5],
        null);
  }

  Crossing truth(int particle, int index) {
    Hit hit = measured(index);
    int at = stride * index + MEASURED;
    return new Crossing(
        particle,
        hit.sector(),
        hit.row(),
        values[at],
        values[at + 1],
        values[at + 2],
        values[at + 3],
        values[at + 4],
        values[at + 5],
        values[at + 6] != 0);
  }
}
