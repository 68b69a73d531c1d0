/** ALICE's binary formats. All are little-endian, with positions in the sector's frame. */
@NullMarked
package org.sagitta.reader.file.internal.alice;

import org.jspecify.annotations.NullMarked;
