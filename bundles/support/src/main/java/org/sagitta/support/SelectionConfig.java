package org.sagitta.support;

import org.osgi.service.metatype.annotations.AttributeDefinition;
import org.sagitta.api.delivery.Selection;

/** The keys by which a sink chooses what it gets. {@link Selections} reads them. */
public @interface SelectionConfig {
  @AttributeDefinition(description = "Take the merged tracks.")
  boolean tracks() default true;

  @AttributeDefinition(description = "Take the sector tracks.")
  boolean sectorTracks() default false;

  @AttributeDefinition(description = "Take the ids of each track's clusters.")
  boolean clusters() default true;

  @AttributeDefinition(description = "Take the positions and charges of the clusters on tracks.")
  boolean positions() default false;

  @AttributeDefinition(description = "The lowest pT of a track, in GeV/c.")
  @Range(min = 0)
  float minPt() default 0;

  @AttributeDefinition(description = "The highest pT of a track, in GeV/c; 0 is no limit.")
  @Range(min = 0)
  float maxPt() default 0;

  @AttributeDefinition(description = "The lowest pseudorapidity of a track.")
  float minEta() default -Selection.Cuts.ANY_ETA;

  @AttributeDefinition(description = "The highest pseudorapidity of a track.")
  float maxEta() default Selection.Cuts.ANY_ETA;

  @AttributeDefinition(description = "The fewest clusters of a track.")
  @Range(min = 0)
  int minClusters() default 0;

  @AttributeDefinition(description = "An event needs so many tracks that pass the cuts.")
  @Range(min = 0)
  int triggerTracks() default 0;

  @AttributeDefinition(description = "An event needs a track that passes the cuts and has this pT.")
  @Range(min = 0)
  float triggerPt() default 0;

  @AttributeDefinition(description = "Takes only events whose number is a multiple of this.")
  @Range(min = 1)
  long prescale() default 1;
}
