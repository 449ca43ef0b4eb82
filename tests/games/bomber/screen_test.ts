import { main } from "../../../games/bomber.ts";
import { deepEqual, doesNotMatch, equal, match, ok, rejects } from "../../support/assert.ts";
import { click, KEYS, onTerminal } from "../../support/fake_terminal.ts";
import { playBomber, WIN } from "../../support/games.ts";
import { fc, forAll } from "../../support/property.ts";

const ROWS_IN_VIEW = 18;

function open(args: string, options = {}) {
  return onTerminal((host) => main(`${args} --screen`.split(" "), host), options);
}

Deno.test("without colour, the status, the cursor, the blast and the legend can all be read", async () => {
  await using game = await open(WIN.args, { colour: false });
  await game.press(KEYS.down, "j", KEYS.right, "l", "l", "h", "k");
  const lines = await game.screen.lines();
  deepEqual(lines.slice(0, 6), [
    "Lives 3   Score 0   Bombs 5   Range 1   Aim (1, 2)",
    "    0   1   2   3   4   5   6   7   8   9",
    "0   X : X : X : X : X   X   X   X   X   X",
    "1   X : X [ X ] X : X   X   X   X   X   X",
    "2   X : X : X : X : X   X   X   X   X   X",
    "3   X   X   X   X   X   X   X   X   X   X",
  ]);
  match(lines[23], /q quit$/);
  equal(game.screen.hasColour(), false);
});

Deno.test("a click, Enter and space each bomb, and the result stays on the ordinary screen", async () => {
  await using game = await open(WIN.args);
  match(
    await game.press(click(70, 4), click(40, 4)),
    /Score 9\.98 {3}Bombs 4 {3}Range 2[^]*Bang!!/,
  );
  match(await game.press("khhhhh", KEYS.enter), /Lives 2[^]*you lose a life/);
  match(
    await game.press("lll "),
    /^Lives 2 {3}Score 112\.30[^]*\n8 {3}- {3}\*[^]*You win![^]*Top scores to show/,
  );
  ok(await game.screen.isRestored());
});

Deno.test("the mouse aims without bombing", async () => {
  await using game = await open(WIN.args);
  match(await game.press("\x1b[<35;13;8M"), /Bombs 5 .* Aim \(5, 2\)/);
});

Deno.test("classic flips to the values, and a hunt does not", async () => {
  await using classic = await open(WIN.args);
  match(await classic.press("v"), /\n0 \[ {5}\$\] 14\.73:/);
  doesNotMatch(await classic.press("v"), /14\.73/);
  await using hunt = await open(`${WIN.args} --mode hunt`);
  doesNotMatch(await hunt.press("v"), /\d\.\d\d/);
  match(await hunt.press(" "), /the exit is .* tiles\s+away/);
  match(await hunt.press("q"), /\*[^]*The exit was at/);
});

Deno.test("top scores, hints and undo have keys", async () => {
  await using game = await open(`${WIN.args} --practice`);
  match(await game.press("t"), /No scores yet\.\n\nPress space/);
  match(await game.press("q", " "), /Bombs 4/);
  match(await game.press("u"), /Bombs 5[^]*taken back/);
  match(await game.press("?"), /Aim (\(\d, \d\))[^]*Hint: bomb \1/);
});

for (const [rows, cols] of [[100, 200], [5000, 5000]]) {
  Deno.test(`${rows}x${cols} scrolls, and only the window is drawn`, async () => {
    await using game = await open(`a ${rows} ${cols} --seed 1`);
    match(
      await game.press("G", "\x1b[F"),
      new RegExp(`Aim \\(${rows - 1}, ${cols - 1}\\)[^]*\\n${rows - 1} .*\\[X\\]\\n`),
    );
    match(
      await game.press("K", "K", "H", click(10, 2)),
      new RegExp(`Aim \\(${rows - 1 - 2 * ROWS_IN_VIEW}, \\d+\\)`),
    );
    ok(game.written() < 50_000);
  });
}

Deno.test("it follows a resize, and says when the window is too small", async () => {
  await using game = await open("a 100 200 --seed 1");
  match(await game.resize(120, 40), /\n30 {2}X/);
  match(await game.resize(30, 8), /Window too small/);
  await game.press(" ");
  match(await game.resize(80, 24), /Bombs 13/);
});

Deno.test("in any window and after any keys, the status, the cursor and the keys are in view", () => {
  const keys = fc.array(fc.constantFrom(..."hjklHJKLgGv"), { maxLength: 8 });
  const size = fc.record({
    columns: fc.integer({ min: 40, max: 130 }),
    rows: fc.integer({ min: 16, max: 40 }),
  });
  return forAll(
    fc.tuple(size, fc.constantFrom("classic", "hunt"), keys),
    async ([size, mode, keys]) => {
      await using game = await open(`a 1200 30 --seed 5 --practice --mode ${mode}`, size);
      match(await game.press("x", ...keys, " "), /^Lives \d[^]*Range \d[^]*\[.+\][^]*q quit$/);
    },
    60,
  );
});

Deno.test("the terminal is restored after a thrown error", async () => {
  await using game = await onTerminal((host) => {
    let reads = 0;
    const now = () => ++reads < 2 ? 0 : JSON.parse("boom");
    return main(`${WIN.args} --screen`.split(" "), { ...host, now });
  });
  equal(await game.screen.isRestored(), false);
  await game.press(" ");
  await rejects(game.done, /boom/);
  ok(await game.screen.isRestored());
});

Deno.test("without a terminal it is refused", async () => {
  const { status, stdout, stderr } = await playBomber(`${WIN.args} --screen`);
  deepEqual([status, stdout], [2, ""]);
  match(stderr, /needs a terminal/);
});
