// decisions/NAME.json, one for each student, and decisions/class/phrases.json for all of them.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../core/errors.ts";
import { inspect, isPresent } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { Meanings } from "../../report/phrases.ts";
import { CLASS_DECISIONS, DECISIONS, type Decisions } from "../grading/decisions.ts";

/** The JSON files of a folder, each found by a student's name in any letter case. */
export class StudentFiles {
  readonly #paths = new Map<string, string[]>();
  readonly #unclaimed = new Set<string>();

  constructor(readonly folder: string) {
    const names = isPresent(folder) ? readdirSync(folder).sort() : [];
    for (const name of names.filter((name) => /^[^.].*\.json$/is.test(name))) {
      const path = join(folder, name);
      this.#paths.getOrInsert(name.normalize().toLowerCase(), []).push(path);
      this.#unclaimed.add(path);
    }
  }

  /** Of several files that differ only in case, the exact one. */
  find(name: string): string | undefined {
    const paths = this.#paths.get(`${name}.json`.normalize().toLowerCase()) ?? [];
    const path = paths.find((each) => each === join(this.folder, `${name}.json`)) ?? paths.at(0);
    if (path) this.#unclaimed.delete(path);
    return path;
  }

  /** The files that `find` has not given to anyone. */
  unclaimed(): string[] {
    return [...this.#unclaimed];
  }
}

export function decisionFiles(out: string): StudentFiles {
  return new StudentFiles(join(out, "decisions"));
}

export function phrasesPath(out: string): string {
  return join(out, "decisions", "class", "phrases.json");
}

/** A file that cannot be read gives its error, which holds up only the grades that rest on it. */
function orError<Value>(read: () => Value): Value | UserError {
  try {
    return read();
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
}

export function readDecisions(files: StudentFiles, folder: string): Decisions | UserError {
  const path = files.find(folder);
  return orError(() => path ? readJsonFile(path, "file", DECISIONS) : {});
}

export function readMeanings(out: string): Meanings | UserError {
  const path = phrasesPath(out);
  return orError(() => inspect(path) && readJsonFile(path, "file", CLASS_DECISIONS).phrases) ?? {};
}
