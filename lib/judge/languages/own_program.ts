// Importing a script runs it. So that a provided start can call a student's functions, the
// statements that make up the student's own program are taken out, and the rest stays.

import type { Source, SourceTree } from "./language.ts";
import { anyOf, QUOTED } from "./syntax.ts";

/** How a language's statements look, outside any function. */
export interface Statements {
  /** One that only defines or imports something. */
  readonly definition: RegExp;
  /** Reading, printing or exiting. */
  readonly talk: RegExp;
  /** The function that prints, where it starts an indented line. */
  readonly innerPrint: RegExp;
  /** A function that takes the same arguments, and does nothing. */
  readonly silent: string;
}

const WORD = /[\w$]+/g;
const BRACKET_OR_START = /[([{]|[)\]}]|^(?!(?:else|elif|except|finally|catch)\b)[\w@$]/gm;
const DEFINED = /(?<=\b(?:def|class|function) +)[\w$]+|(?<![\w$])[\w$]+(?= *=[^=])/;
const ASSIGNED = /^[ \t]*(?:for )?([\w$ ,{}[\]]+?)(?:=(?!=)| in )/gm;

/** Where each outermost statement starts, in code whose strings and comments are blank. */
function statementStarts(code: string): number[] {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(BRACKET_OR_START)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth === 0) starts.push(index);
  }
  return starts;
}

/** Which statements talk, call a function that does, or use what one of these has set. */
function talking(statements: readonly string[], { definition, talk }: Statements): boolean[] {
  const functions = new Set<string>();
  const variables = new Set<string>();
  const talks = (code: string): boolean =>
    talk.test(code) ||
    (code.match(/(?<![\w$])[\w$]+(?= *\()/g) ?? []).some((name) => functions.has(name));
  // A function may call one that is defined after it.
  for (let known = -1; known < functions.size;) {
    known = functions.size;
    for (const code of statements.filter((code) => definition.test(code) && talks(code))) {
      functions.add(DEFINED.exec(code)?.[0] ?? "");
    }
  }
  return statements.map((code) => {
    if (definition.test(code)) return false;
    if (!talks(code) && !code.match(WORD)?.some((word) => variables.has(word))) return false;
    for (const [, names] of code.matchAll(ASSIGNED)) {
      names.replace(/\b(const|let|var)\b/, "").match(WORD)?.forEach((name) => variables.add(name));
    }
    return true;
  });
}

/** The text of a student's script, with every line where it was. */
export function withoutOwnProgram(
  text: string,
  { language }: Source,
  { entry, parts }: SourceTree,
  syntax: Statements,
): string {
  if (!entry?.isProvided) return text;
  const code = text.replace(anyOf(language.comments, QUOTED), ({ length }) => " ".repeat(length));
  const starts = statementStarts(code);
  const split = (whole: string): string[] => starts.map((at, n) => whole.slice(at, starts[n + 1]));
  const statements = split(code);
  // A start that names nothing of a script imports it in order to run it.
  const named = new Set(
    parts.flatMap((part) => part.isProvided && part.bareCode.match(WORD) || []),
  );
  const isCalled = (each: string): boolean =>
    syntax.definition.test(each) && named.has(DEFINED.exec(each)?.[0] ?? "");
  if (!statements.some(isCalled)) return text;
  // A loop that prints as it goes may fill a table that the functions need, so it stays, in silence.
  const silenced = (each: string, n: number): string =>
    syntax.definition.test(statements[n]) ? each : each.replace(syntax.innerPrint, syntax.silent);
  const isOut = talking(statements.map(silenced), syntax);
  const kept = split(text).map((each, n) =>
    isOut[n] ? each.replace(/[^\n]/g, "") : silenced(each, n)
  );
  return text.slice(0, starts[0]) + kept.join("");
}
