package org.sagitta.reader.simulator;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sagitta.api.Clusters;
import org.sagitta.api.Frame;
import org.sagitta.api.Truth;
import org.sagitta.api.settings.Calibration.Beam;
import org.sagitta.api.settings.Detector;
import org.sagitta.api.settings.TrackingSettings;

/** The clusters of one event, and the truth about them. A cluster's id is its index. Immutable. */
public final class SimulatedEvent {
  /** What {@link #particleOf} gives for a cluster that no particle made. */
  public static final int NOISE = Truth.NONE;

  private final Beam beam;
  private final List<Particle> particles;
  private final List<Trail> trails;
  private final int[][] idsOfTrail;
  private final int[] trailOfId;
  private final int[] indexOfId;
  private final Clusters clusters;

  /**
   * Sorts hits into the order of a readout.
   *
   * @param trails that of each particle in turn, and then the noise
   */
  SimulatedEvent(TrackingSettings settings, List<Particle> particles, List<Trail> trails) {
    beam = settings.calibration().beam();
    this.particles = List.copyOf(particles);
    this.trails = trails;
    idsOfTrail = placesBySectorAndRow(settings.detector(), trails);
    int size = trails.stream().mapToInt(Trail::size).sum();
    trailOfId = new int[size];
    indexOfId = new int[size];
    short[] sector = new short[size];
    short[] row = new short[size];
    float[] x = new float[size];
    float[] y = new float[size];
    float[] z = new float[size];
    float[] charge = new float[size];
    for (int trail = 0; trail < trails.size(); trail++) {
      for (int index = 0; index < idsOfTrail[trail].length; index++) {
        int id = idsOfTrail[trail][index];
        Hit hit = trails.get(trail).measured(index);
        trailOfId[id] = trail;
        indexOfId[id] = index;
        sector[id] = (short) hit.sector();
        row[id] = (short) hit.row();
        x[id] = hit.x();
        y[id] = hit.y();
        z[id] = hit.z();
        charge[id] = hit.charge();
      }
    }
    clusters = Clusters.ofArrays(Frame.LOCAL, size, sector, row, x, y, z).withCharges(charge);
  }

  private static int[][] placesBySectorAndRow(Detector detector, List<Trail> trails) {
    int rows = detector.rows().size();
    int[] nextPlace = new int[detector.sectors() * rows + 1];
    int[][] bins = new int[trails.size()][];
    for (int trail = 0; trail < bins.length; trail++) {
      bins[trail] = new int[trails.get(trail).size()];
      for (int index = 0; index < bins[trail].length; index++) {
        Hit hit = trails.get(trail).measured(index);
        bins[trail][index] = hit.sector() * rows + hit.row();
        nextPlace[bins[trail][index] + 1]++;
      }
    }
    for (int bin = 1; bin < nextPlace.length; bin++) {
      nextPlace[bin] += nextPlace[bin - 1];
    }
    for (int[] places : bins) {
      Arrays.setAll(places, index -> nextPlace[places[index]]++);
    }
    return bins;
  }

  /** Returns the clusters, in the local frame and sorted by sector and row. */
  public Clusters clusters() {
    return clusters;
  }

  /** Returns the particles, those that left no cluster too. */
  public List<Particle> particles() {
    return particles;
  }

  /** Returns the index of the particle that made a cluster, or {@link #NOISE}. */
  public int particleOf(int clusterId) {
    return trailOfId[clusterId] < particles.size() ? trailOfId[clusterId] : NOISE;
  }

  /** Returns the true state of the particle at a cluster, or nothing for noise. */
  public Optional<Crossing> truth(int clusterId) {
    int particle = particleOf(clusterId);
    return particle == NOISE
        ? Optional.empty()
        : Optional.of(trails.get(particle).truth(particle, indexOfId[clusterId]));
  }

  /** Returns the ids of a particle's clusters, along its flight. */
  public int[] clustersOf(int particle) {
    return idsOfTrail[particle].clone();
  }

  /** Returns all of the truth, as readers and writers carry it. */
  public Truth truth() {
    int[] labels = new int[Truth.LABELS_PER_CLUSTER * clusters.size()];
    Arrays.fill(labels, Truth.NONE);
    for (int id = 0; id < clusters.size(); id++) {
      labels[Truth.LABELS_PER_CLUSTER * id] = particleOf(id);
    }
    return new Truth(
        IntStream.range(0, particles.size()).mapToObj(this::describe).toList(),
        IntStream.range(0, clusters.size()).toArray(),
        labels);
  }

  /**
   * Primaries are born on the beam line. A particle with no cluster has the momentum of its birth.
   */
  private Truth.Particle describe(int index) {
    Particle particle = particles.get(index);
    List<Truth.State> path =
        IntStream.range(0, idsOfTrail[index].length).mapToObj(hit -> state(index, hit)).toList();
    Vector3 momentum = particle.momentum();
    double pt = momentum.transverse();
    double tgl = momentum.z() / pt;
    Optional<Truth.State> first = path.stream().findFirst();
    return new Truth.Particle(
        particle.vertex().x() == beam.x() && particle.vertex().y() == beam.y(),
        particle.charge(),
        (float) particle.mass(),
        (float) StrictMath.log(tgl + Math.sqrt(1 + tgl * tgl)),
        path.size(),
        first.map(Truth.State::x).orElse(0f),
        first.map(state -> particle.charge() / state.qPt()).orElse((float) pt),
        first.map(Truth.State::tgl).orElse((float) tgl),
        path);
  }

  private Truth.State state(int particle, int hit) {
    int id = idsOfTrail[particle][hit];
    Crossing at = trails.get(particle).truth(particle, hit);
    return new Truth.State(
        id, at.sector(), at.x(), at.y(), at.z(), at.sinPhi(), at.tgl(), at.qPt(), at.outward());
  }
}
