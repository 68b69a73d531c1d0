package org.sagitta.reader.simulator;

import org.jspecify.annotations.Nullable;

/** A cluster as it is measured, with the crossing that made it unless it is noise. */
record Hit(
    int sector, int row, float x, float y, float z, float charge, @Nullable Crossing truth) {}
