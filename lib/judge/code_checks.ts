// The checks that are read from a submission's build, and not from playing it.

import { quote } from "../core/text.ts";
import type { Candidate } from "./build/candidate.ts";
import { type Check, type Detail, type Finding, finding } from "../report/result.ts";
import { languageOf } from "./file_kinds.ts";
import {
  defines,
  hasMain,
  type LinkSymbol,
  missingFunctions,
  type ObjectFile,
  plainName,
} from "./languages/native/objects.ts";

const MOST_LISTED = 30;
/** Sections that a running program can write to. `.data.rel.ro` is locked once it has loaded. */
const WRITABLE = /^(\*COM\*|\.[lst]?(data|bss)\b(?!\.rel\.ro))/;
/** A function's own `static`, and what the compiler adds, have names that no global can have. */
const GLOBAL_NAME = /^(?!__|std::)[\p{L}_$][\p{L}\d_$:]*$/u;

function list(label: string, lines: readonly string[]): Detail {
  const more = lines.length > MOST_LISTED ? ["..."] : [];
  return { label, text: [...lines.slice(0, MOST_LISTED), ...more].join("\n"), isVerbatim: true };
}

function judgeFunctions(units: readonly ObjectFile[], names: readonly string[]): Finding {
  const missing = missingFunctions(units, names);
  if (missing.length === 0) return finding("pass", `It defines ${names.join(", ")}.`);
  const own = units.flatMap((unit) => unit.defined)
    .filter((symbol) => symbol.section.startsWith(".text") && /^(?!__|std::)\w/.test(symbol.name))
    .map(plainName);
  const loosely = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const lines = missing.map((name) => {
    const near = own.find((other) => loosely(other) === loosely(name));
    return near ? `${name} (there is ${quote(near)}, but the name must be exact)` : name;
  });
  return finding(
    "fail",
    `It does not define ${missing.join(", ")}.`,
    {
      label: "Rule",
      text: `The program must have these functions: ${names.join(", ")}.`,
    },
    list("Missing", lines),
    list("Defined", [...new Set(own)]),
  );
}

function judgeFiles(units: readonly ObjectFile[], names: readonly string[]): Finding {
  const main = units.find(hasMain) ?? units[0];
  const rule = {
    label: "Rule",
    text: names.length > 0
      ? `${names.join(", ")} must be compiled in another file than main.`
      : "The program must be compiled from at least two source files.",
  };
  if (units.length === 1) {
    return finding("fail", `The whole program is compiled as one file, ${main.path}.`, rule);
  }
  const beside = names.filter((name) => defines(main, name));
  return beside.length > 0
    ? finding("fail", `${main.path} holds ${beside.join(", ")} as well as main.`, rule)
    : finding("pass", `It is linked from ${units.map(({ path }) => path).join(", ")}.`);
}

function judgeGlobals(units: readonly ObjectFile[]): Finding {
  const found = units.flatMap((unit) =>
    unit.defined.filter(({ name, section }) => WRITABLE.test(section) && GLOBAL_NAME.test(name))
      .map((symbol): [LinkSymbol, ObjectFile] => [symbol, unit])
  );
  if (found.length === 0) return finding("pass", "Nothing outside a function can be changed.");
  const names = [...new Set(found.map(([{ name }]) => name))];
  const some = names.slice(0, 5).join(", ") + (names.length > 5 ? " and more" : "");
  const where = list(
    "Found",
    found.map(([{ name }, { path }]) => `${name} in ${path}`),
  );
  if (found.every(([, { path }]) => languageOf(path) !== "c")) {
    return finding(
      "unread",
      `Only in C does the section tell whether these are constants: ${some}.`,
      where,
    );
  }
  const hasPointers = found.some(([{ section }]) => section.startsWith(".data.rel"));
  return finding(
    "fail",
    `It has ${names.length === 1 ? "a global variable" : "global variables"}: ${some}.`,
    {
      label: "Rule",
      text: "Outside its functions, the program may have constants but no variables.",
    },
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
    judge: async (candidate) => judgeFunctions(await candidate.objects(), names),
  };
}

/** `apartFromMain` are the functions that must be in another file than `main`. */
export function separateFiles(apartFromMain: readonly string[] = []): Check<Candidate> {
  return {
    id: "separate-files",
    title: "It is compiled from separate files",
    judge: async (candidate) => judgeFiles(await candidate.objects(), apartFromMain),
  };
}

/** For an assignment that asks for two source files only of the part that is in assembly. */
export const SEPARATE_FILES_IN_ASSEMBLY: Check<Candidate> = {
  ...separateFiles(),
  async judge(candidate) {
    const found = judgeFiles(await candidate.objects(), []);
    const { forArm, sources } = candidate.project.tree;
    const isOneFile = forArm && sources.filter(({ language }) => language === "arm").length === 1;
    if (found.verdict === "pass" || isOneFile) return found;
    const why = forArm ? "It has other sources too" : "Two files are asked for only in ARMv8";
    return finding("unread", `${found.summary} ${why}, so the marker decides.`);
  },
};

export const NO_GLOBALS: Check<Candidate> = {
  id: "no-globals",
  title: "It has no global variables",
  judge: async (candidate) => judgeGlobals(await candidate.objects()),
};
