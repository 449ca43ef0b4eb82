// decisions/NAME.json, one for each student, and decisions/class/ for the answers that hold for all.

import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { inspect, isPresent } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { Answers } from "../../report/questions.ts";
import {
  CLASS_DECISIONS,
  type ClassDecisions,
  DECISIONS,
  type Decisions,
} from "../grading/decisions.ts";
import { writeOutput } from "./output.ts";

const LARGEST_ANSWERS_MB = 16;

/** A name as it is compared, whatever its letter case and however its accents are stored. */
export function caseless(name: string): string {
  return name.normalize().toLowerCase();
}

/** The entries of a folder that have one ending, each found by a student's id in any letter case. */
export class StudentFiles {
  readonly #paths: Map<string, string[]>;

  constructor(readonly folder: string, readonly ending: string) {
    // Notepad adds .txt to a name, and such a file must not be passed over in silence.
    const isListed = (name: string): boolean =>
      !name.startsWith(".") && name.toLowerCase().replace(/\.txt$/, "").endsWith(ending);
    const names = inspect(folder)?.isDirectory ? readdirSync(folder).sort().filter(isListed) : [];
    this.#paths = Map.groupBy(names.map((name) => join(folder, name)), caseless);
  }

  /** Where a student's entry is, or would be. The exact name wins, even if it was made since. */
  pathOf(id: string): string {
    const exact = join(this.folder, id + this.ending);
    return [exact, ...this.#paths.get(caseless(exact)) ?? []].find(isPresent) ?? exact;
  }

  /** The entries that belong to none of these ids. */
  otherThan(ids: readonly string[]): string[] {
    const claimed = new Set(ids.map((id) => this.pathOf(id)));
    return [...this.#paths.values()].flat().filter((path) => !claimed.has(path));
  }
}

export function decisionFiles(out: string): StudentFiles {
  return new StudentFiles(join(out, "decisions"), ".json");
}

/** A file that cannot be read gives its error, which holds up only the grades that rest on it. */
export function orError<Value>(read: () => Value): Value | UserError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export function readDecisions(path: string): Decisions {
  return inspect(path) ? readJsonFile(path, "file", DECISIONS) : {};
}

/** A file's new name outlasts a power cut only once its folder is synced too. */
export function writeDecisions(path: string, decisions: Decisions | ClassDecisions): void {
  writeOutput(path, `${JSON.stringify({ version: 1, ...decisions }, null, 2)}\n`);
  for (const each of Deno.build.os === "windows" ? [] : [dirname(path), dirname(dirname(path))]) {
    using folder = Deno.openSync(each);
    folder.syncSync();
  }
}

function classPath(out: string, name: string): string {
  return join(out, "decisions", "class", `${name}.json`);
}

function readClassFile(path: string): ClassDecisions {
  return inspect(path) ? readJsonFile(path, "file", CLASS_DECISIONS, LARGEST_ANSWERS_MB) : {};
}

/** The later of two answers to one question wins. */
export function joinAnswers(earlier: Answers, later: Answers): Answers {
  const joined = (["answers", "phrases"] as const)
    .map((name) => [name, { ...earlier[name], ...later[name] }] as const);
  return Object.fromEntries(joined.filter(([, entries]) => Object.keys(entries).length > 0));
}

/** What phrases.json and answers.json hold together. */
export function readAnswers(out: string): Answers {
  return ["phrases", "answers"].map((name) => readClassFile(classPath(out, name)))
    .reduce(joinAnswers);
}

/** With no answer, the question is open again. */
export function writeAnswer(out: string, key: string, answer?: boolean): void {
  const path = classPath(out, "answers");
  const before = readClassFile(path);
  const answers = new Map(Object.entries(before.answers ?? {}));
  if (answer === undefined) answers.delete(key);
  else answers.set(key, answer);
  writeDecisions(path, { ...before, answers: Object.fromEntries(answers) });
}
