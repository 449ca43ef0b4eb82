// The checks that are read from a submission's build, and not from playing it.

import { quote } from "../core/text.ts";
import { type Check, type Detail, type Finding, finding } from "../report/result.ts";
import { type Candidate, Unjudgeable } from "./build/candidate.ts";
import type { Unit } from "./languages/language.ts";

const MOST_LISTED = 30;

function list(label: string, lines: readonly string[]): Detail {
  const more = lines.length > MOST_LISTED ? ["..."] : [];
  return { label, text: [...lines.slice(0, MOST_LISTED), ...more].join("\n"), isVerbatim: true };
}

function rule(text: string): Detail {
  return { label: "Rule", text };
}

function functionsOf({ path, functions }: Unit): readonly string[] {
  if (functions) return functions;
  throw new Unjudgeable(`The functions of ${path} cannot be read in its language.`);
}

function judgeFunctions(units: readonly Unit[], names: readonly string[]): Finding {
  const own = units.flatMap(functionsOf);
  const missing = names.filter((name) => !own.includes(name));
  if (missing.length === 0) return finding("pass", `It defines ${names.join(", ")}.`);
  const loosely = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const lines = missing.map((name) => {
    const near = own.find((other) => loosely(other) === loosely(name));
    return near ? `${name} (there is ${quote(near)}, but the name must be exact)` : name;
  });
  const summary = `It does not define ${missing.join(", ")}.`;
  const asked = rule(`The program must have these functions: ${names.join(", ")}.`);
  return finding(
    "fail",
    summary,
    asked,
    list("Missing", lines),
    list("Defined", [...new Set(own)]),
  );
}

function judgeFiles(units: readonly Unit[], names: readonly string[]): Finding {
  const main = units.find(({ holdsStart }) => holdsStart);
  const asked = rule(
    names.length > 0
      ? `${names.join(", ")} must be compiled in another file than main.`
      : "The program must be compiled from at least two source files.",
  );
  if (units.length === 1) {
    return finding("fail", `All of its own code is compiled as one file, ${units[0].path}.`, asked);
  }
  const beside = names.filter((name) => main && functionsOf(main).includes(name));
  return main && beside.length > 0
    ? finding("fail", `${main.path} holds ${beside.join(", ")} as well as main.`, asked)
    : finding("pass", `It is made from ${units.map(({ path }) => path).join(", ")}.`);
}

function judgeGlobals(units: readonly Unit[]): Finding {
  const found = units.flatMap(({ path, globals }) => {
    if (!globals) throw new Unjudgeable("Only compiled C or assembly can be read for this.");
    return globals.map((variable) => ({ ...variable, path }));
  });
  if (found.length === 0) return finding("pass", "Nothing outside a function can be changed.");
  const names = [...new Set(found.map(({ name }) => name))];
  const some = names.slice(0, 5).join(", ") + (names.length > 5 ? " and more" : "");
  const where = list("Found", found.map(({ name, path }) => `${name} in ${path}`));
  if (!found.some(({ isCertain }) => isCertain)) {
    const summary = `Only in C does the section tell whether these are constants: ${some}.`;
    return finding("unread", summary, where);
  }
  const hasPointers = found.some(({ holdsPointers }) => holdsPointers);
  return finding(
    "fail",
    `It has ${names.length === 1 ? "a global variable" : "global variables"}: ${some}.`,
    rule("Outside its functions, the program may have constants but no variables."),
    where,
    {
      label: "Expected",
      text: "Move each one into a function and pass it on, or make it const." +
        (hasPointers ? " A constant table of strings is written const char *const names[]." : ""),
    },
  );
}

export const BUILDS: Check<Candidate> = {
  id: "build",
  title: "It builds",
  judge: async (candidate) => (await candidate.build()).finding,
};

export function definesFunctions(names: readonly string[]): Check<Candidate> {
  return {
    id: "functions",
    title: "It defines the functions that the assignment names",
    judge: async (candidate) => judgeFunctions(await candidate.units(), names),
  };
}

/** `apartFromMain` are the functions that must be in another file than `main`. */
export function separateFiles(apartFromMain: readonly string[] = []): Check<Candidate> {
  return {
    id: "separate-files",
    title: "It is compiled from separate files",
    judge: async (candidate) => judgeFiles(await candidate.units(), apartFromMain),
  };
}

/** For an assignment that asks for two source files only of the part that is in assembly. */
export const SEPARATE_FILES_IN_ASSEMBLY: Check<Candidate> = {
  ...separateFiles(),
  async judge(candidate) {
    const found = judgeFiles(await candidate.units(), []);
    const { language, sources } = candidate.project.tree;
    const forArm = language.compiler?.isForArm;
    const isOneFile = forArm &&
      sources.filter((source) => source.language === language).length === 1;
    if (found.verdict === "pass" || isOneFile) return found;
    const why = forArm ? "It has other sources too" : "Two files are asked for only in ARMv8";
    return finding("unread", `${found.summary} ${why}, so the marker decides.`);
  },
};

export const NO_GLOBALS: Check<Candidate> = {
  id: "no-globals",
  title: "It has no global variables",
  judge: async (candidate) => judgeGlobals(await candidate.units()),
};

export const CODE_CHECK_IDS: readonly string[] = [
  BUILDS,
  definesFunctions([]),
  separateFiles(),
  NO_GLOBALS,
].map(({ id }) => id);
