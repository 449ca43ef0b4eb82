import { applyPatch } from "npm:diff@10.0.1";
import { main as rpsls } from "../../../games/rpsls.ts";
import { findEchoes } from "../../../lib/replay/compare/echoes.ts";
import { lastInput } from "../../../lib/replay/failure.ts";
import { parseTranscript } from "../../../lib/replay/transcript/transcript.ts";
import { assertReplay, checkReplay, type Game } from "../../../mod.ts";
import { deepEqual, equal, match, notEqual, ok, rejects } from "../../support/assert.ts";
import { fc, forAll, textFrom } from "../../support/property.ts";
import transcript from "../../../replays/sample.txt" with { type: "text" };
import golden from "../../../replays/sample.golden" with { type: "text" };

async function report(golden: string, output: string | Uint8Array, strict = false) {
  return (await checkReplay("# run: x", golden, {
    strict,
    game: (_args, host) => host.write(output),
  })).report;
}

const numbered = (length: number, label: string) =>
  Array.from({ length }, (_, index) => `${label} ${index}\n`).join("");

Deno.test("a changed golden turns red, and the report names the input and both lines", async () => {
  const result = await checkReplay(
    transcript,
    golden.replace("Rock => You Tie", "Rock => You Win"),
    { name: "x.txt" },
  );
  equal(result.passed, false);
  deepEqual(result.report.split("\n").slice(0, 7), [
    'x.txt:6: after "1", the output differs from golden:9',
    "  expected: Human: Rock, Computer: Rock => You Win!",
    "  actual:   Human: Rock, Computer: Rock => You Tie!",
    "                                               ^^^",
    "--- golden",
    "+++ output",
    "@@ -6,7 +6,7 @@",
  ]);
});

Deno.test("a changed seed turns red", () =>
  rejects(assertReplay(transcript.replace("9771", "9772"), golden), /the output differs/));

Deno.test("a changed rule turns red", async () => {
  const spockLoses: Game = (args, host) =>
    rpsls(args, {
      ...host,
      write: (text) => host.write(String(text).replace(/(Human: Spock.*)Win/, "$1Lose")),
    });
  await rejects(assertReplay(transcript, golden, { game: spockLoses }), /transcript:7: after "5"/);
});

Deno.test("a changed prompt is blamed on what came before it", async () => {
  match(
    (await checkReplay(transcript, golden.replace("Quit?", "Stop?"))).report,
    /^transcript: before any input/,
  );
});

Deno.test("a game that throws, fails or never stops is a failure, not a crash", async () => {
  const games: [Game, RegExp][] = [
    [() => Promise.reject(new Error("boom")), /crashed: boom/],
    [(_args, host) => (host.warn("why"), 3), /status 3\n {2}stderr: why/],
    [async (_args, host) => {
      while (await host.ask("? ") !== "stop");
    }, /keeps asking after the end of its input/],
  ];
  for (const [game, cause] of games) await rejects(assertReplay("# run: x", "", { game }), cause);
});

Deno.test("tabs, control characters, invalid bytes and look-alikes are shown", async () => {
  match(await report("a b", "a\tb\x1b[0m\u200b"), /actual: {3}a\\tb\\u\{1b\}\[0m\\u\{200b\}\n/);
  match(await report("a", Uint8Array.of(0xe9)), /actual: {3}\\xe9\n/);
  match(await report("cat", "cаt"), /\^ U\+0430 where U\+0061 was expected/);
  match(await report("a \r\n", "a\n", true), /-a·\\r\\n\n\+a\\n\n/);
});

Deno.test("lines that differ never look the same", () => {
  const line = textFrom(
    " ",
    "·",
    "\t",
    "\\t",
    "\\",
    "\r",
    "é",
    "e\u0301",
    "\u00a0",
    "x".repeat(200),
  );
  return forAll(fc.tuple(line, line, line, fc.boolean()), async ([shared, a, b, strict]) => {
    const [, expected, actual] = (await report(`>${shared}${a}\n`, `>${shared}${b}\n`, strict))
      .split("\n");
    if (strict) equal(expected === undefined, a === b);
    if (expected) notEqual(expected.slice(12), actual.slice(12));
  }, 1000);
});

Deno.test("a long line is cut down to its change", async () => {
  const filler = "x".repeat(1_000_000);
  const text = await report(`${filler}A${filler}`, `${filler}B${filler}`);
  match(text, /\n-\.\.\.x+Ax+\.\.\.\n\+\.\.\.x+Bx+\.\.\.\n/);
  ok(text.length < 1500);
});

Deno.test("two long and wholly different outputs get a short report", async () => {
  const text = await report(numbered(20_000, "expected"), numbered(20_000, "something"));
  match(text, /\n-expected 0\n[^]*\n\+something 0\n[^]*the rest is not shown/);
  ok(text.length < 2000);
});

Deno.test("one added line in a long output is one added line", async () => {
  const text = await report(
    numbered(5000, "n"),
    numbered(5000, "n").replace("n 9\n", "n 9\nextra\n"),
  );
  match(text, /@@ -8,6 \+8,7 @@\n n 7\n n 8\n n 9\n\+extra\n n 10\n n 11\n n 12\n\(the rest/);
});

Deno.test("echoes are found after prompts, and not in lines that only end alike", () => {
  const typed = parseTranscript("t", new TextEncoder().encode("# run: x\n1 1\n3\n"));
  const output = "Bombs: 4\nAt? 1 1\nBombs: 3\nHow many? 3\n";
  deepEqual(findEchoes(typed, output), [output.indexOf("1 1"), output.length - 2]);
  equal(findEchoes(typed, "At? Bombs: 3\n"), undefined);
});

Deno.test("the diff, applied to the golden, gives the output", () => {
  const text = fc.array(fc.constantFrom("a", "b", "", "", ""), { maxLength: 12 }).map((lines) =>
    lines.map((line) => `${line}\n`).join("")
  );
  return forAll(fc.tuple(text, text), async ([golden, output]) => {
    const patch = (await report(golden, output)).replace(/^[^]*?(?=--- golden)/, "");
    // Empty lines at the end do not count, so the golden may be taken to have plenty.
    equal((applyPatch(golden + "\n".repeat(12), patch) || "").trimEnd(), output.trimEnd());
  }, 1000);
});

Deno.test("the mark is under the change after a flag, a skin tone or a wide sign", async () => {
  for (const [text, width] of [["🇨🇦", 2], ["👍🏽", 2], ["￥", 2], ["太é", 3]] as const) {
    const { report } = await checkReplay("# run: x", `${text} a\n`, {
      game: (_args, host) => host.write(`${text} b\n`),
    });
    equal(report.split("\n")[3], `${" ".repeat("  expected: ".length + width + 1)}^`);
  }
});

Deno.test("a game that crashes shows what it had printed, and its last input", async () => {
  const { report } = await checkReplay("# run: x\nAda\nBo\n", "", {
    async game(_args, host) {
      throw new Error(`no ${await host.ask("Name? ")}`);
    },
  });
  equal(report, 'transcript:2: after "Ada", the program crashed: no Ada\n  output: Name? Ada\n');
});

Deno.test("output that was cut at a buffer's end blames no input", () => {
  const typed = parseTranscript("a.txt", new TextEncoder().encode("# run: x\n5\n"));
  const printing = (length: number) => ({
    stdout: new TextEncoder().encode("Sides: 5\n".padEnd(length, ".")),
  });
  deepEqual(lastInput(typed, printing(4095)), { number: 2, text: "5" });
  equal(lastInput(typed, printing(4096)), undefined);
});
