// Keeps hidden tests, and the data and settings that tell of them, from students.

import { posix } from "node:path";
import { isObject } from "../../../core/schema.ts";
import type { Finding, Verdict } from "../../../report/result.ts";
import { isMakefile, stemOf, type SubmittedFile } from "../../file_kinds.ts";
import type { Judgement } from "../../judgement.ts";
import { isCode, LANGUAGES } from "../../languages/all.ts";
import type { RubricFile } from "../../rubric.ts";
import { settingsShownBy } from "../answer_key.ts";
import type { Test } from "../test.ts";
import type { Definition } from "./definition.ts";

/** The paths of tests and of provided data that hide them. A lone `secret.txt` may be a game's. */
export const HIDDEN_PATH = /(?<![a-z])(hidden|private|secret([^/]*\/|[\W_]*\d))/i;

/** All that a test tells the program. */
function textOf({ inputs, args, compare, stdin = "" }: Test): string {
  const piped = new TextDecoder().decode(Uint8Array.fromBase64(stdin));
  return [...inputs, ...args, ...compare, piped].join("\n");
}

function hasWord(text: string, word: string): boolean {
  return new RegExp(`(?<![\\p{L}\\d_])${RegExp.escape(word)}(?![\\p{L}\\d_])`, "u").test(text);
}

/** A program may add the ending to a name that it is given. */
function mayName(text: string, path: string): boolean {
  const stem = stemOf(path);
  return hasWord(text, posix.basename(path)) || (/\p{L}{2}/u.test(stem) && hasWord(text, stem));
}

/** Whether the model's answer to a test is the same without these provided files. */
export type IsSameWithout = (test: Test, paths: readonly string[]) => Promise<boolean>;

/** Those of the files without which the model answers one of the tests differently. */
async function neededBy(
  tests: readonly Test[],
  paths: readonly string[],
  isSameWithout: IsSameWithout,
): Promise<string[]> {
  const needed: string[] = [];
  async function search(test: Test, some: readonly string[]): Promise<void> {
    if (some.length === 0 || await isSameWithout(test, some)) return;
    if (some.length === 1) return void needed.push(some[0]);
    await search(test, some.slice(0, some.length / 2));
    await search(test, some.slice(some.length / 2));
  }
  for (const test of tests) await search(test, paths.filter((path) => !needed.includes(path)));
  return needed;
}

/**
 * The provided data that is not handed out: what hidden tests name or need, and no shown test does.
 * With no model to try, a series such as `level1.txt` is hidden, but for the shown tests' numbers.
 */
export async function hiddenProvided(
  tests: readonly Test[],
  provided: readonly SubmittedFile[],
  isSameWithout?: IsSameWithout,
): Promise<string[]> {
  const { hidden = [], shown = [] } = Object.groupBy(
    tests,
    ({ isHidden }) => isHidden ? "hidden" : "shown",
  );
  if (hidden.length === 0) return [];
  const [inHidden, inShown] = [hidden, shown].map((some) => some.map(textOf).join("\n"));
  const data = provided.map(({ path }) => path).filter(isData)
    .filter((path) => !hasWord(inShown, posix.basename(path)));
  const isNamed = (path: string): boolean => mayName(inHidden, path) || HIDDEN_PATH.test(path);
  if (!isSameWithout) {
    const unnumbered = (path: string): string => path.replace(/\d+/g, "0");
    const series = Map.groupBy(provided, ({ path }) => unnumbered(path));
    const isInSeries = (path: string): boolean => series.get(unnumbered(path))!.length > 1;
    const isShownNumber = (path: string): boolean =>
      path.match(/\d+/g)!.every((number) => hasWord(inShown, number) && !hasWord(inHidden, number));
    return data.filter((path) =>
      !mayName(inShown, path) && (isNamed(path) || isInSeries(path) && !isShownNumber(path))
    );
  }
  const forShown = await neededBy(shown, data, isSameWithout);
  const rest = data.filter((path) => !forShown.includes(path));
  const forHidden = await neededBy(hidden, rest.filter((path) => !isNamed(path)), isSameWithout);
  return rest.filter((path) => isNamed(path) || forHidden.includes(path));
}

function isData(path: string): boolean {
  return !isCode(path) && !isMakefile(path) &&
    !LANGUAGES.some(({ libraries }) => libraries?.test(path));
}

/**
 * Where shown and hidden tests share data, the shown ones keep only the files that one of them
 * names, or without which the model's `outcomeOf` one of them is another.
 */
export async function withoutHiddenData<T extends Test>(
  tests: readonly T[],
  outcomeOf: (test: Test) => Promise<string>,
): Promise<T[]> {
  const secret = new Set(tests.flatMap((test) => test.isHidden ? Object.values(test.files) : []));
  const without = (test: T, contents: ReadonlySet<string>): T => ({
    ...test,
    files: Object.fromEntries(Object.entries(test.files).filter(([, each]) => !contents.has(each))),
  });
  for (const test of tests.filter(({ isHidden }) => !isHidden)) {
    const text = textOf(test);
    for (const [path, content] of Object.entries(test.files)) {
      if (hasWord(text, posix.basename(path))) secret.delete(content);
    }
    const doubtful = Object.values(test.files).filter((content) => secret.has(content));
    if (doubtful.length === 0) continue;
    const outcome = await outcomeOf(test);
    const isSameWithout = async (contents: ReadonlySet<string>): Promise<boolean> =>
      await outcomeOf(without(test, contents)) === outcome;
    if (await isSameWithout(secret)) continue;
    const spare = new Set<string>();
    for (const content of doubtful) {
      if (await isSameWithout(new Set([...spare, content]))) spare.add(content);
      else secret.delete(content);
    }
  }
  return tests.map((test) => test.isHidden ? test : without(test, secret));
}

function withoutChecks(rubric: RubricFile, ids: readonly string[]): RubricFile | undefined {
  const isKept = ([name]: [string, unknown]): boolean =>
    !ids.includes(name.normalize().toLowerCase());
  const rows = Object.entries(rubric).flatMap(([name, row]): [string, RubricFile[string]][] => {
    if (!isObject(row)) return isKept([name, row]) ? [[name, row]] : [];
    const parts = Object.entries(row).filter(isKept);
    return parts.length > 0 ? [[name, Object.fromEntries(parts)]] : [];
  });
  return rows.length > 0 ? Object.fromEntries(rows) : undefined;
}

/** The assignment as students may know it. It may have no tests left. */
export function withoutHidden(whole: Definition): Definition {
  const hidden = whole.tests.filter(({ isHidden }) => isHidden).map(({ id }) => id.toLowerCase());
  if (hidden.length === 0) return whole;
  const shown = {
    ...whole,
    tests: whole.tests.filter(({ isHidden }) => !isHidden),
    provided: whole.provided?.filter(({ isHidden }) => !isHidden),
  };
  const { rubric } = whole.settings;
  const settings = {
    ...whole.settings,
    ...settingsShownBy(shown, whole),
    rubric: rubric && withoutChecks(rubric, hidden),
  };
  return { ...shown, settings };
}

const BY_HIDDEN_TESTS: Readonly<Record<Verdict, string>> = {
  pass: "The hidden tests show that this is right.",
  fail: "The hidden tests show that this is wrong.",
  unread: "The hidden tests leave this for a person to judge.",
  note: "The hidden tests give cause for a note.",
};

/**
 * One test's finding can quote another's output. So a shown test has its verdict from the `whole`
 * assignment, and all its words from a judgement that knew only the `shown` tests.
 */
export function inShownWords(whole: Judgement, shown: Judgement): Judgement {
  const findings = Object.entries(whole.findings).map(([id, finding]): [string, Finding] => {
    if (!Object.hasOwn(shown.findings, id)) return [id, finding];
    const [own, { verdict }] = [shown.findings[id], finding];
    if (own.verdict === verdict) return [id, own];
    const details = verdict === "pass" ? [] : own.details;
    return [id, { verdict, summary: BY_HIDDEN_TESTS[verdict], details }];
  });
  const isProvisional = whole.isProvisional || shown.isProvisional;
  return { ...shown, findings: Object.fromEntries(findings), isProvisional };
}
