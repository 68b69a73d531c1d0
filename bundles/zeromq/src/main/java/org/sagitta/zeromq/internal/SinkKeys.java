package org.sagitta.zeromq.internal;

import org.osgi.service.metatype.annotations.ObjectClassDefinition;
import org.sagitta.support.SelectionConfig;

/** All keys of a socket for tracks, for its Metatype description. */
@ObjectClassDefinition(name = "Sagitta ZeroMQ sink", description = "Sends tracks to one receiver.")
@SuppressWarnings("BadAnnotationImplementation") // Nothing implements it.
interface SinkKeys extends SinkConfig, CurveConfig, SelectionConfig {}
