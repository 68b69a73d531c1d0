const WORD = 4;

/**
 * Reads an event in the layout that EventPacket.java describes. Nothing is copied.
 *
 * Beside the header's fields it has `columns`, an array over the tracks for each value's key;
 * `points`, as x, y, z; and `starts`, where each track's points start and then the loose ones.
 */
export function unpack(buffer) {
  const headerBytes = new DataView(buffer).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, WORD, headerBytes)));
  let offset = WORD + headerBytes;
  const take = (Type, length) => {
    const array = new Type(buffer, offset, length);
    offset += array.byteLength;
    return array;
  };
  const columns = Object.fromEntries(
    header.values.map(({ key }) => [key, take(Float32Array, header.tracks)]),
  );
  const starts = take(Uint32Array, header.tracks + 1);
  return { ...header, columns, starts, points: take(Float32Array) };
}
