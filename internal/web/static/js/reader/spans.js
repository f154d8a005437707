// Spans count bytes of UTF-8, as the server does. This file is the only one that converts them.

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** @param {string} text */
export const byteLength = (text) => encoder.encode(text).length;

/** Returns the part of a block that a span covers. @param {Block} block @param {Span} span */
export function quote(block, { start, end }) {
  const offset = block.span.start;
  return decoder.decode(encoder.encode(block.text).subarray(Math.max(0, start - offset), Math.max(0, end - offset)));
}

/** @param {Span} a @param {Span} b */
export const overlaps = (a, b) => a.start < b.end && b.start < a.end;

/** Returns the index of the block or page that holds an offset. @param {{span: Span}[]} blocks @param {number} offset */
export function blockAt(blocks, offset) {
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (blocks[middle].span.end < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
