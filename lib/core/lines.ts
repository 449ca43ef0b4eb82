export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export const LF = 0x0a;
export const CR = 0x0d;
const BOM_LENGTH = 3;

export function withoutBom(bytes: Uint8Array): Uint8Array {
  const hasBom = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  return hasBom ? bytes.subarray(BOM_LENGTH) : bytes;
}

export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((total, piece) => total + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

/** A few bytes as a string with a character for each, which patterns can be matched against. */
export function bytesToChars(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

export function charsToBytes(chars: string): Uint8Array {
  return Uint8Array.from(chars, (char) => char.charCodeAt(0));
}

/**
 * Splits UTF-8 into lines, without their endings or a leading byte order mark.
 * They come a chunk at a time, which spares an await for each; use up a batch before the next.
 * A line of more than `limit` bytes comes out as `tooLong`, and is never held whole.
 */
export async function* readLineBatches(
  chunks: Chunks,
  limit: number,
  tooLong: string,
): AsyncGenerator<Iterable<string>, void> {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const mostHeld = BOM_LENGTH + limit + 1;
  let held: Uint8Array[] = [];
  let length = 0;
  let isFirst = true;

  function finishLine(tail: Uint8Array, endedByLf: boolean): string {
    const overflowed = length + tail.length > mostHeld;
    let bytes = length === 0 || overflowed ? tail : concatBytes([...held, tail]);
    if (isFirst) bytes = withoutBom(bytes);
    if (endedByLf && bytes[bytes.length - 1] === CR) bytes = bytes.subarray(0, -1);
    held = [];
    length = 0;
    isFirst = false;
    return overflowed || bytes.length > limit ? tooLong : decoder.decode(bytes);
  }

  function* linesEndingIn(chunk: Uint8Array): Generator<string> {
    let start = 0;
    for (let end; (end = chunk.indexOf(LF, start)) >= 0; start = end + 1) {
      // Past the chunk's first line nothing is held, so an empty line needs no decoding.
      yield end === start && start > 0 ? "" : finishLine(chunk.subarray(start, end), true);
    }
    length += chunk.length - start;
    // A copy, because the source may fill the same buffer again.
    if (length <= mostHeld) held.push(new Uint8Array(chunk.subarray(start)));
  }

  for await (const chunk of chunks) yield linesEndingIn(chunk);
  // Only an input of nothing but a byte order mark leaves an empty line here.
  const last = finishLine(new Uint8Array(), false);
  if (last !== "") yield [last];
}

/** Like `readLineBatches`, a line at a time. */
export async function* readLines(
  chunks: Chunks,
  limit: number,
  tooLong: string,
): AsyncGenerator<string, void> {
  for await (const batch of readLineBatches(chunks, limit, tooLong)) {
    for (const line of batch) yield line;
  }
}

/** The encoding that a byte order mark names, if it is not UTF-8. */
export function utf16Label(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  return bytes[0] === 0xfe && bytes[1] === 0xff ? "utf-16be" : undefined;
}
