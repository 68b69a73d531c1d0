package org.sagitta.api;

import java.util.AbstractList;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The fitted tracks of one event: an immutable list, in an order that depends only on the data. */
public final class Tracks extends AbstractList<Track> implements RandomAccess {
  /**
   * The floats stored for a track: alpha, x, y, z, sinPhi, tgl, qPt, chi2, ndf, the lower triangle
   * of the covariance row by row, dE/dx, and then the {@link Approach}, with the cosine and the
   * sine of its phi in place of phi.
   */
  public static final int VALUES_PER_TRACK = 36;

  private final float[] values;
  private final int[] clusterOffsets;
  private final int[] clusterIds;
  private final Diagnostics diagnostics;
  private final Optional<Vertex> vertex;

  /**
   * What an event's tracks do not show.
   *
   * @param ptMeasured false with no field; qPt and pt are then 0
   * @param cappedSearches searches that stopped at the limit on candidates, as at a hot pad
   * @param failedFits tracks left out because their fit gave no finite result
   */
  public record Diagnostics(boolean ptMeasured, int cappedSearches, int failedFits) {}

  /**
   * For mergers. The arrays become this object's own, and nobody may change them afterwards.
   *
   * @param values {@link #VALUES_PER_TRACK} floats for each track
   * @param clusterOffsets where each track's ids start, then where the last one's end
   */
  public Tracks(float[] values, int[] clusterOffsets, int[] clusterIds, Diagnostics diagnostics) {
    this(values, clusterOffsets, clusterIds, diagnostics, Optional.empty());
  }

  private Tracks(
      float[] values,
      int[] clusterOffsets,
      int[] clusterIds,
      Diagnostics diagnostics,
      Optional<Vertex> vertex) {
    int size = clusterOffsets.length - 1;
    if (values.length != size * VALUES_PER_TRACK || clusterOffsets[size] != clusterIds.length) {
      throw new IllegalArgumentException("the arrays do not describe the same tracks");
    }
    this.values = values;
    this.clusterOffsets = clusterOffsets;
    this.clusterIds = clusterIds;
    this.diagnostics = diagnostics;
    this.vertex = vertex;
  }

  /** Returns the same tracks with their event's vertex. */
  public Tracks withVertex(Vertex found) {
    return new Tracks(values, clusterOffsets, clusterIds, diagnostics, Optional.of(found));
  }

  /** Returns the event's primary vertex, if at least two tracks meet near the beam line. */
  public Optional<Vertex> vertex() {
    return vertex;
  }

  @Override
  public int size() {
    return clusterOffsets.length - 1;
  }

  @Override
  public Track get(int index) {
    Objects.checkIndex(index, size());
    return new Track(
        values,
        index * VALUES_PER_TRACK,
        clusterIds,
        clusterOffsets[index],
        clusterOffsets[index + 1]);
  }

  /** Returns a copy with only the tracks that pass a test, in the same order. */
  public Tracks select(Predicate<Track> test) {
    int[] kept = IntStream.range(0, size()).filter(index -> test.test(get(index))).toArray();
    int[] offsets = new int[kept.length + 1];
    for (int i = 0; i < kept.length; i++) {
      offsets[i + 1] = offsets[i] + get(kept[i]).clusterCount();
    }
    float[] keptValues = new float[kept.length * VALUES_PER_TRACK];
    int[] ids = new int[offsets[kept.length]];
    for (int i = 0; i < kept.length; i++) {
      System.arraycopy(
          values, kept[i] * VALUES_PER_TRACK, keptValues, i * VALUES_PER_TRACK, VALUES_PER_TRACK);
      System.arraycopy(
          clusterIds, clusterOffsets[kept[i]], ids, offsets[i], offsets[i + 1] - offsets[i]);
    }
    return new Tracks(keptValues, offsets, ids, diagnostics, vertex);
  }

  /** Returns what the tracks do not show. */
  public Diagnostics diagnostics() {
    return diagnostics;
  }
}
