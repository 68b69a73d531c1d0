package org.sagitta.api;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The particles of a simulated event, and which of them made each cluster. Immutable. */
public final class Truth {
  /** The label that names no particle. */
  public static final int NONE = -1;

  /** The most particles that one cluster is credited to. */
  public static final int LABELS_PER_CLUSTER = 3;

  /** Gives an event's truth when asked, also after its clusters have been released. */
  @FunctionalInterface
  public interface Source {
    /** That of an event with no truth. */
    Source ABSENT = Optional::empty;

    /**
     * Reads the truth, anew at each call.
     *
     * @throws IOException naming the file, the place and the cause, if it is there but damaged
     */
    Optional<Truth> load() throws IOException;
  }

  /**
   * A simulated particle.
   *
   * @param charge in units of the proton's
   * @param mass in GeV/c², or NaN if unknown
   * @param eta the pseudorapidity where it was born
   * @param clusters how many it left, counted before any were merged where that is known
   * @param firstX the x of its first cluster, in that sector's frame
   * @param pt its transverse momentum there
   * @param tgl its pz / pT there
   * @param path its states along its flight; empty where the input has none
   */
  public record Particle(
      boolean primary,
      int charge,
      float mass,
      float eta,
      int clusters,
      float firstX,
      float pt,
      float tgl,
      List<State> path) {
    /** Takes a copy of the path. */
    public Particle {
      path = List.copyOf(path);
    }
  }

  /**
   * A particle's true state where it made a cluster, in the frame of that cluster's sector.
   *
   * @param sinPhi py / pT
   * @param tgl pz / pT
   * @param qPt charge / pT, also where there is no field
   * @param outward whether px is positive; false on the returning leg of a looper
   */
  public record State(
      int clusterId,
      int sector,
      float x,
      float y,
      float z,
      float sinPhi,
      float tgl,
      float qPt,
      boolean outward) {}

  private final List<Particle> particles;
  private final int[] ascendingIds;
  private final int[] labels;

  /**
   * Takes a copy of an event's truth.
   *
   * @param clusterIds the ids of the clusters that have labels, in any order
   * @param labels {@link #LABELS_PER_CLUSTER} for each of those in turn, the largest share first:
   *     the index of a particle, or {@link #NONE}
   * @throws IllegalArgumentException if an id comes twice, or a label names no particle
   */
  public Truth(List<Particle> particles, int[] clusterIds, int[] labels) {
    if (labels.length != (long) LABELS_PER_CLUSTER * clusterIds.length) {
      throw new IllegalArgumentException(
          labels.length + " labels do not fit " + clusterIds.length + " clusters");
    }
    this.particles = List.copyOf(particles);
    this.ascendingIds = new int[clusterIds.length];
    this.labels = new int[labels.length];
    long[] idsAndIndices =
        IntStream.range(0, clusterIds.length)
            .mapToLong(index -> (long) clusterIds[index] << Integer.SIZE | index)
            .sorted()
            .toArray();
    for (int place = 0; place < idsAndIndices.length; place++) {
      int index = (int) idsAndIndices[place];
      int id = clusterIds[index];
      if (place > 0 && id == ascendingIds[place - 1]) {
        throw new IllegalArgumentException("two clusters have the id " + id);
      }
      ascendingIds[place] = id;
      for (int rank = 0; rank < LABELS_PER_CLUSTER; rank++) {
        this.labels[place * LABELS_PER_CLUSTER + rank] =
            checked(labels[index * LABELS_PER_CLUSTER + rank], id);
      }
    }
  }

  private int checked(int label, int clusterId) {
    if (label < NONE || label >= particles.size()) {
      throw new IllegalArgumentException(
          "cluster %s has the label %s, but there are %s particles"
              .formatted(clusterId, label, particles.size()));
    }
    return label;
  }

  /** Returns the particles, which labels name by their index. */
  public List<Particle> particles() {
    return particles;
  }

  /**
   * Returns a particle that made a cluster, or {@link #NONE}, also for an unknown id. Where noise
   * has the largest share, a particle can follow a {@code NONE}.
   *
   * @param rank from 0, the largest share, to below {@link #LABELS_PER_CLUSTER}
   */
  public int label(int clusterId, int rank) {
    boolean idIsPlace =
        clusterId >= 0 && clusterId < ascendingIds.length && ascendingIds[clusterId] == clusterId;
    int place = idIsPlace ? clusterId : Arrays.binarySearch(ascendingIds, clusterId);
    return place < 0 ? NONE : labels[place * LABELS_PER_CLUSTER + rank];
  }
}
