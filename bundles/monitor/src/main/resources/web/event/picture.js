import {
  BufferAttribute,
  BufferGeometry,
  LineBasicMaterial,
  LineSegments,
  Points,
  PointsMaterial,
  Scene,
} from "three";
import { outlineEdges } from "./outline.js";

/** Above this many points, clusters are left out while a view moves. */
const FLUENT_POINTS = 400_000;

/** The layers lie on each other in the order in which they are added. */
const FLAT = { transparent: true, depthTest: false, depthWrite: false };

const lines = (look) =>
  new LineSegments(new BufferGeometry(), new LineBasicMaterial({ ...FLAT, ...look }));
const dots = (look) =>
  new Points(
    new BufferGeometry(),
    new PointsMaterial({ ...FLAT, sizeAttenuation: false, ...look }),
  );

/** Fades a crowd, so that it shows its density and is not one blot. */
const opacity = (count, comfortable) => Math.min(1, (comfortable / count) ** 0.6);

/** An event's clusters, tracks and detector in one projection. */
export class Picture {
  scene = new Scene();
  #project;
  #event;
  #isShown = () => true;
  #layers = {
    outline: lines({ color: "#2b3650" }),
    loose: dots({ color: "#7f8aa3", size: 1 }),
    attached: dots({ vertexColors: true, size: 2 }),
    tracks: lines({ vertexColors: true }),
  };
  #chosen = dots({ color: "#ffffff", size: 4 });

  /** `project` turns an array of global x, y, z into the picture's own. */
  constructor(project) {
    this.#project = project;
    for (const layer of [...Object.values(this.#layers), this.#chosen]) {
      layer.frustumCulled = false;
      this.scene.add(layer);
    }
  }

  /** Takes an event, the result of `style` for it, and a test of each layer's name. */
  show(event, styling, isShown) {
    const { outline, loose, attached, tracks } = this.#layers;
    const position = new BufferAttribute(this.#project(event.points), 3);
    const firstLoose = event.starts.at(-1);
    reshape(outline, new BufferAttribute(this.#project(outlineEdges(event.outline)), 3));
    reshape(loose, position).setDrawRange(firstLoose, position.count - firstLoose);
    reshape(attached, position).setIndex(styling.attached).setAttribute("color", styling.colours);
    reshape(tracks, position).setIndex(styling.lines).setAttribute("color", styling.colours);
    reshape(this.#chosen, position).setDrawRange(0, 0);
    loose.material.opacity = 0.7 * opacity(position.count - firstLoose, 20_000);
    attached.material.opacity = 0.6 * opacity(styling.attached.count, 20_000);
    tracks.material.opacity = opacity(styling.attached.count, 60_000);
    this.#event = event;
    this.#isShown = isShown;
  }

  /** Marks a track's clusters, or none for undefined. */
  choose(track) {
    const [start, end] = track === undefined ? [0, 0] : this.#event.starts.subarray(track);
    this.#chosen.geometry.setDrawRange(start, end - start);
  }

  /** Makes the wanted layers visible, before a frame is drawn. */
  prepare(moving) {
    const hurried = moving && this.#event?.clusters > FLUENT_POINTS;
    for (const [name, layer] of Object.entries(this.#layers)) {
      layer.visible = this.#isShown(name) && !(hurried && layer.isPoints);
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
