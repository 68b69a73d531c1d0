import { BufferAttribute } from "three";
import { colourOf, SCALES } from "./colours.js";

/** A track's line joins clusters this far apart, in cm. Joining all would show their noise. */
const LINE_STEP = 6;

/** It leaves out a longer gap, as at a looper's turn, where a straight piece would be far off. */
const LONGEST_PIECE = 30;

/**
 * Returns how some tracks of an event are drawn in any view: each point's `colours`, and the indices
 * of their `attached` points, of the `loose` ones, and of the ends of their `lines`' pieces.
 */
export function style(event, tracks, colourKey) {
  const { starts, columns } = event;
  const colours = new Uint8Array(event.points.length);
  const firstLoose = starts.at(-1);
  const attached = new Uint32Array(firstLoose);
  const lines = [];
  let count = 0;
  for (const track of tracks) {
    const [red, green, blue] = colourOf(SCALES[colourKey], columns[colourKey][track]);
    for (let point = starts[track]; point < starts[track + 1]; point++) {
      colours[3 * point] = red;
      colours[3 * point + 1] = green;
      colours[3 * point + 2] = blue;
      attached[count++] = point;
    }
    addLine(event.points, starts[track], starts[track + 1] - 1, lines);
  }
  return {
    colours: new BufferAttribute(colours, 3, true),
    attached: attached.subarray(0, count),
    loose: new Uint32Array(event.points.length / 3 - firstLoose).map((_, i) => firstLoose + i),
    lines: new BufferAttribute(new Uint32Array(lines), 1),
  };
}

function addLine(points, first, last, lines) {
  let from = first;
  for (let to = first + 1; to <= last; to++) {
    const dx = points[3 * to] - points[3 * from];
    const dy = points[3 * to + 1] - points[3 * from + 1];
    const dz = points[3 * to + 2] - points[3 * from + 2];
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    if (to === last || length >= LINE_STEP) {
      if (length <= LONGEST_PIECE) {
        lines.push(from, to);
      }
      from = to;
    }
  }
}
