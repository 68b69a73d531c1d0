package org.sagitta.reader.simulator;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sagitta.api.settings.Layer;

/** One particle's way through the detector, in short steps with the gas acting between them. */
final class Flight {
  /** About the distance between pad rows, so that scattering is as good as continuous. */
  private static final double MAX_STEP = 1;

  /** The most that a step may turn a particle, in radians. */
  private static final double MAX_TURN = 0.1;

  /** Ends a looper that neither stops nor reaches an end plate. */
  private static final int MAX_STEPS = 2000;

  /** Below this p / m the Bethe-Bloch formula fails, and a particle is about to stop. */
  private static final double MIN_BETA_GAMMA = 0.05;

  /** A particle that runs along a row, beyond 72 degrees, leaves a streak and no cluster. */
  private static final double MAX_SIN_PHI = 0.95;

  private final Geometry geometry;
  private final MagneticField field;
  private final Particle particle;
  private final int index;
  private final List<Crossing> crossings = new ArrayList<>();

  Flight(Geometry geometry, MagneticField field, Particle particle, int index) {
    this.geometry = geometry;
    this.field = field;
    this.particle = particle;
    this.index = index;
  }

  /**
   * Flies through a gas or a vacuum and some layers, and returns the crossings of live pads in
   * order.
   */
  List<Crossing> fly(@Nullable Material material, List<Layer> layers, Dice dice) {
    Motion motion = Motion.atBirth(particle);
    int wedge = geometry.wedgeOf(motion.position(), 0);
    for (int step = 0; step < MAX_STEPS && isUnderWay(motion); step++) {
      double path = Math.min(MAX_STEP, MAX_TURN / motion.turnPerCm(field.nominal()));
      Motion next = motion.advance(field, path);
      int nextWedge = geometry.wedgeOf(next.position(), wedge);
      crossRows(motion, next, path, wedge);
      if (nextWedge != wedge) {
        crossRows(motion, next, path, nextWedge);
      }
      wedge = nextWedge;
      for (Layer layer : layers) {
        next = traverse(layer, motion, next, path, dice);
      }
      motion = material == null || next.p() == 0 ? next : interact(next, material, path, dice);
    }
    return crossings;
  }

  private boolean isUnderWay(Motion motion) {
    return geometry.contains(motion.position()) && motion.p() > MIN_BETA_GAMMA * particle.mass();
  }

  /** A layer acts at the end of the step that crosses it, and is thicker at a slant. */
  private Motion traverse(Layer layer, Motion from, Motion to, double path, Dice dice) {
    double fromRadius = from.position().transverse();
    double toRadius = to.position().transverse();
    if ((fromRadius < layer.radius()) == (toRadius < layer.radius()) || to.p() == 0) {
      return to;
    }
    return interact(to, Material.oneCmOf(layer), path / Math.abs(toRadius - fromRadius), dice);
  }

  private Motion interact(Motion motion, Material material, double path, Dice dice) {
    double angle = material.scatteringAngle(particle, motion.p(), path);
    double p = material.momentumAfter(particle, motion.p(), path);
    return motion.kicked(p, dice.gaussian(angle), dice.gaussian(angle));
  }

  /** Visits the rows of a wedge whose planes lie between the ends of a step. */
  private void crossRows(Motion from, Motion to, double path, int wedge) {
    double fromX = geometry.toLocal(from.position(), wedge).x();
    double toX = geometry.toLocal(to.position(), wedge).x();
    int fromRows = geometry.rowsUpTo(fromX);
    int toRows = geometry.rowsUpTo(toX);
    for (int i = 0; i < Math.abs(toRows - fromRows); i++) {
      int row = toRows > fromRows ? fromRows + i : fromRows - 1 - i;
      double share = (geometry.rowX(row) - fromX) / (toX - fromX);
      cross(from.advance(field, share * path), wedge, row);
    }
  }

  /** Slides a motion that is close to a row's plane onto it. */
  private void cross(Motion motion, int wedge, int row) {
    Vector3 near = geometry.toLocal(motion.position(), wedge);
    Vector3 direction = geometry.toLocal(motion.direction(), wedge);
    Vector3 point = near.plus((geometry.rowX(row) - near.x()) / direction.x(), direction);
    double transverse = direction.transverse();
    double sinPhi = direction.y() / transverse;
    if (Math.abs(sinPhi) < MAX_SIN_PHI && geometry.onPads(row, point)) {
      crossings.add(
          new Crossing(
              index,
              geometry.sector(wedge, point.z()),
              row,
              (float) geometry.rowX(row),
              (float) point.y(),
              (float) point.z(),
              (float) sinPhi,
              (float) (direction.z() / transverse),
              (float) (motion.charge() / (motion.p() * transverse)),
              direction.x() > 0));
    }
  }
}
