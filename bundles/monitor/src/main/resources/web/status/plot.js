import { element } from "../dom.js";

const { echarts } = globalThis;
const theme = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Shows a Plot of the API as steps. */
export class PlotView {
  #caption = element("figcaption", {});
  #area = element("div", { className: "chart" });
  #chart = echarts.init(this.#area, null, { width: 320, height: 190 });
  #resizer = new ResizeObserver(() => this.#chart.resize({ width: "auto", height: "auto" }));
  node = element("figure", {}, this.#caption, this.#area);

  constructor() {
    this.#resizer.observe(this.#area);
  }

  show(plot) {
    this.#caption.textContent = plot.title;
    this.#chart.setOption(options(plot));
  }

  dispose() {
    this.#resizer.disconnect();
    this.#chart.dispose();
  }
}

function options({ xLabel, logX, edges, values }) {
  // Both ends of each bin, so that a bin with no value, "NaN", leaves a gap of its own width.
  const corners = values.flatMap((value, bin) => [
    [edges[bin], Number(value)],
    [edges[bin + 1], Number(value)],
  ]);
  const axis = {
    axisLabel: { formatter: compact.format, color: theme("muted"), hideOverlap: true },
    axisLine: { onZero: false, lineStyle: { color: theme("line") } },
    splitLine: { lineStyle: { color: theme("line") } },
  };
  return {
    animation: false,
    color: [theme("accent")],
    grid: { left: 46, right: 14, top: 12, bottom: 42 },
    // Drawn on the canvas, where nothing is read as HTML.
    tooltip: {
      trigger: "axis",
      renderMode: "richText",
      formatter: ([point]) => point.value.map(compact.format).join(": "),
    },
    xAxis: {
      ...axis,
      type: logX ? "log" : "value",
      min: edges[0],
      max: edges.at(-1),
      name: xLabel,
      nameLocation: "middle",
      nameGap: 26,
      nameTextStyle: { color: theme("muted") },
    },
    yAxis: { ...axis, splitNumber: 4 },
    series: [
      {
        type: "line",
        data: corners,
        symbol: "none",
        lineStyle: { width: 1.5 },
        areaStyle: { opacity: 0.15 },
      },
    ],
  };
}
