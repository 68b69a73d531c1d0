/** Returns the distance from the beam of a detector's outer corners. */
export const cornerRadius = ({ outerX, sectorsPerSide }) =>
  outerX / Math.cos(Math.PI / sectorsPerSide);

/** Returns the edges of a detector's sectors, as pairs of points x, y, z. */
export function outlineEdges({ sectorsPerSide, firstAngle, innerX, outerX, driftLength }) {
  const width = (2 * Math.PI) / sectorsPerSide;
  const corner = (sector, x, z) => {
    const angle = firstAngle + (sector - 0.5) * width;
    const radius = x / Math.cos(width / 2);
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  };
  const ends = [];
  for (let sector = 0; sector < sectorsPerSide; sector++) {
    for (const x of [innerX, outerX]) {
      ends.push(corner(sector, x, -driftLength), corner(sector, x, driftLength));
      for (const z of [-driftLength, 0, driftLength]) {
        ends.push(corner(sector, x, z), corner(sector + 1, x, z));
      }
    }
    for (const z of [-driftLength, driftLength]) {
      ends.push(corner(sector, innerX, z), corner(sector, outerX, z));
    }
  }
  return new Float32Array(ends.flat());
}
