package org.sagitta.zeromq.internal;

import org.osgi.service.metatype.annotations.ObjectClassDefinition;

/** All keys of a socket for fragments, for its Metatype description. */
@ObjectClassDefinition(
    name = "Sagitta ZeroMQ source",
    description = "Takes fragments for an event builder.")
@SuppressWarnings("BadAnnotationImplementation") // Nothing implements it.
interface SourceKeys extends SourceConfig, CurveConfig {}
