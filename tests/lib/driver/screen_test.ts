import { CURRENT_OPTIONS, ORIGINAL_OPTIONS } from "../../../lib/driver/options.ts";
import { Screen } from "../../../lib/driver/screen/screen.ts";
import { deepEqual, equal } from "../../support/assert.ts";
import { fc, forAll } from "../../support/property.ts";

const CLEAR = "\x1b[H\x1b[2J\x1b[3J";
/** It changes nothing, but only the emulator knows that. */
const ODD_CODE = "\x1b(B";

/** The text after each piece of output, on a terminal of 20 by 4. */
async function shown(...pieces: string[]) {
  const screen = new Screen({ columns: 20, rows: 4 }, () => {});
  const texts = [];
  for (const piece of pieces) {
    await screen.write(piece.replaceAll("\n", "\r\n"));
    texts.push(screen.take());
  }
  screen.close();
  return texts;
}

Deno.test("colour is dropped, tabs become spaces, and a prompt keeps its space", async () => {
  deepEqual(await shown("\x1b[1;31mHi\x1b[0m  \na\tb\n? ", "5\n"), ["Hi\na       b\n? ", "5\n"]);
});

Deno.test("lines that scroll off are kept, and wrapped ones are rejoined", async () => {
  const text = Array.from({ length: 1200 }, (_, n) => `${n} ${"x太 ".repeat(n % 30)}.\n`).join("");
  deepEqual(await shown(ODD_CODE + text, "end"), [text, "end"]);
});

Deno.test("overwritten text comes out as it looked", async () => {
  deepEqual(await shown("10%\r100%\nab\b \bc\n"), ["100%\nac\n"]);
  deepEqual(await shown("a\nPick: ", "x\n\x1b[A\x1b[2KAgain: "), ["a\nPick: ", "\nAgain: "]);
});

Deno.test("text that is wiped from the screen is kept, once", async () => {
  for (const wipe of [CLEAR, "\x1bc", "\x1b[2J\x1b[1;1H", "\x1b[H\x1b[J"]) {
    deepEqual(await shown(`${wipe}Pick: `, `1\nYou win${wipe}Pick: `), [
      "Pick: ",
      "1\nYou win\nPick: ",
    ]);
  }
});

Deno.test("a screen that is repainted in place comes whole, and only if it changed", async () => {
  deepEqual(
    await shown("Hello\n\x1b[?1049h\x1b[Hab\ncd", "\x1b[1;2HX", "\x1b[1;2HX", "\x1b[?1049lBye\n"),
    ["Hello\nab\ncd", "\n\naX\ncd", "", "\nBye\n"],
  );
});

Deno.test("a program that asks where the cursor is gets an answer", async () => {
  let answer = "";
  const screen = new Screen({ columns: 20, rows: 4 }, (text) => answer += text);
  await screen.write("a\r\nbc");
  screen.take();
  await screen.write("\x1b[6n");
  screen.close();
  equal(answer, "\x1b[2;3R");
});

Deno.test("plain output reads the same with the emulator, wherever that takes over", () => {
  const unit = fc.constantFrom("a", "bcdefg", " ", "\t", "\n", "\n", "太", "é", "😀", "\x1b[32m");
  const pieces = fc.array(fc.string({ unit, maxLength: 25 }), { minLength: 1, maxLength: 5 });
  return forAll(fc.tuple(pieces, fc.nat(4)), async ([pieces, at]) => {
    const forced = pieces.map((piece, n) => n === at % pieces.length ? ODD_CODE + piece : piece);
    deepEqual(await shown(...forced), await shown(...pieces));
  }, 100);
});

async function styledRows(output: string, options = CURRENT_OPTIONS) {
  const screen = new Screen({ columns: 20, rows: 2 }, () => {}, options);
  const emulator = await screen.emulator();
  await screen.write(output);
  const rows = emulator.styledRows();
  screen.close();
  return rows;
}

Deno.test("a row names its styles, but not those that a space would not show", async () => {
  const rows = {
    "a \x1b[1;32mis OK \x1b[m.": "a «bold green»is OK«/» .",
    "\x1b[31m \x1b[7m«\x1b[m\x1b[38;5;99m  ": " «reverse red»«««/»",
    "\x1b[91;48;2;0;0;255mx\x1b[m": "«bright-red on-#0000ff»x«/»",
    "\x1b[44m\x1b[K": `«on-blue»${" ".repeat(20)}«/»`,
    "\x1b]8;;file:a\x07a\x1b]8;;\x07": "a",
  };
  for (const [output, row] of Object.entries(rows)) equal((await styledRows(output))[0], row);
});

Deno.test("an emoji takes two cells, as in tmux, and still one under the original options", async () => {
  for (const emoji of ["🎲", "🪨", "👩‍💻"]) {
    equal((await styledRows(`${emoji}\x1b[4G|`))[0], `${emoji} |`);
  }
  equal((await styledRows("🎲\x1b[4G|", ORIGINAL_OPTIONS))[0], "🎲  |");
});
