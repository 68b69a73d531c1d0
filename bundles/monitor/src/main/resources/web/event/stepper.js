import { byId } from "../dom.js";
import { get, getJson, poll } from "../server.js";
import { showMessage } from "./captions.js";
import { unpack } from "./packet.js";

/** Goes from event to event: by the buttons, the arrow keys, a typed position, or a live chain. */
export class Stepper {
  #onEvent;
  #contents;
  #wanted;
  #loading = false;

  /** `onEvent` gets each event, or undefined for one that cannot be shown. */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  async start() {
    this.#contents = await getJson("events");
    byId("previous").onclick = () => this.#choose(this.#wanted - 1);
    byId("next").onclick = () => this.#choose(this.#wanted + 1);
    byId("position").onchange = ({ target }) => this.#choose(target.valueAsNumber);
    addEventListener("keydown", ({ key, target, altKey }) => {
      const button = { ArrowLeft: "previous", ArrowRight: "next" }[key];
      if (button && !altKey && !target.matches("[type=number], [type=radio]")) {
        byId(button).click();
      }
    });
    if (this.#contents.live) {
      this.#startLive();
    } else {
      const linked = () => this.#choose(Number(location.hash.slice(1)));
      addEventListener("hashchange", linked);
      linked();
    }
  }

  #startLive() {
    for (const part of document.querySelectorAll(".live")) {
      part.hidden = false;
    }
    poll(
      () => this.#follow(),
      (error) => showMessage(error.message),
    );
  }

  async #follow() {
    this.#contents = await getJson("events");
    const { first, last } = this.#contents;
    showMessage(last < first ? "No event has come with its clusters yet." : "");
    this.#showPlace();
    if (byId("follow").checked && last >= first && last !== this.#wanted) {
      await this.#go(last);
    }
  }

  #choose(position) {
    const { first, last } = this.#contents;
    byId("follow").checked = false;
    this.#go(Math.max(first, Math.min(Math.round(position) || 0, last ?? Number.MAX_SAFE_INTEGER)));
  }

  /** Loads one event at a time, and skips those that the user has passed meanwhile. */
  async #go(position) {
    this.#wanted = position;
    byId("position").value = position;
    this.#showPlace();
    if (this.#loading) {
      return;
    }
    this.#setLoading(true);
    let loaded;
    do {
      loaded = this.#wanted;
      await this.#load(loaded);
    } while (loaded !== this.#wanted);
    this.#setLoading(false);
  }

  async #load(position) {
    try {
      this.#onEvent(unpack(await (await get(`events/${position}`)).arrayBuffer()));
      showMessage("");
    } catch (error) {
      this.#onEvent(undefined);
      showMessage(error.message);
    }
    if (!this.#contents.live) {
      history.replaceState(null, "", `#${position}`);
    }
  }

  #setLoading(loading) {
    this.#loading = loading;
    const following = this.#contents.live && byId("follow").checked;
    document.querySelector("main").ariaBusy = loading && !following;
  }

  #showPlace() {
    const { first } = this.#contents;
    const last = this.#contents.last ?? Number.POSITIVE_INFINITY;
    byId("range").textContent = last < first ? "" : `of ${first}–${this.#contents.last ?? "?"}`;
    byId("previous").disabled = !(this.#wanted > first);
    byId("next").disabled = this.#wanted === undefined || this.#wanted >= last;
  }
}
