import { KeyDecoder } from "../../../lib/tui/keys.ts";
import { deepEqual } from "../../support/assert.ts";
import { forAll, textFrom } from "../../support/property.ts";

function decode(...chunks: string[]) {
  const decoder = new KeyDecoder();
  return chunks.flatMap((chunk) => decoder.decode(new TextEncoder().encode(chunk)));
}

const namesOf = (text: string) => decode(text).map(({ name }) => name);

Deno.test("arrows are known in both cursor modes and with modifiers", () => {
  deepEqual(namesOf("\x1b[A\x1bOB\x1b[1;5C\x1b[6~h \r\x03"), [
    "up",
    "down",
    "right",
    "page-down",
    "h",
    "space",
    "enter",
    "ctrl-c",
  ]);
});

Deno.test("a click has its place, and its release is no key", () => {
  deepEqual(decode("\x1b[<0;300;7M\x1b[<0;300;7m"), [{
    name: "click",
    at: { column: 299, row: 6 },
  }]);
});

Deno.test("Escape, unknown sequences and old mouse reports press nothing", () => {
  deepEqual(namesOf("\x1bq\x1b[99z\x1b[M qq\x1b\x1b[A"), ["q", "up"]);
});

Deno.test("any bytes give the same keys however they are split, and never jam the decoder", () =>
  forAll(textFrom("\x1b", "[", "O", "<", "0", ";", "M", "A", "~", "\x1b[<0;1;1"), (text) => {
    deepEqual(decode(...text), decode(text));
    deepEqual(decode(text, "\x03\x03\x03\x03").at(-1), { name: "ctrl-c" });
  }, 1000));
