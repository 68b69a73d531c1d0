package org.sagitta.reader.file.internal.alice;

import java.util.Optional;

/** Where the clusters of a dump lie, and its Monte Carlo truth if it has any. */
record DumpLayout(SectorRecords records, Optional<DumpTruth> truth) {}
