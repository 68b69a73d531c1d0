package org.sagitta.api.settings;

/**
 * A cylinder of material around the beam, inside the first pad row.
 *
 * @param radius in cm
 * @param radiationLengths its thickness, as a share of a radiation length
 * @param mass its thickness in g/cm²
 */
public record Layer(float radius, float radiationLengths, float mass) {}
