/** Opens and creates Parquet files. The bundle also exports Apache Parquet's own packages. */
@NullMarked
@Version("1.0.0")
package org.sagitta.parquet;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.versioning.Version;
