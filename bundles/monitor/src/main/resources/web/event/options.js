// The form that says what to show, in which colours, and with which cuts.

import { byId, element } from "../dom.js";
import { SCALES } from "./colours.js";

const CUTS = {
  pt: "pT (GeV/c)",
  eta: "η",
  phi: "φ (rad)",
  dca: "DCA (cm)",
  clusters: "clusters",
  chi2: "χ² / ndf",
};

const form = byId("options");
const fields = form.elements;

/** Completes the form, and reports each change. */
export function watchOptions(onChange) {
  for (const [key, label] of Object.entries(CUTS)) {
    const bound = (end) =>
      element("input", {
        name: `${key}-${end}`,
        type: "number",
        step: "any",
        placeholder: end,
        ariaLabel: `${label}, ${end}`,
      });
    byId("cuts").append(element("span", {}, label), bound("min"), bound("max"));
  }
  showLegend();
  form.addEventListener("change", () => {
    showLegend();
    onChange();
  });
}

/** Returns the key of the value that gives the colours. */
export const colourKey = () => fields.colour.value;

export const isShown = (layer) => fields[layer].checked;

/** Returns the tracks that pass the cuts. An unmeasured value passes no cut on it. */
export function passingTracks(event) {
  let tracks = Array.from({ length: event.tracks }, (_, track) => track);
  for (const key of Object.keys(CUTS)) {
    const column = event.columns[key];
    const [min, max] = ["min", "max"].map((end) => fields[`${key}-${end}`].valueAsNumber);
    tracks = tracks.filter(
      (track) =>
        (Number.isNaN(min) || column[track] >= min) && (Number.isNaN(max) || column[track] <= max),
    );
  }
  return tracks;
}

function showLegend() {
  const { stops, labels } = SCALES[colourKey()];
  byId("legend").style.setProperty("--scale", `linear-gradient(to right, ${stops.join()})`);
  byId("legend").replaceChildren(...labels.map((label) => element("span", {}, label)));
}
