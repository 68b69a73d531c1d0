package org.sagitta.api.settings;

/**
 * One pad row, the same in every sector.
 *
 * @param x its nominal distance from the beam
 * @param halfWidth its pads cover |y| below this
 * @param padLength along x, over which a cluster gathers its charge
 */
public record PadRow(
    float x,
    float halfWidth,
    float padLength,
    ClusterVariance varianceY,
    ClusterVariance varianceZ) {}
