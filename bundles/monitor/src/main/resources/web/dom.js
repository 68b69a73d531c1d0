// Builds the pages' elements. Strings become text nodes, so no data is ever read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Makes a table from rows of strings. With no columns it has no head. */
export function table(columns, rows) {
  const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const head = element("thead", {}, row("th", columns));
  const body = element("tbody", {}, ...rows.map((cells) => row("td", cells)));
  return element("table", {}, head, body);
}
