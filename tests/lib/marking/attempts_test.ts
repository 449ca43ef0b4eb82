import { joinAttempts } from "../../../lib/marking/intake/attempts.ts";
import { deepEqual, equal, match } from "../../support/assert.ts";
import { asSubmitted, type Files } from "../../support/class.ts";

const MAIN = { "main.c": "int main() { return fee(); }" };
const FEE = { "fee.c": "int fee() { return 1; }" };
const NEW_FEE = "int fee() { return 2; }";
const DRIVER = { "run.py": "import fee, tax" };

/** A file called `.rar` stands for any that was left shut. */
function joined(attempts: Files[], provided: Files = {}) {
  const works = attempts.map(({ ".rar": shut, ...files }) => ({
    files: asSubmitted(files),
    remarks: shut === undefined ? [] : ["Not opened."],
  }));
  const starts = Object.keys(provided);
  const hints = { program: "a", functions: [], words: [], starts, logs: /^log/ };
  return joinAttempts(works, works.length, { hints, provided: asSubmitted(provided) });
}

const pathsOf = (files: readonly { path: string }[] = []) => files.map(({ path }) => path);

Deno.test("a later attempt that the program uses, or that holds no code, raises no doubt", () => {
  const whole = { ...MAIN, ...FEE };
  const cases: [Files[], Files?][] = [
    [[whole, { "output.txt": "Fee (in cents): 7" }]],
    [[whole, { Makefile: "a: main.c fee.c" }]],
    [[FEE, MAIN]],
    [[MAIN, FEE]],
    [[whole, { "fee.c": "int fee() { return tax(); }", "tax.c": "int tax() { return 2; }" }]],
    [[whole, { "fee_v2.c": NEW_FEE }, { "fee.c": NEW_FEE }]],
    [[whole, { "test_fee.c": "int main() { return fee() != 1; }" }]],
    [[{ "fee.py": "a = 1" }, { "tax.py": "b = 1" }], DRIVER],
    [[{ "fee.py": "a = 1", "tax.py": "b = 1" }, DRIVER], DRIVER],
  ];
  for (const [attempts, provided] of cases) {
    equal(joined(attempts, provided).layeringDoubt, undefined, JSON.stringify(attempts));
  }
});

Deno.test("code that may not run or was not read raises a doubt, even beside other code", () => {
  const cases: [Files[], RegExp][] = [
    [[{ ...MAIN, ".rar": "" }], /Attempt 2 may have more code.*Not opened/],
    [[{ ...MAIN, "fee.c.txt": "" }], /Attempt 2 may have more code.*"fee.c.txt"/],
    [[{ "answer.txt": NEW_FEE }], /Attempt 2 has no code.*"answer.txt"/],
    [[{ "fee_v2.c": NEW_FEE }, MAIN], /Attempt 2 brings "fee_v2.c"/],
    [[{ "old/fee.c": NEW_FEE }], /Attempt 2 brings "old.fee.c"/],
  ];
  for (const [later, doubt] of cases) {
    match(joined([{ ...MAIN, ...FEE }, ...later]).layeringDoubt ?? "", doubt);
  }
});

Deno.test("a whole program keeps the earlier data that it names, but no old log", () => {
  const reading = (name: string) => ({ "a.py": `open("${name}")` });
  const first = { ...reading(""), "rates.txt": "2", "log.txt": "" };
  deepEqual(pathsOf(joined([first, reading("rates.txt")]).files), ["a.py", "log.txt", "rates.txt"]);
  deepEqual(pathsOf(joined([first, reading("log.txt")]).files), ["a.py"]);
});

Deno.test("what a whole program leaves out is remembered through later attempts", () => {
  const demo = { "fee.c": `${NEW_FEE}\nint main() {}` };
  const { files, earlier } = joined([{ ...MAIN, ...FEE }, demo, demo]);
  deepEqual([pathsOf(files), pathsOf(earlier)], [["fee.c"], ["fee.c", "main.c"]]);
});
