package org.sagitta.qa;

import org.sagitta.api.settings.Detector;

/**
 * The numbers of clusters that make a track count. They are ALICE's, or fewer for a short detector.
 *
 * @param scored a shorter track is neither a match nor a fake
 * @param findable a particle with so many should be found, and a track with so many is long
 */
record Lengths(int scored, int findable) {
  static Lengths in(Detector detector) {
    int rows = detector.rows().size();
    return new Lengths(Math.min(20, rows / 4), Math.min(70, rows / 2));
  }
}
