package org.sagitta.reconstruction.internal;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.sagitta.api.settings.FieldModel;
import org.sagitta.support.Detectors;
import org.sagitta.support.Range;

/** The keys of the tracking settings. The build adds the cuts to them, in {@link TrackingKeys}. */
@interface TrackingConfig {
  @AttributeDefinition(description = "The field along z, in tesla. Its sign sets every charge.")
  float bz();

  @AttributeDefinition(description = "Whether the field follows the detector's map or is uniform.")
  FieldModel field() default FieldModel.SOLENOID;

  @AttributeDefinition(description = "alice-run2, alice-run3, or the path of a description.")
  String detector() default Detectors.DEFAULT;

  @AttributeDefinition(
      description = "The path of a calibration; or give its keys as calibration.*.")
  String calibration() default "";

  @AttributeDefinition(description = "Follow tracks through gaps and into neighbouring sectors.")
  boolean globalTracking() default true;

  @AttributeDefinition(description = "The sectors to track: all, or a list such as 0-8, 18.")
  String[] sectors() default "all";

  @AttributeDefinition(description = "An event fails if a tracker or merger is on it for longer.")
  @Range(min = 1)
  int timeoutSeconds() default 600;

  @AttributeDefinition(description = "Earlier runs keep the settings that they had.")
  @Range(min = 0)
  long validFromRun() default 0;

  @AttributeDefinition(description = "Earlier events of that run keep the settings that they had.")
  @Range(min = 0)
  long validFromEvent() default 0;
}
