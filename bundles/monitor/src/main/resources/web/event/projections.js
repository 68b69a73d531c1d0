// The three ways to look at an event, by the id of each one's figure. Lengths are in cm.
//
// `project` maps points into the picture. `frame` gives the centre, and the half width and half
// height around it that must be in sight. `axes` name a flat picture's coordinates.

import { cornerRadius } from "./outline.js";

const unchanged = (points) => points;

function toZr(points) {
  const flat = new Float32Array(points.length);
  for (let i = 0; i < points.length; i += 3) {
    flat[i] = points[i + 2];
    flat[i + 1] = Math.sqrt(points[i] ** 2 + points[i + 1] ** 2);
  }
  return flat;
}

export const PROJECTIONS = {
  space: {
    project: unchanged,
    direction: [-0.72, 0.36, 0.6],
    frame(outline) {
      const reach = Math.hypot(cornerRadius(outline), outline.driftLength);
      return { centre: [0, 0, 0], halfWidth: reach, halfHeight: reach };
    },
  },
  xy: {
    project: unchanged,
    direction: [0, 0, 1],
    axes: ["x", "y"],
    frame(outline) {
      const radius = cornerRadius(outline);
      return { centre: [0, 0, 0], halfWidth: radius, halfHeight: radius };
    },
  },
  zr: {
    project: toZr,
    direction: [0, 0, 1],
    axes: ["z", "r"],
    frame(outline) {
      const middle = (outline.innerX + cornerRadius(outline)) / 2;
      return {
        centre: [0, middle, 0],
        halfWidth: outline.driftLength,
        halfHeight: middle - outline.innerX,
      };
    },
  },
};
