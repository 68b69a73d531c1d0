import {
  LinearSRGBColorSpace,
  MOUSE,
  OrthographicCamera,
  Raycaster,
  TOUCH,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "../lib/three/OrbitControls.js";
import { Picture } from "./picture.js";

/** The camera's distance in cm, outside any detector. It does not change the picture's size. */
const DISTANCE = 5000;
const MARGIN = 1.05;
const PICK_PIXELS = 6;
const DRAG_PIXELS = 4;

/** The detail is chosen anew once a view has rested for this long. */
const SETTLE_MILLIS = 200;

/** A canvas with one projection, which the mouse moves. It is drawn only after a change. */
export class View {
  #projection;
  #canvas;
  #renderer;
  #controls;
  #picture;
  #camera = new OrthographicCamera(-1, 1, 1, -1, 0, 2 * DISTANCE);
  #frame = { halfWidth: 1, halfHeight: 1 };
  #framedFor;
  #pendingFrame;
  #settling;

  /** `onPick` gets the track that was clicked, or undefined after a click beside all. */
  constructor(figure, projection, onPick) {
    this.#projection = projection;
    this.#picture = new Picture(projection.project);
    this.#canvas = figure.querySelector("canvas");
    this.#renderer = new WebGLRenderer({
      canvas: this.#canvas,
      alpha: true,
      antialias: true,
      depth: false,
    });
    this.#renderer.outputColorSpace = LinearSRGBColorSpace;
    this.#renderer.sortObjects = false;
    this.#controls = this.#makeControls();
    this.#reportClicks(onPick);
    if (projection.axes) {
      this.#reportPointer(figure.querySelector("output"));
    }
    new ResizeObserver(() => this.#resize()).observe(figure);
  }

  /** Takes the arguments of Picture.show. The camera stays, unless the detector is another. */
  show(event, styling, isShown) {
    this.#picture.show(event, styling, isShown);
    const detector = JSON.stringify(event.outline);
    if (detector !== this.#framedFor) {
      this.#framedFor = detector;
      this.#aim(this.#projection.frame(event.outline));
    }
    this.#redraw();
  }

  clear() {
    this.#picture.clear();
    this.#redraw();
  }

  choose(track) {
    this.#picture.choose(track);
    this.#redraw();
  }

  #makeControls() {
    const controls = new OrbitControls(this.#camera, this.#canvas);
    controls.zoomToCursor = true;
    if (this.#projection.axes) {
      controls.enableRotate = false;
      controls.mouseButtons.LEFT = MOUSE.PAN;
      controls.touches.ONE = TOUCH.PAN;
    }
    controls.addEventListener("change", () => this.#moved());
    this.#canvas.addEventListener("dblclick", () => controls.reset());
    return controls;
  }

  #aim(frame) {
    this.#frame = frame;
    const { target0, position0 } = this.#controls;
    target0.fromArray(frame.centre);
    position0.fromArray(this.#projection.direction).setLength(DISTANCE).add(target0);
    this.#controls.reset();
    this.#resize();
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    const { halfWidth, halfHeight } = this.#frame;
    const top = MARGIN * Math.max(halfHeight, (halfWidth * height) / width);
    const right = (top * width) / height;
    Object.assign(this.#camera, { top, bottom: -top, right, left: -right });
    this.#camera.updateProjectionMatrix();
    this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    this.#redraw();
  }

  #moved() {
    this.#redraw(true);
    this.#settling = setTimeout(() => this.#redraw(), SETTLE_MILLIS);
  }

  #redraw(moving = false) {
    clearTimeout(this.#settling);
    cancelAnimationFrame(this.#pendingFrame);
    this.#pendingFrame = requestAnimationFrame(() => {
      if (!moving) {
        this.#picture.focus(this.#camera);
      }
      this.#renderer.render(this.#picture.scene, this.#camera);
    });
  }

  #reportClicks(onPick) {
    const pressed = new Vector2();
    this.#canvas.addEventListener("pointerdown", (press) => pressed.set(press.x, press.y));
    this.#canvas.addEventListener("click", (click) => {
      if (pressed.distanceTo(click) <= DRAG_PIXELS && this.#picture.scene.visible) {
        const raycaster = new Raycaster();
        const cmPerPixel = (2 * this.#camera.top) / this.#camera.zoom / this.#canvas.clientHeight;
        raycaster.params.Line.threshold = PICK_PIXELS * cmPerPixel;
        raycaster.setFromCamera(this.#onScreen(click), this.#camera);
        onPick(this.#picture.trackAt(raycaster));
      }
    });
  }

  #reportPointer(output) {
    const [across, up] = this.#projection.axes;
    this.#canvas.addEventListener("pointermove", (move) => {
      const { x, y } = this.#onScreen(move).unproject(this.#camera);
      output.value = `${across} = ${x.toFixed(1)} cm, ${up} = ${y.toFixed(1)} cm`;
    });
    this.#canvas.addEventListener("pointerleave", () => output.replaceChildren());
  }

  /** Returns a pointer's place, from -1 to 1 across and up the canvas. */
  #onScreen({ offsetX, offsetY }) {
    const { clientWidth, clientHeight } = this.#canvas;
    return new Vector3((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight);
  }
}
