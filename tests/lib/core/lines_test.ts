import { readLines } from "../../../lib/core/lines.ts";
import { deepEqual } from "../../support/assert.ts";
import { fc, forAll, textFrom } from "../../support/property.ts";

function linesOf(text: string, chunkSize = 100) {
  const bytes = new TextEncoder().encode(text);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) {
    chunks.push(bytes.subarray(at, at + chunkSize));
  }
  return Array.fromAsync(readLines(chunks, 8, "LONG"));
}

Deno.test("lines end in LF or CRLF, and the last needs no ending", async () => {
  deepEqual(await linesOf("a\r\n\nb\rc\nd"), ["a", "", "b\rc", "d"]);
  deepEqual(await linesOf(""), []);
});

Deno.test("only the very first byte order mark is dropped", async () => {
  deepEqual(await linesOf("\ufeffa\n\ufeffb"), ["a", "\ufeffb"]);
  deepEqual(await linesOf("\ufeff"), []);
});

Deno.test("the limit counts bytes, but not the ending or the byte order mark", async () => {
  deepEqual(await linesOf("\ufeff12345678\r\n123456789\n太太太\nok"), [
    "12345678",
    "LONG",
    "LONG",
    "ok",
  ]);
});

Deno.test("invalid bytes become U+FFFD", async () => {
  deepEqual(await Array.fromAsync(readLines([Uint8Array.of(0x61, 0xff, 0x0a)], 8, "")), [
    "a\ufffd",
  ]);
});

Deno.test("how the input is cut into chunks makes no difference", () =>
  forAll(
    fc.tuple(textFrom("\n", "\r\n", "\r", "\ufeff", "太", "abcd"), fc.integer({ min: 1, max: 9 })),
    async ([text, size]) => deepEqual(await linesOf(text, size), await linesOf(text)),
  ));
