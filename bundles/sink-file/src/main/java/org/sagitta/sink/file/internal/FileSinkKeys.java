package org.sagitta.sink.file.internal;

import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.SelectionConfig;

/** All keys of a file sink, for its Metatype description. */
@ObjectClassDefinition(name = "Sagitta file sink", description = "Writes tracks to files.")
@SuppressWarnings("BadAnnotationImplementation") // Nothing implements it.
interface FileSinkKeys extends FileSinkConfig, SelectionConfig {}
