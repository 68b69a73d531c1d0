/** Keeps a view for each item of a changing list, so that a chart is updated and not made anew. */
export class ViewList {
  #parent;
  #View;
  #views = [];

  /** A View has a `node`, `show(item)` and `dispose()`. */
  constructor(parent, View) {
    this.#parent = parent;
    this.#View = View;
  }

  show(items) {
    for (const view of this.#views.splice(items.length)) {
      view.dispose();
      view.node.remove();
    }
    while (this.#views.length < items.length) {
      this.#views.push(new this.#View());
      this.#parent.append(this.#views.at(-1).node);
    }
    for (const [index, item] of items.entries()) {
      this.#views[index].show(item);
    }
  }
}
