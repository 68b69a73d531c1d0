// The status page: shows what /status gives, once a second.

import { byId, element } from "../dom.js";
import { getJson, poll } from "../server.js";
import { PanelView } from "./panel.js";
import { ViewList } from "./view-list.js";

const panels = new ViewList(byId("panels"), PanelView);

function showState(state, notices) {
  byId("state").textContent = state;
  byId("state").dataset.state = state;
  byId("notices").replaceChildren(...notices.map(notice));
}

function notice({ alarm, title, message }) {
  const className = alarm ? "notice alarm" : "notice";
  return element("p", { className }, element("strong", {}, `${title}: `), message);
}

function figure([name, value]) {
  return element("div", {}, element("dt", {}, name), element("dd", {}, value));
}

async function refresh() {
  const status = await getJson("status");
  showState(status.state, status.notices);
  byId("figures").replaceChildren(...Object.entries(status.figures).map(figure));
  panels.show(status.panels);
}

poll(refresh, ({ message }) =>
  showState("unreachable", [{ alarm: true, title: "These figures are stale", message }]),
);
