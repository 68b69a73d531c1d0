import { element, table } from "../dom.js";
import { PlotView } from "./plot.js";
import { ViewList } from "./view-list.js";

/** Shows a Panel of the API: a title, tables and plots. */
export class PanelView {
  #title = element("h2", {});
  #tables = element("div", {});
  #plotGrid = element("div", { className: "plots" });
  #plots = new ViewList(this.#plotGrid, PlotView);
  node = element("section", {}, this.#title, this.#tables, this.#plotGrid);

  show({ title, tables, plots }) {
    this.#title.textContent = title;
    this.#tables.replaceChildren(...tables.map(({ columns, rows }) => table(columns, rows)));
    this.#tables.querySelectorAll("td").forEach(drawShare);
    this.#plots.show(plots);
  }

  dispose() {
    this.#plots.show([]);
  }
}

/** Puts a bar behind a cell that is a percentage. */
function drawShare(cell) {
  if (/^[\d.]+ %$/.test(cell.textContent)) {
    cell.className = "share";
    cell.style.setProperty("--share", `${Number.parseFloat(cell.textContent)}%`);
  }
}
