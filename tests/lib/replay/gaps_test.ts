import { findDifferenceAroundGaps } from "../../../lib/replay/compare/gaps.ts";
import { revisedGolden } from "../../../lib/replay/compare/update.ts";
import { escapeWildcards } from "../../../lib/replay/compare/wildcard.ts";
import { unifiedDiff } from "../../../lib/replay/explain/diff.ts";
import { painter } from "../../../lib/tui/style.ts";
import { deepEqual, equal, ok } from "../../support/assert.ts";
import { fc, forAll } from "../../support/property.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const differ = (golden: string, output: string) =>
  findDifferenceAroundGaps(bytes(golden), bytes(output));
const linesFrom = (...lines: string[]) =>
  fc.string({ unit: fc.constantFrom(...lines.map((line) => `${line}\n`)), maxLength: 7 });
const pairs = fc.tuple(
  linesFrom("aaaa", "aaab", "c", "aa[..]", "[...]", "[...]"),
  linesFrom("aaaa", "aaab", "c"),
);

function updated(golden: string, output: string) {
  const revision = revisedGolden(bytes(output), differ(golden, output)!);
  return [new TextDecoder().decode(revision.golden), ...revision.lost];
}

Deno.test("[...] fits what a regular expression would", () =>
  forAll(pairs, ([golden, output]) => {
    const pattern = golden.replaceAll("[...]\n", "(.*\n)*").replaceAll("[..]", ".*");
    equal(!differ(golden, output), new RegExp(`^${pattern}$`).test(output));
  }, 1000));

Deno.test("an updated golden always matches its output", () =>
  forAll(pairs, ([golden, output]) => {
    if (differ(golden, output)) {
      equal(differ(updated(golden, output)[0] as string, output), undefined);
    }
  }, 1000));

Deno.test("a difference beyond a gap is found at the line that is most like it", () => {
  const difference = differ(
    "top\n[...]\nTotal: 42\n[...]\nend\n",
    "top\n1\n2\nTotal: 43\n3\nend\n",
  )!;
  deepEqual(unifiedDiff(difference, "g", painter(false)).slice(2), [
    "@@ -3,1 +4,1 @@",
    "-Total: 42",
    "+Total: 43",
    "(the rest is not shown)",
  ]);
});

Deno.test("an update keeps gaps, and tells of the wildcards that it cannot keep", () => {
  deepEqual(
    updated("old\n[...]\nTotal: 42\nin [..] s\n[...]\n", "new\n1\n2\nTotal: 43\nin 5 s\n3\n"),
    ["new\n[...]\nTotal: 43\nin [..] s\n[...]\n"],
  );
  deepEqual(updated("[...]\nWon\n[...]\n", "1\nLost\n"), ["1\nLost\n", 1, 3]);
  deepEqual(updated("a\ntook [..] ms\n", "a\ntook long\n"), ["a\ntook long\n", 2]);
});

Deno.test("an update keeps a wildcard however far its line has moved", () => {
  for (const amount of [201, 50_000]) {
    const added = Array.from({ length: amount }, (_, n) => `new ${n}\n`).join("");
    ok(updated("took [..] ms\n", `${added}took 7 ms\n`)[0] === `${added}took [..] ms\n`);
  }
});

Deno.test("output that looks like a wildcard matches only itself", () => {
  equal(escapeWildcards("[..] a [...]\n[...]\n[\\..]"), "[\\..] a [...]\n[\\...]\n[\\\\..]");
  const text = fc.string({
    unit: fc.constantFrom("[", "..", ".", "]", "\\", "[..]", "[...]", "x\n"),
  });
  return forAll(fc.tuple(text, text), ([a, b]) => {
    const [golden, output] = [a, b].map((each) => escapeWildcards(each));
    equal(!differ(golden, output), a.trimEnd() === b.trimEnd());
  }, 1000);
});

Deno.test("an update keeps a wildcard in a text that is too long to line up", () => {
  const text = (end: string, took: string) =>
    `${end}\n${"x\n".repeat(250_000)}took ${took} ms\n${end}\n`;
  ok(updated(text("old", "[..]"), text("new", "7"))[0] === text("new", "[..]"));
});
