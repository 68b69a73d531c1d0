package org.sagitta.reader.file.internal.clusters;

import java.util.function.IntUnaryOperator;
import org.sagitta.support.AtomicFiles;

/**
 * An event that a format has accepted, ready to be written.
 *
 * @param storedId gives the id that the cluster at an index will be read back with
 */
public record Encoding(IntUnaryOperator storedId, AtomicFiles.Content content) {}
