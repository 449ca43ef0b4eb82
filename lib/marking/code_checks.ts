// Holds a program's objects against what the assignment asks of the code.

import { quote } from "../core/text.ts";
import type { Brief, Demand } from "./assignment.ts";
import { type Detail, type Outcome, outcome } from "./judgement.ts";
import { languageOf } from "./file_kinds.ts";
import { defines, hasMain, plainName, type Symbol, type Unit } from "./build/objects.ts";

const MOST_LISTED = 30;
/** Sections that a running program can write to. `.data.rel.ro` is locked once it has loaded. */
const WRITABLE = /^(\*COM\*|\.[lst]?(data|bss)\b(?!\.rel\.ro))/;
/** A function's own `static`, and what the compiler adds, have names that no global can have. */
const GLOBAL_NAME = /^(?!__|std::)[\p{L}_$][\p{L}\d_$:]*$/u;

function list(label: string, lines: readonly string[]): Detail {
  const more = lines.length > MOST_LISTED ? ["..."] : [];
  return { label, text: [...lines.slice(0, MOST_LISTED), ...more].join("\n") };
}

export function missingFunctions(units: readonly Unit[], brief: Brief): string[] {
  return brief.functions.filter((name) => !units.some((unit) => defines(unit, name)));
}

function functions(units: readonly Unit[], brief: Brief): Outcome {
  const missing = missingFunctions(units, brief);
  if (missing.length === 0) return outcome("pass", `It defines ${brief.functions.join(", ")}.`);
  const own = units.flatMap((unit) => unit.defined)
    .filter((symbol) => symbol.section.startsWith(".text") && /^(?!__|std::)\w/.test(symbol.name))
    .map(plainName);
  const loosely = (name: string): string => name.toLowerCase().replaceAll("_", "");
  const lines = missing.map((name) => {
    const near = own.find((other) => loosely(other) === loosely(name));
    return near ? `${name} (there is ${quote(near)}, but the name must be exact)` : name;
  });
  return outcome(
    "fail",
    `It does not define ${missing.join(", ")}.`,
    {
      label: "Rule",
      text: `The program must have these functions: ${brief.functions.join(", ")}.`,
    },
    list("Missing", lines),
    list("Defined", [...new Set(own)]),
  );
}

function separateFiles(units: readonly Unit[], brief: Brief): Outcome {
  const main = units.find(hasMain) ?? units[0];
  const rule = {
    label: "Rule",
    text: brief.apartFromMain
      ? `${brief.functions.join(", ")} must be compiled in another file than main.`
      : "The program must be compiled from at least two source files.",
  };
  if (units.length === 1) {
    return outcome("fail", `The whole program is compiled as one file, ${main.path}.`, rule);
  }
  const beside = brief.apartFromMain ? brief.functions.filter((name) => defines(main, name)) : [];
  return beside.length > 0
    ? outcome("fail", `${main.path} holds ${beside.join(", ")} as well as main.`, rule)
    : outcome("pass", `It is linked from ${units.map(({ path }) => path).join(", ")}.`);
}

function noGlobals(units: readonly Unit[]): Outcome {
  const found = units.flatMap((unit) =>
    unit.defined.filter(({ name, section }) => WRITABLE.test(section) && GLOBAL_NAME.test(name))
      .map((symbol): [Symbol, Unit] => [symbol, unit])
  );
  if (found.length === 0) return outcome("pass", "Nothing outside a function can be changed.");
  const names = [...new Set(found.map(([{ name }]) => name))];
  const some = names.slice(0, 5).join(", ") + (names.length > 5 ? " and more" : "");
  const where = list(
    "Found",
    found.map(([{ name, section }, { path }]) => `${name} in ${path} (${section})`),
  );
  if (found.every(([, { path }]) => languageOf(path) !== "c")) {
    return outcome(
      "unread",
      `Only in C does the section tell whether these are constants: ${some}.`,
      where,
    );
  }
  const hasPointers = found.some(([{ section }]) => section.startsWith(".data.rel"));
  return outcome(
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

const JUDGES: Readonly<Record<Demand, (units: readonly Unit[], brief: Brief) => Outcome>> = {
  "functions": functions,
  "separate-files": separateFiles,
  "no-globals": noGlobals,
};

/** Each unit's path is that of its source. */
export function judgeDemands(units: readonly Unit[], brief: Brief): Record<string, Outcome> {
  return Object.fromEntries(brief.demands.map((id) => [id, JUDGES[id](units, brief)]));
}
