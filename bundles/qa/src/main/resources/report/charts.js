// Turns a Graph or a ColourMap into the options of ECharts.
"use strict";

/** Okabe and Ito's colours, which the colour-blind can tell apart. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00"];
const COUNT_SCALE = ["#a9cbe8", "#5ba3d0", "#2171b5", "#3f1f7a", "#c2185b", "#ffb300"];
const SIGNED_SCALE = ["#2166ac", "#92c5de", "#eeeeee", "#f4a582", "#b2182b"];

/** Below 1, so that a single entry shows. */
const LOG_FLOOR = 0.1;

const brief = (value) =>
  Math.abs(value) >= 1e4
    ? value.toLocaleString("en", { notation: "compact" })
    : String(Number(value.toPrecision(4)));

/** The lower edge of a bin, counted from 1; a fraction leads into it. */
function edge({ min, max, bins, logarithmic }, bin) {
  const share = (bin - 1) / bins;
  return logarithmic ? min * (max / min) ** share : min + (max - min) * share;
}

const centre = (axis, bin) => edge(axis, bin + 0.5);

function axisOptions(name, logarithmic, nameGap) {
  return {
    type: logarithmic ? "log" : "value",
    name,
    nameGap,
    nameLocation: "middle",
    axisLine: { show: true, onZero: false },
    axisLabel: { formatter: brief },
    minorTick: { show: logarithmic, splitNumber: 9 },
    splitLine: { lineStyle: { color: "#eef1f4" } },
  };
}

/** Spans the bins that are used; in a logarithmic axis, their decades. */
function binnedAxis(axis, bins, nameGap) {
  const min = edge(
    axis,
    bins.reduce((a, b) => Math.min(a, b)),
  );
  const max = edge(axis, bins.reduce((a, b) => Math.max(a, b)) + 1);
  const options = axisOptions(axis.label, axis.logarithmic, nameGap);
  if (axis.logarithmic) {
    return {
      ...options,
      min: 10 ** Math.floor(Math.log10(min)),
      max: 10 ** Math.ceil(Math.log10(max)),
    };
  }
  return {
    ...options,
    min,
    max,
    axisLabel: { formatter: brief, showMinLabel: false, showMaxLabel: false },
  };
}

/** The outline of a histogram, which drops to the floor where bins are empty. */
function steps(axis, { name, points }, floor) {
  const data = points.flatMap(([bin, value], i) => {
    const [left, right] = [edge(axis, bin), edge(axis, bin + 1)];
    return [
      ...(points[i - 1]?.[0] === bin - 1 ? [] : [[left, floor]]),
      [left, value],
      [right, value],
      ...(points[i + 1]?.[0] === bin + 1 ? [] : [[right, floor]]),
    ];
  });
  return {
    type: "line",
    name,
    data,
    symbol: "none",
    lineStyle: { width: 1.5 },
    areaStyle: { opacity: 0.12, origin: "start" },
  };
}

function curve(axis, { name, points }) {
  const data = points.map(([bin, value]) => [centre(axis, bin), value]);
  return { type: "line", name, data, symbol: "none", lineStyle: { width: 1.5, type: "dashed" } };
}

/** Series stand some pixels apart, so that equal values do not hide each other. */
function pointsWithBars(axis, { name, points }, place) {
  const shift = 2.5 * place;
  const data = points.map(([bin, ...values]) => [centre(axis, bin), ...values]);
  const renderItem = (_item, api) => {
    const [[x1, y1], [x2, y2]] = [2, 3].map((end) => api.coord([api.value(0), api.value(end)]));
    return {
      type: "line",
      shape: { x1: x1 + shift, y1, x2: x2 + shift, y2 },
      style: { stroke: api.visual("color"), opacity: 0.55 },
    };
  };
  return [
    {
      type: "scatter",
      name,
      data,
      symbolSize: points.length > 60 ? 3 : 5,
      symbolOffset: [shift, 0],
      itemStyle: { opacity: 1 },
    },
    {
      type: "custom",
      name,
      data,
      renderItem,
      encode: { x: 0, y: [2, 3] },
      clip: true,
      tooltip: { show: false },
    },
  ];
}

function graphOptions({ style, x, yLabel, series }) {
  const logY = style === "LOG_COUNTS";
  const draw = (one, i) =>
    style === "POINTS"
      ? pointsWithBars(x, one, i - (series.length - 1) / 2)
      : style === "COUNTS_AND_CURVE" && i > 0
        ? curve(x, one)
        : steps(x, one, logY ? LOG_FLOOR : 0);
  return {
    color: COLOURS,
    grid: { left: 62, right: 20, top: 30, bottom: 46 },
    legend: { show: series.length > 1, right: 16, itemWidth: 14, itemHeight: 9, icon: "roundRect" },
    tooltip: {
      trigger: "axis",
      renderMode: "richText",
      formatter: (items) =>
        [
          brief(items[0].value[0]),
          ...new Map(
            items.map((item) => [item.seriesName, `${item.seriesName}: ${brief(item.value[1])}`]),
          ).values(),
        ].join("\n"),
    },
    xAxis: binnedAxis(
      x,
      series.flatMap((one) => one.points.map(([bin]) => bin)),
      26,
    ),
    yAxis: { ...axisOptions(yLabel, logY, 44), scale: style === "POINTS" },
    series: series.flatMap(draw),
  };
}

/** Counts that span decades are coloured by their logarithm; signed values up to their 98th percentile. */
function mapOptions({ style, x, y, zLabel, cells }) {
  const signed = style === "SIGNED_MAP";
  const shade = style === "LOG_MAP" ? Math.log10 : (value) => value;
  const sizes = cells.map((cell) => Math.abs(cell[2])).sort((a, b) => a - b);
  const top = Number(sizes[Math.floor((signed ? 0.98 : 1) * (sizes.length - 1))].toPrecision(2));
  const bottom = signed ? -top : style === "LOG_MAP" ? 1 : 0;
  const renderItem = (item, api) => {
    const [column, row] = cells[item.dataIndex];
    const [left, low] = api.coord([edge(x, column), edge(y, row)]).map(Math.round);
    const [right, high] = api.coord([edge(x, column + 1), edge(y, row + 1)]).map(Math.round);
    const shape = { x: left, y: high, width: right - left, height: low - high };
    return { type: "rect", shape, style: { fill: api.visual("color") } };
  };
  return {
    grid: { left: 62, right: 76, top: 16, bottom: 46 },
    tooltip: {
      renderMode: "richText",
      formatter: ({ value }) =>
        `${x.label} ${brief(value[0])}, ${y.label} ${brief(value[1])}\n${brief(value[3])} ${zLabel}`,
    },
    xAxis: binnedAxis(
      x,
      cells.map((cell) => cell[0]),
      26,
    ),
    yAxis: binnedAxis(
      y,
      cells.map((cell) => cell[1]),
      44,
    ),
    title: { text: zLabel, right: 8, top: 6, textStyle: { fontSize: 12, fontWeight: "normal" } },
    visualMap: {
      dimension: 2,
      min: shade(bottom),
      max: shade(top),
      right: 10,
      top: 24,
      itemWidth: 12,
      itemHeight: 150,
      text: [brief(top), brief(bottom)],
      hoverLink: false,
      inRange: { color: signed ? SIGNED_SCALE : COUNT_SCALE },
    },
    series: {
      type: "custom",
      renderItem,
      progressive: 0,
      data: cells.map(([column, row, value]) => [
        centre(x, column),
        centre(y, row),
        shade(value),
        value,
      ]),
    },
  };
}

globalThis.chartOptions = (chart) => {
  return {
    animation: false,
    textStyle: { fontFamily: "system-ui, sans-serif" },
    ...(chart.cells ? mapOptions : graphOptions)(chart),
  };
};
