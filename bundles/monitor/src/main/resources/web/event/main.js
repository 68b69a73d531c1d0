// The event page: ties the stepper, the options, the views and the captions together.

import { byId } from "../dom.js";
import { clearCaptions, showDetails, showLeading, showMessage, showSummary } from "./captions.js";
import { colourKey, isShown, passingTracks, watchOptions } from "./options.js";
import { PROJECTIONS } from "./projections.js";
import { Stepper } from "./stepper.js";
import { style } from "./styling.js";
import { View } from "./view.js";

let views = [];
let event;
let passing;
let chosen;

function showEvent(next) {
  event = next;
  chosen = undefined;
  draw();
}

function draw() {
  if (!event) {
    clearCaptions();
    for (const view of views) {
      view.clear();
    }
    return;
  }
  passing = passingTracks(event);
  const styling = style(event, passing, colourKey());
  for (const view of views) {
    view.show(event, styling, isShown);
  }
  showSummary(event, passing);
  choose(passing.includes(chosen) ? chosen : undefined);
}

function choose(track) {
  chosen = track;
  for (const view of views) {
    view.choose(track);
  }
  showDetails(event, track);
  showLeading(event, passing, track, pick);
}

/** Picking a track holds a live event, which would else be gone before its values are read. */
function pick(track) {
  byId("follow").checked &&= track === undefined;
  choose(track);
}

try {
  views = Object.entries(PROJECTIONS).map(
    ([id, projection]) => new View(byId(id), projection, pick),
  );
  watchOptions(draw);
  await new Stepper(showEvent).start();
} catch (error) {
  showMessage(error.message);
}
