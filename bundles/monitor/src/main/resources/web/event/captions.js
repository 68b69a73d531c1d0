// The text around the views.

import { byId, element, table } from "../dom.js";

const LEADING_TRACKS = 10;

const count = (number) => number.toLocaleString("en").replaceAll(",", "\u202f");

function printed({ columns, values }, key, track) {
  const value = columns[key][track];
  const { decimals } = values.find((description) => description.key === key);
  return Number.isFinite(value) ? value.toFixed(decimals) : "–";
}

/** Shows a message above the views; an empty one takes it away. */
export function showMessage(message) {
  Object.assign(byId("message"), { textContent: message, hidden: !message });
}

export function clearCaptions() {
  for (const id of ["title", "source", "counts", "details", "leading"]) {
    byId(id).replaceChildren();
  }
}

/** Describes an event, of which some tracks pass the cuts. */
export function showSummary(event, passing) {
  const run = event.run === "0" ? "" : ` of run ${event.run}`;
  const lack = event.missing.length ? `, incomplete: nothing from ${event.missing.join(", ")}` : "";
  byId("title").textContent = `Event ${event.number}${run}`;
  byId("source").textContent = `${event.source}, Bz = ${event.bz} T${lack}`;
  const loose = event.points.length / 3 - event.starts.at(-1);
  const usedPercent = Math.round(100 * (1 - loose / event.clusters)) || 0;
  byId("counts").textContent = [
    `${count(passing.length)} of ${count(event.tracks)} tracks`,
    `${count(event.clusters)} clusters, ${usedPercent} % on tracks`,
    event.vertex ? `vertex at z = ${event.vertex.z.toFixed(2)} cm` : "no vertex",
  ].join("\n");
}

/** Lists a track's values, or says how to get them. */
export function showDetails(event, track) {
  if (track === undefined) {
    const hint =
      "Click a track for its values. Drag and scroll to move a view; double-click to reset it.";
    byId("details").replaceChildren(element("p", { className: "muted" }, hint));
  } else {
    const rows = event.values.map(({ key, label }) => [label, printed(event, key, track)]);
    byId("details").replaceChildren(element("h2", {}, `Track ${track}`), table([], rows));
  }
}

/** Lists the passing tracks of highest pT, each to be picked by a click or the Enter key. */
export function showLeading(event, passing, chosen, onPick) {
  const { pt } = event.columns;
  const tracks = [...passing].sort((a, b) => pt[b] - pt[a]).slice(0, LEADING_TRACKS);
  const cells = (track) => ["pt", "eta", "clusters"].map((key) => printed(event, key, track));
  const list = table(
    ["track", "pT", "η", "clusters"],
    tracks.map((track) => [`${track}`, ...cells(track)]),
  );
  for (const [index, track] of tracks.entries()) {
    Object.assign(list.tBodies[0].rows[index], {
      className: track === chosen ? "chosen" : "",
      tabIndex: 0,
      onclick: () => onPick(track),
      onkeydown: ({ key }) => key === "Enter" && onPick(track),
    });
  }
  byId("leading").replaceChildren(element("h2", {}, "Highest pT"), list);
}
