import type { ByteString } from "../transcript/encoding.ts";

/** From the first line up to, but not including, the second. */
export type Span = readonly [from: number, to: number];

/** A text's lines by number. It keeps only where each starts: a string for each costs far more. */
export class Lines {
  readonly text: ByteString;
  readonly length: number = 0;
  readonly #starts: Uint32Array;

  constructor(text: ByteString) {
    const after = (start: number): number => text.indexOf("\n", start) + 1 || text.length;
    for (let start = 0; start < text.length; start = after(start)) this.length++;
    this.text = text;
    this.#starts = new Uint32Array(this.length + 1);
    for (let n = 0; n < this.length; n++) this.#starts[n + 1] = after(this.#starts[n]);
  }

  startOf(index: number): number {
    return this.#starts[Math.min(index, this.length)];
  }

  /** With its ending. Past the last line it is empty. */
  at(index: number): ByteString {
    return this.between(index, index + 1);
  }

  between(from: number, to: number): ByteString {
    return this.text.slice(this.startOf(from), this.startOf(to));
  }
}
