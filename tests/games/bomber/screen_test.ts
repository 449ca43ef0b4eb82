import { main } from "../../../games/bomber.ts";
import { deepEqual, doesNotMatch, equal, match, ok, rejects } from "../../support/assert.ts";
import { slowTest } from "../../support/full_run.ts";
import { click, KEYS, onTerminal } from "../../support/fake_terminal.ts";
import { logText, playBomber, WIN } from "../../support/games.ts";
import { fc, forAll } from "../../support/property.ts";

function open(args: string, options = {}) {
  return onTerminal((host) => main(`${args} --screen`.split(" "), host), options);
}

const WINNING_KEYS = "jjlllllllll khhhhh lll ";

Deno.test("classic opens on its values, with the ratios, the status and live keys", async () => {
  await using game = await open(WIN.args, { colour: false });
  match(
    await game.screen.text(),
    /^Lives 3 [^]* 14\.73[^]*Negative numbers 40\/100[^]*Special tiles[^]*Gather/,
  );
  await game.press(KEYS.down, "j", KEYS.right, "l", "l", "h", "k", "v");
  const lines = await game.screen.lines();
  deepEqual(lines.slice(0, 6), [
    "Lives 3   Score 0   Bombs 5   Range 1   Aim (1, 2)",
    "    0   1   2   3   4   5   6   7   8   9",
    "0   X ┌ X   X   X ┐ X   X   X   X   X   X",
    "1   X │ X [ X ] X │ X   X   X   X   X   X",
    "2   X └ X   X   X ┘ X   X   X   X   X   X",
    "3   X   X   X   X   X   X   X   X   X   X",
  ]);
  match(lines[23], /q quit$/);
  equal(game.screen.hasColour(), false);
});

Deno.test("--top comes first, and then the game", async () => {
  await using game = await open(`${WIN.args} --top 3`);
  match(await game.screen.text(), /^No scores yet/);
  match(await game.press(" "), /Bombs 5/);
});

Deno.test("a click, Enter and space each bomb, and the result stays on the ordinary screen", async () => {
  await using game = await open(WIN.args);
  match(
    await game.press(click(78, 4), click(68, 4)),
    /Score 9\.98 {3}Bombs 4 {3}Range 2[^]*Bang!!/,
  );
  match(await game.press("khhhhh", KEYS.enter), /Lives 2[^]*you lose a life/);
  match(
    await game.press("lll "),
    /Score 112\.30[^]*#2 .* #3[^]*#1\n[^]*You\swin![^]*Rank\s1\sof\s1[^]*n new game/,
  );
  match(
    await game.press("q"),
    /^Lives 2 {3}Score 112\.30[^]*\n8 .*\*[^]*\nYou found the exit\. You win!\nFinal/,
  );
  ok(await game.screen.isRestored());
});

Deno.test("a retry is practice on the same board, and a new game counts", async () => {
  let log = "";
  await using game = await onTerminal(async (host) => {
    // A board that was really drawn afresh might show the same value by chance.
    const seed = (chosen?: bigint) => host.seed(chosen === 1n ? chosen : 2n);
    await main(`${WIN.args} --screen`.split(" "), { ...host, seed });
    log = await logText(host);
  });
  await game.press(WINNING_KEYS);
  match(await game.press("r"), /Bombs 5 .*Practice[^]* 14\.73/);
  match(await game.press(WINNING_KEYS), /practice\sgame\sis\snot\slogged/);
  doesNotMatch(await game.press("n"), /Practice|\$\] 14\.73/);
  await game.press("q");
  equal(log.match(/alice/g)?.length, 1);
  match((await game.done).stderr.at(-1)!, /To play this game again, add --seed \d+/);
});

Deno.test("the mouse aims without bombing", async () => {
  await using game = await open(WIN.args);
  match(await game.press("\x1b[<35;20;8M"), /Bombs 5 .* Aim \(5, 2\)/);
});

Deno.test("a hunt shows no values, and keeps every clue in view in any window", async () => {
  await using hunt = await open("a 16 16 --mode hunt --seed 12");
  doesNotMatch(await hunt.press("v"), /\d\.\d\d/);
  const wide = await hunt.press("kkkhhh jjjjjjlllll g");
  match(wide, /1 \(4, 4\) +cold 7-12.*\n.*2 \(10, 9\) +\w+ \d+-\d+/);
  match(wide, /\n 4 .* 1 [^]*\n10 .* 2 /);
  match(await hunt.resize(40, 16), /More: ↓ \d+\n1: cold 7-12.*\s+2: \w+ \d+-\d+/);
  match(await hunt.press("q"), /Give up this hunt\?[^]*y give up/);
  match(await hunt.press("n"), /Enter bomb/);
  match(await hunt.press("q", "y"), /\*[^]*The exit was at/);
});

Deno.test("each mode's goal and rules fit one help screen", async () => {
  const rules = {
    "--mode classic": /Gather all[^]*doubles the range/,
    "--mode packs": /shield S stops one trap. It does not save a life/,
    "--mode hunt --practice": /hidden exit[^]*diagonal[^]*shield S/,
    "--puzzle": /gold at the target/,
  };
  for (const [flags, rule] of Object.entries(rules)) {
    await using game = await open(`a 10 10 --seed 1 ${flags}`);
    const help = await game.press("i");
    match(help, rule);
    match(help, /^Goal\n[^]*lose a life[^]*q quit[^]*Press space to go on/);
  }
});

slowTest("top scores, help, hints and undo have keys", async () => {
  await using game = await open(`${WIN.args} --practice`);
  match(await game.press("t"), /No scores yet\.\s+Press space/);
  match(await game.press("q", "i"), /HJKL/);
  match(await game.press(" ", " "), /Bombs 4/);
  match(await game.press("u"), /Bombs 5[^]*taken back/);
  match(await game.press("?"), /Aim (\(\d, \d\))[^]*Hint: bomb \1/);
});

for (const [rows, cols] of [[100, 200], [5000, 5000]]) {
  slowTest(
    `${rows}x${cols} scrolls, says where it goes on, and only the window is drawn`,
    async () => {
      await using game = await open(`a ${rows} ${cols} --seed 1`);
      match(await game.press("v"), /›\nMore: ↓ \d+ {2}→ \d+\n/);
      const atEnd = await game.press("G", "\x1b[F");
      match(
        atEnd,
        new RegExp(`Aim \\(${rows - 1}, ${cols - 1}\\)[^]*\\n${rows - 1}‹.*\\[X\\]\\nMore: ↑`),
      );
      const inView = atEnd.match(/‹/g)!.length;
      match(
        await game.press("K", "K", "H"),
        new RegExp(`Aim \\(${rows - 1 - 2 * inView}, \\d+\\)`),
      );
      ok(game.written() < 50_000);
    },
  );
}

Deno.test("it follows a resize, and says when the window is too small", async () => {
  await using game = await open("a 100 200 --seed 1");
  match(await game.resize(120, 40), /\n30 .*\d\.\d\d/);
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
    fc.tuple(size, fc.constantFrom("classic", "hunt", "packs"), keys),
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
