import {
  BufferAttribute,
  BufferGeometry,
  LineBasicMaterial,
  LineSegments,
  Points,
  PointsMaterial,
  Scene,
} from "three";
import { Cloud } from "./cloud.js";
import { outlineEdges } from "./outline.js";

/** The layers lie on each other in the order in which they are added. */
const FLAT = { transparent: true, depthTest: false, depthWrite: false };
const DOTS = { ...FLAT, sizeAttenuation: false };

const lines = (look) =>
  new LineSegments(new BufferGeometry(), new LineBasicMaterial({ ...FLAT, ...look }));

/** Fades a crowd, so that it shows its density and is not one blot. */
const opacity = (count, comfortable) => Math.min(1, Math.sqrt(comfortable / count));

/** An event's clusters, tracks and detector in one projection. */
export class Picture {
  scene = new Scene();
  #project;
  #event;
  #layers = {
    outline: lines({ color: "#2b3650" }),
    loose: new Cloud({ ...DOTS, color: "#7f8aa3", size: 1 }),
    attached: new Cloud({ ...DOTS, vertexColors: true, size: 2 }),
    tracks: lines({ vertexColors: true }),
  };
  #chosen = new Points(new BufferGeometry(), new PointsMaterial({ ...DOTS, size: 4 }));

  /** `project` turns an array of global x, y, z into the picture's own. */
  constructor(project) {
    this.#project = project;
    this.clear();
    for (const layer of [...Object.values(this.#layers), this.#chosen]) {
      layer.frustumCulled = false;
      this.scene.add(layer);
    }
  }

  /** Takes an event, the result of `style` for it, and a test of each layer's name. */
  show(event, styling, isShown) {
    const { outline, loose, attached, tracks } = this.#layers;
    const position = new BufferAttribute(this.#project(event.points), 3);
    reshape(outline, new BufferAttribute(this.#project(outlineEdges(event.outline)), 3));
    reshape(loose, position);
    reshape(attached, position).setAttribute("color", styling.colours);
    reshape(tracks, position).setAttribute("color", styling.colours).setIndex(styling.lines);
    reshape(this.#chosen, position).setDrawRange(0, 0);
    loose.setMembers(styling.loose);
    attached.setMembers(styling.attached);
    for (const [name, layer] of Object.entries(this.#layers)) {
      layer.visible = isShown(name);
    }
    this.#event = event;
    this.scene.visible = true;
  }

  clear() {
    this.#event = undefined;
    this.scene.visible = false;
  }

  /** Marks a track's clusters, or none for undefined. */
  choose(track) {
    const [start, end] = track === undefined ? [0, 0] : this.#event.starts.subarray(track);
    this.#chosen.geometry.setDrawRange(start, end - start);
  }

  /** Fits the detail and the brightness to what a camera sees. */
  focus(camera) {
    if (this.#event) {
      const { loose, attached, tracks } = this.#layers;
      const onTracks = attached.focus(camera);
      loose.material.opacity = 0.7 * opacity(loose.focus(camera), 100_000);
      attached.material.opacity = 0.6 * opacity(onTracks, 30_000);
      tracks.material.opacity = opacity(onTracks, 40_000);
    }
  }

  /** Returns the track that is nearest to a ray, if one is within its threshold. */
  trackAt(raycaster) {
    if (!this.#event) {
      return undefined;
    }
    const { tracks } = this.#layers;
    const miss = (hit) => raycaster.ray.distanceSqToPoint(hit.point);
    const [nearest] = raycaster.intersectObject(tracks).sort((a, b) => miss(a) - miss(b));
    const point = nearest && tracks.geometry.index.getX(nearest.index);
    return nearest && this.#event.starts.findLastIndex((start) => start <= point);
  }
}

function reshape(layer, position) {
  layer.geometry.dispose();
  layer.geometry = new BufferGeometry().setAttribute("position", position);
  return layer.geometry;
}
