import { findDifference } from "../../../lib/replay/compare/compare.ts";
import { revisedGolden } from "../../../lib/replay/compare/update.ts";
import { fitsPattern } from "../../../lib/replay/compare/wildcard.ts";
import { deepEqual, equal, ok } from "../../support/assert.ts";
import { fc, forAll } from "../../support/property.ts";

const bytes = (text: string) => new TextEncoder().encode(text);
const lineOf = (golden: string, output: string, strict = false) =>
  findDifference(bytes(golden), bytes(output), strict)?.line;

function updated(golden: string, output: string) {
  return new TextDecoder().decode(
    revisedGolden(bytes(output), findDifference(bytes(golden), bytes(output), false)!).golden,
  );
}

Deno.test("endings, a byte order mark, last spaces and last empty lines differ only under --strict", () => {
  for (
    const golden of [
      "a\r\nb\r\n",
      "\ufeffa\nb\n",
      "a  \nb\n",
      "a\nb",
      "a\nb\n\n \n",
      "[..]\nb[..]\n",
    ]
  ) {
    equal(lineOf(golden, "a\nb\n"), undefined);
    ok(lineOf(golden, "a\nb\n", true));
  }
});

Deno.test("anything else is a difference, at its line", () => {
  deepEqual(
    [" a\nb", "a\n\nb", "a\nb\t", "a", "a\nb\nc", "[..]"].map((golden) => lineOf(golden, "a\nb\n")),
    [1, 2, 2, 2, 3, 2],
  );
  equal(findDifference(Uint8Array.of(0xe8), Uint8Array.of(0xe9), false)?.line, 1);
});

Deno.test("a last wildcard also fits nothing after a space", () => {
  equal(lineOf("Name: [..]\n", "Name: \n"), undefined);
});

Deno.test("[..] fits what a regular expression would", () => {
  const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 9 });
  return forAll(fc.tuple(from("a", "b", "[..]", "[..]"), from("a", "b")), ([pattern, line]) => {
    equal(
      fitsPattern(pattern, line),
      new RegExp(`^${pattern.replaceAll("[..]", ".*")}$`).test(line),
    );
  }, 5000);
});

Deno.test("patterns that make a matcher backtrack for ever get an answer", () => {
  const line = "a".repeat(1_000_000);
  equal(fitsPattern(`${"[..]a".repeat(1000)}[..]b[..]`, line), false);
  equal(fitsPattern(`[..]${"a".repeat(100_000)}b${"a".repeat(100_000)}[..]`, line), false);
});

Deno.test("an update keeps the [..] lines that still match, though lines moved", () => {
  equal(
    updated("seed [..]\r\ntook [..] ms\r\nend [..]", "new\nseed 7\ntook long\nend 1\n"),
    "new\nseed [..]\ntook long\nend [..]\n",
  );
});

Deno.test("[..] does not stand for a line that is missing", () => {
  deepEqual([lineOf("a\n[..]\n", "a\n"), lineOf("[..]", ""), lineOf("a\n[..]\n", "a\n\n")], [
    2,
    1,
    undefined,
  ]);
});

Deno.test("an update keeps [..] on the line that it stood for", () => {
  equal(updated("old\n[..]\nend\n", "new\nrandom\nend\n"), "new\n[..]\nend\n");
});

Deno.test("an update keeps thousands of [..] lines when all around them has changed", () => {
  const text = (time: string, other: string) =>
    Array.from({ length: 5000 }, (_, n) => `t ${time} x ${n}\n${other} ${n}\n`).join("");
  ok(updated(text("[..]", "old"), `top\n${text("7", "new")}`) === `top\n${text("[..]", "new")}`);
});
