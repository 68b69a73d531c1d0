// Lays out the report's content. All of its text goes in as text.
"use strict";

function add(parent, tag, properties = {}) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function addTiles(parent, { columns, rows: [values] }) {
  const tiles = add(parent, "div", { className: "tiles" });
  for (let i = 1; i < columns.length; i++) {
    add(add(tiles, "div", { className: "tile", textContent: columns[i] }), "b", {
      textContent: values[i],
    });
  }
}

function addTable(parent, { columns, rows }) {
  const table = add(parent, "table");
  for (const cells of [columns, ...rows]) {
    const row = add(table, "tr");
    for (const [i, textContent] of cells.entries()) {
      add(row, cells === columns || i === 0 ? "th" : "td", { textContent });
    }
  }
}

function addChart(parent, chart) {
  const figure = add(parent, "figure", { className: chart.style === "LOG_MAP" ? "large" : "" });
  add(figure, "figcaption", { textContent: chart.title });
  const box = add(figure, "div", { className: "plot" });
  let plot;
  new ResizeObserver(() => {
    if (plot) {
      plot.resize();
    } else {
      plot = echarts.init(box);
      plot.setOption(globalThis.chartOptions(chart));
    }
  }).observe(box);
}

const content = JSON.parse(document.getElementById("content").textContent);
document.getElementById("settings").textContent = content.settings.length
  ? `Tracked with the settings ${content.settings.join("; ")}`
  : "";
for (const section of content.sections) {
  const id = section.title.toLowerCase().replace(/\W+/g, "-");
  add(document.querySelector("nav"), "a", { href: `#${id}`, textContent: section.title });
  const element = add(document.querySelector("main"), "section", { id });
  add(element, "h2", { textContent: section.title });
  add(element, "p", { textContent: section.text });
  if (section.rows.length) {
    (section.rows[0][0] === "" ? addTiles : addTable)(element, section);
  }
  const charts = add(element, "div", { className: "charts" });
  for (const chart of section.charts) {
    addChart(charts, chart);
  }
}
