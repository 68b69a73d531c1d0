// The ways to colour tracks, by the key of the value that each one shows.

import { Color, ColorManagement } from "three";

// Colours pass to the screen as they are written, just as those of the legend do.
ColorManagement.enabled = false;

const UNMEASURED = new Color("#c8d0e0");
const LOWEST_PT = 0.1;
const PT_DECADES = 1.5;

/** `place` gives a value's place among the `stops`, from 0 to 1. */
export const SCALES = {
  pt: {
    stops: ["#6a5cff", "#2ea8ff", "#2fe0b0", "#d6e840", "#ff9f2e", "#ff4d5e"],
    labels: ["0.1", "0.3", "1", "3 GeV/c"],
    place: (pt) => Math.log10(pt / LOWEST_PT) / PT_DECADES,
  },
  charge: {
    stops: ["#3aa7ff", "#3aa7ff", "#ff6b57", "#ff6b57"],
    labels: ["negative", "positive"],
    place: (charge) => (charge + 1) / 2,
  },
};

/** Returns a value's colour as three bytes. */
export function colourOf({ stops, place }, value) {
  const at = Math.min(Math.max(place(value), 0), 1) * (stops.length - 1);
  const colour = Number.isNaN(at)
    ? UNMEASURED
    : new Color(stops[Math.floor(at)]).lerp(new Color(stops[Math.ceil(at)]), at % 1);
  return colour.toArray().map((part) => Math.round(255 * part));
}
