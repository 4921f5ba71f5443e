// gzip ends with a length and a checksum, so unpacking refuses what is cut short or damaged.

/** @param {Response} packed */
export function unpack(packed) {
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {ArrayBuffer} content */
export function pack(content) {
  return new Response(
    new Response(content).body?.pipeThrough(new CompressionStream("gzip")),
  ).blob();
}
