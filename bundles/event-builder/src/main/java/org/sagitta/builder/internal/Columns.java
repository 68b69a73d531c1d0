package org.sagitta.builder.internal;

import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;

/** The arrays into which an event's fragments are copied. */
final class Columns {
  /** Clusters that are copied at once; they fit the first-level cache. */
  private static final int CHUNK = 512;

  private final int[] words = new int[CHUNK * Clusters.RECORD_WORDS];
  private final int[] id;
  private final short[] sector;
  private final short[] row;
  private final float[] x;
  private final float[] y;
  private final float[] z;
  private final float[] charge;

  Columns(int capacity) {
    id = new int[capacity];
    sector = new short[capacity];
    row = new short[capacity];
    x = new float[capacity];
    y = new float[capacity];
    z = new float[capacity];
    charge = new float[capacity];
  }

  void put(int start, Clusters from) {
    for (int first = 0; first < from.size(); first += CHUNK) {
      int count = Math.min(CHUNK, from.size() - first);
      from.copyWords(first, count, words);
      spread(start + first, count);
    }
  }

  private void spread(int start, int count) {
    for (int to = start, word = 0; to < start + count; to++, word += Clusters.RECORD_WORDS) {
      id[to] = words[word];
      row[to] = (short) words[word + 1];
      sector[to] = (short) (words[word + 1] >> Short.SIZE);
      x[to] = Float.intBitsToFloat(words[word + 2]);
      y[to] = Float.intBitsToFloat(words[word + 3]);
      z[to] = Float.intBitsToFloat(words[word + 4]);
      charge[to] = Float.intBitsToFloat(words[word + 5]);
    }
  }

  Clusters view(Frame frame, int size) {
    return Clusters.ofArrays(frame, size, sector, row, x, y, z).withIds(id).withCharges(charge);
  }
}
