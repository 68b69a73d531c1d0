package org.sagitta.reader.file.internal.alice;

import static org.sagitta.api.Truth.LABELS_PER_CLUSTER;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Truth;
import org.sagitta.reader.file.internal.clusters.Columns;
import org.sagitta.support.input.BadInput;

/**
 * The Monte Carlo truth in a dump: a label for each cluster in file order, and a count of particles
 * with their records.
 */
record DumpTruth(long labelOffset, long particleCountOffset, int particleBytes) {
  /** Three times a particle's index and its weight. */
  static final int LABEL_BYTES = 24;

  static final int PARTICLE_BYTES = 40;

  private static final int CHARGE = 0;
  private static final int PRIMARY = 4;
  private static final int SPECIES = 8;
  private static final int PX = 24;
  private static final int PY = 28;
  private static final int PZ = 32;

  /** By species: electron, muon, pion, kaon, proton. */
  private static final float[] MASSES = {0.000510999f, 0.105658f, 0.13957f, 0.493677f, 0.938272f};

  Truth read(BinaryFile file, Clusters clusters) throws IOException {
    long count = file.countAt(particleCountOffset, particleBytes, "the list of particles");
    Columns.checkSize(count);
    IntBuffer labels = IntBuffer.allocate(LABELS_PER_CLUSTER * clusters.size());
    file.read(
        labelOffset, clusters.size(), LABEL_BYTES, (bytes, at) -> putLabel(bytes, at, labels));

    int[] made = new int[(int) count];
    float[] firstX = new float[made.length];
    Arrays.fill(firstX, Float.NaN);
    for (int place = 0; place < labels.capacity(); place++) {
      int particle = labels.get(place);
      int index = place / LABELS_PER_CLUSTER;
      if (particle >= count) {
        throw BadInput.atByte(
            labelOffset + (long) index * LABEL_BYTES,
            "a label names particle " + particle + ", but there are " + count);
      }
      if (particle != Truth.NONE) {
        float x = clusters.x(index);
        firstX[particle] = made[particle]++ == 0 ? x : Math.min(firstX[particle], x);
      }
    }

    List<Truth.Particle> particles = new ArrayList<>();
    file.read(
        particleCountOffset + Integer.BYTES,
        count,
        particleBytes,
        (bytes, at) ->
            particles.add(particle(bytes, at, made[particles.size()], firstX[particles.size()])));
    int[] ids = IntStream.range(0, clusters.size()).map(clusters::id).toArray();
    return new Truth(particles, ids, labels.array());
  }

  /** Appends one cluster's particles by falling weight, and each of them once. */
  private static void putLabel(ByteBuffer bytes, int at, IntBuffer labels) {
    int first = labels.position();
    for (int rank = 0; rank < LABELS_PER_CLUSTER; rank++) {
      int best = Truth.NONE;
      float heaviest = 0;
      for (int entry = at; entry < at + LABEL_BYTES; entry += Integer.BYTES + Float.BYTES) {
        int particle = bytes.getInt(entry);
        float weight = bytes.getFloat(entry + Integer.BYTES);
        boolean taken =
            (rank > 0 && labels.get(first) == particle)
                || (rank > 1 && labels.get(first + 1) == particle);
        if (particle >= 0 && !taken && (best == Truth.NONE || weight > heaviest)) {
          best = particle;
          heaviest = weight;
        }
      }
      labels.put(best);
    }
  }

  /** The momentum is that at the entrance of the TPC, so eta is too. */
  private static Truth.Particle particle(ByteBuffer bytes, int at, int clusters, float firstX) {
    double pt = Math.hypot(bytes.getFloat(at + PX), bytes.getFloat(at + PY));
    double tgl = pt == 0 ? 0 : bytes.getFloat(at + PZ) / pt;
    int species = bytes.getInt(at + SPECIES);
    // AliRoot counts charge in thirds, as ROOT does; the standalone event generator in wholes.
    int charge = bytes.getInt(at + CHARGE);
    return new Truth.Particle(
        bytes.get(at + PRIMARY) != 0,
        charge % 3 == 0 ? charge / 3 : charge,
        species >= 0 && species < MASSES.length ? MASSES[species] : Float.NaN,
        (float) Math.log(tgl + Math.hypot(tgl, 1)),
        clusters,
        firstX,
        (float) pt,
        (float) tgl,
        List.of());
  }
}
