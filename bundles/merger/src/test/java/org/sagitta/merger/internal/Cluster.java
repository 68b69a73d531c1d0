package org.sagitta.merger.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;

/** One row of the input, for tests that edit events. */
record Cluster(int id, int sector, int row, float x, float y, float z, float charge) {
  /** One with no charge. */
  Cluster(int id, int sector, int row, float x, float y, float z) {
    this(id, sector, row, x, y, z, 0);
  }

  /** Returns a list that the caller may change. */
  static List<Cluster> listOf(Clusters c) {
    return IntStream.range(0, c.size())
        .mapToObj(
            i -> new Cluster(c.id(i), c.sector(i), c.row(i), c.x(i), c.y(i), c.z(i), c.charge(i)))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  static Clusters pack(List<Cluster> clusters) {
    int size = clusters.size();
    short[] sector = new short[size];
    short[] row = new short[size];
    float[] x = new float[size];
    float[] y = new float[size];
    float[] z = new float[size];
    float[] charge = new float[size];
    for (int i = 0; i < size; i++) {
      Cluster cluster = clusters.get(i);
      sector[i] = (short) cluster.sector;
      row[i] = (short) cluster.row;
      x[i] = cluster.x;
      y[i] = cluster.y;
      z[i] = cluster.z;
      charge[i] = cluster.charge;
    }
    return Clusters.ofArrays(Frame.LOCAL, size, sector, row, x, y, z)
        .withCharges(charge)
        .withIds(clusters.stream().mapToInt(Cluster::id).toArray());
  }

  Cluster at(float newX, float newY, float newZ) {
    return new Cluster(id, sector, row, newX, newY, newZ, charge);
  }
}
