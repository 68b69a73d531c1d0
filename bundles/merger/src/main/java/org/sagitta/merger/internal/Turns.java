package org.sagitta.merger.internal;

import org.sagitta.kernels.language.KernelCode;

/**
 * The ends that were still loose when loopers' legs were sought.
 *
 * @param loose 1 for each such end, and else 0; if it has a partner now, a turn lies between them
 * @param states the track of each that has a turn, at that point and in the beam's frame
 */
@KernelCode
record Turns(int[] loose, float[] states) {}
