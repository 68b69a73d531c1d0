package org.sagitta.zeromq.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;

/** The keys that turn CURVE on for a socket that is bound. */
@interface CurveConfig {
  @AttributeDefinition(description = "This end's secret key file; with one, peers must use CURVE.")
  String secretKey() default "";

  @AttributeDefinition(description = "The folder with the public key files of the allowed peers.")
  String peerKeys() default "";
}
