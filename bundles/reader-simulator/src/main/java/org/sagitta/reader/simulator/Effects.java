package org.sagitta.reader.simulator;

/**
 * What sets clusters apart from points on a helix.
 *
 * @param material whether the gas scatters and slows particles
 * @param innerMaterial whether the layers inside the first pad row do so too
 * @param smearing the scatter of clusters, as a multiple of the errors of their pad rows
 * @param loss the chance that a crossing of a pad row leaves no cluster
 * @param noise the number of noise clusters for each cluster of a particle
 */
public record Effects(
    boolean material, boolean innerMaterial, double smearing, double loss, double noise) {
  /** Exact points on the trajectory through a vacuum. */
  public static final Effects NONE = new Effects(false, false, 0, 0, 0);

  /** The gas and the cluster errors, with nothing lost or added. */
  public static final Effects CLEAN = new Effects(true, false, 1, 0, 0);

  /** The same with clusters lost and added, as in operation. */
  public static final Effects REALISTIC = new Effects(true, false, 1, 0.05, 0.1);

  /** Checks the ranges. */
  public Effects {
    if (!(smearing >= 0 && noise >= 0 && loss >= 0 && loss <= 1)) {
      throw new IllegalArgumentException(
          "smearing and noise must not be negative, and loss must lie in 0..1");
    }
  }

  /** Returns these effects with another chance of loss. */
  public Effects withLoss(double chance) {
    return new Effects(material, innerMaterial, smearing, chance, noise);
  }

  /** Returns these effects with another number of noise clusters for each cluster of a particle. */
  public Effects withNoise(double perCluster) {
    return new Effects(material, innerMaterial, smearing, loss, perCluster);
  }
}
