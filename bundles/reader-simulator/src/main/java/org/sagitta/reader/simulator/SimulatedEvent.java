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
  public static final int NOISE = -1;

  private final Beam beam;
  private final List<Particle> particles;
  private final int[] firstHit;
  private final int[] idOfHit;
  private final Hit[] hitOfId;
  private final Clusters clusters;

  /**
   * Sorts hits into the order of a readout.
   *
   * @param hits those of each particle in turn, along its flight, and then the noise
   * @param firstHit where each particle's hits start, then where the last one's end
   */
  SimulatedEvent(
      TrackingSettings settings, List<Particle> particles, List<Hit> hits, int[] firstHit) {
    beam = settings.calibration().beam();
    this.particles = List.copyOf(particles);
    this.firstHit = firstHit;
    idOfHit = placesBySectorAndRow(settings.detector(), hits);
    hitOfId = new Hit[hits.size()];
    for (int hit = 0; hit < hits.size(); hit++) {
      hitOfId[idOfHit[hit]] = hits.get(hit);
    }
    clusters = columns(hitOfId);
  }

  private static int[] placesBySectorAndRow(Detector detector, List<Hit> hits) {
    int rows = detector.rows().size();
    int[] bins = hits.stream().mapToInt(hit -> hit.sector() * rows + hit.row()).toArray();
    int[] nextPlace = new int[detector.sectors() * rows + 1];
    for (int bin : bins) {
      nextPlace[bin + 1]++;
    }
    for (int bin = 1; bin < nextPlace.length; bin++) {
      nextPlace[bin] += nextPlace[bin - 1];
    }
    Arrays.setAll(bins, hit -> nextPlace[bins[hit]]++);
    return bins;
  }

  private static Clusters columns(Hit[] hits) {
    short[] sector = new short[hits.length];
    short[] row = new short[hits.length];
    float[] x = new float[hits.length];
    float[] y = new float[hits.length];
    float[] z = new float[hits.length];
    float[] charge = new float[hits.length];
    for (int id = 0; id < hits.length; id++) {
      Hit hit = hits[id];
      sector[id] = (short) hit.sector();
      row[id] = (short) hit.row();
      x[id] = hit.x();
      y[id] = hit.y();
      z[id] = hit.z();
      charge[id] = hit.charge();
    }
    return Clusters.ofArrays(Frame.LOCAL, hits.length, sector, row, x, y, z).withCharges(charge);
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
    return truth(clusterId).map(Crossing::particle).orElse(NOISE);
  }

  /** Returns the true state of the particle at a cluster, or nothing for noise. */
  public Optional<Crossing> truth(int clusterId) {
    return Optional.ofNullable(hitOfId[clusterId].truth());
  }

  /** Returns the ids of a particle's clusters, along its flight. */
  public int[] clustersOf(int particle) {
    return Arrays.copyOfRange(idOfHit, firstHit[particle], firstHit[particle + 1]);
  }

  /** Returns all of the truth, as readers and writers carry it. */
  public Truth truth() {
    int[] labels = new int[Truth.LABELS_PER_CLUSTER * hitOfId.length];
    Arrays.fill(labels, Truth.NONE);
    for (int particle = 0; particle < particles.size(); particle++) {
      for (int id : clustersOf(particle)) {
        labels[Truth.LABELS_PER_CLUSTER * id] = particle;
      }
    }
    return new Truth(
        IntStream.range(0, particles.size()).mapToObj(this::describe).toList(),
        IntStream.range(0, hitOfId.length).toArray(),
        labels);
  }

  /**
   * Primaries are born on the beam line. A particle with no cluster has the momentum of its birth.
   */
  private Truth.Particle describe(int index) {
    Particle particle = particles.get(index);
    List<Truth.State> path = Arrays.stream(clustersOf(index)).mapToObj(this::state).toList();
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

  private Truth.State state(int id) {
    Crossing at = truth(id).orElseThrow();
    return new Truth.State(
        id, at.sector(), at.x(), at.y(), at.z(), at.sinPhi(), at.tgl(), at.qPt(), at.outward());
  }
}
