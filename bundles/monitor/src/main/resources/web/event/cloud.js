import { BufferAttribute, BufferGeometry, Matrix4, Points, PointsMaterial } from "three";

/** More points than this are no longer told apart on a screen, and are slow without a GPU. */
const MOST_DRAWN = 100_000;

/** Clusters, of which an even sample is drawn where too many are in sight. Zooming in shows all. */
export class Cloud extends Points {
  #members = new Uint32Array();
  #drawn = new BufferAttribute(new Uint32Array(MOST_DRAWN), 1);

  constructor(look) {
    super(new BufferGeometry(), new PointsMaterial(look));
  }

  /** Takes the indices of its own points among the geometry's. */
  setMembers(members) {
    this.#members = members;
    this.geometry.setIndex(this.#drawn).setDrawRange(0, 0);
  }

  /** Chooses the points to draw for an orthographic camera, and returns how many it sees. */
  focus(camera) {
    const seen = inSight(this.geometry.attributes.position.array, this.#members, camera);
    const count = Math.min(seen.length, MOST_DRAWN);
    for (let i = 0; i < count; i++) {
      this.#drawn.array[i] = seen[Math.floor((i * seen.length) / count)];
    }
    this.#drawn.needsUpdate = true;
    this.geometry.setDrawRange(0, count);
    return seen.length;
  }
}

function inSight(points, members, camera) {
  camera.updateMatrixWorld();
  const m = new Matrix4().multiplyMatrices(
    camera.projectionMatrix,
    camera.matrixWorldInverse,
  ).elements;
  const seen = new Uint32Array(members.length);
  let count = 0;
  for (const point of members) {
    const x = points[3 * point];
    const y = points[3 * point + 1];
    const z = points[3 * point + 2];
    const across = m[0] * x + m[4] * y + m[8] * z + m[12];
    const up = m[1] * x + m[5] * y + m[9] * z + m[13];
    if (Math.abs(across) <= 1 && Math.abs(up) <= 1) {
      seen[count++] = point;
    }
  }
  return seen.subarray(0, count);
}
