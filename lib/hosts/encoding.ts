import { Buffer } from "node:buffer";
import { CR, LF, utf16Label, withoutBom } from "../core/lines.ts";

/** A string with one character for each byte, so that even invalid UTF-8 compares exactly. */
export type ByteString = string;

export function toByteString(bytes: Uint8Array): ByteString {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

export function fromByteString(text: ByteString): Uint8Array {
  return Buffer.from(text, "latin1");
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** Text as an editor or a shell saved it, as UTF-8 with no byte order mark and an LF in each ending. */
export function asPlainUtf8(saved: Uint8Array): Uint8Array {
  const label = utf16Label(saved);
  const bytes = label
    ? new TextEncoder().encode(new TextDecoder(label).decode(saved))
    : withoutBom(saved);
  const endsLinesWithCr = !bytes.includes(LF) && bytes.includes(CR);
  return endsLinesWithCr ? bytes.map((byte) => byte === CR ? LF : byte) : bytes;
}
