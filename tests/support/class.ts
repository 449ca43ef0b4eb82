// Submissions of RPSLS, each made from the correct example by one change.

import type { Judgement } from "../../lib/judge/judgement.ts";
import type { SubmittedFile } from "../../lib/judge/file_kinds.ts";
import { readRubric } from "../../lib/judge/rubric.ts";
import { writeClassRecord } from "../../lib/marking/folder/class_record.ts";
import { judgementKey, storeJudgement, storeSources } from "../../lib/marking/folder/judged.ts";
import type { Verdict } from "../../lib/report/result.ts";
import { ROOT, type Sandbox } from "./system.ts";

export type Files = Record<string, string>;

const CHANGES = {
  "correct": ["", ""],
  "wrong winner": ["[SPOCK] = {ROCK, SCISSORS}", "[SPOCK] = {ROCK, PAPER}"],
  "never Spock": ["rand() % 5", "rand() % 4"],
  "streak from zero": ["streak + 1 : 1", "streak + 1 : 0"],
  "ties miscounted": ["counts[2], counts[1]", "counts[2], counts[1] + 1"],
  "a global": [
    "  int counts[3] = {0}, last",
    "  extern int counts[3];\n  int last",
    "int main",
    "int counts[3];\nint main",
  ],
  "renamed function": ["findWinner", "FindWinner"],
  "hangs": [
    "  if (human == computer) return 0;",
    "  for (volatile int i = 0; human == computer; i++) continue;",
  ],
  "floods": [
    'puts("Spock beats Rock and Scissors.");',
    'for (int i = 0; i < 1e7; i++) puts("again");',
  ],
  "does not build": ["return NAMES[item];", "return NAMES[item]"],
};

export type Fault = keyof typeof CHANGES;

/** The files of a submission, with each pair of `changes` as a text and what replaces it. */
export function changed(...changes: string[]): Files {
  const files: Files = {};
  for (const name of ["Makefile", "game.h", "game.c", "main.c"]) {
    files[name] = Deno.readTextFileSync(`${ROOT}/examples/class/correct/${name}`);
    for (let at = 0; at < changes.length; at += 2) {
      files[name] = files[name].replaceAll(changes[at], () => changes[at + 1]);
    }
  }
  return files;
}

export function submission(fault: Fault): Files {
  return changed(...CHANGES[fault]);
}

export function handIn(box: Sandbox, folder: string, files: Files) {
  for (const [name, text] of Object.entries(files)) box.write(`${folder}/${name}`, text);
}

export function asSubmitted(files: Files): SubmittedFile[] {
  return Object.entries(files)
    .map(([path, text]) => ({ path, bytes: new TextEncoder().encode(text), isExecutable: false }));
}

/** A result with these verdicts, in which every check shows what was `printed`. */
export function judgementOf(verdicts: Record<string, Verdict>, printed = "output"): Judgement {
  const details = [{ label: "Printed", text: printed, isVerbatim: true }, {
    label: "Adapter",
    text: "{setting}",
  }];
  const findings = Object.entries(verdicts)
    .map(([id, verdict]) => [id, { verdict, summary: `About ${id}.`, details }]);
  return { findings: Object.fromEntries(findings), remarks: [], isProvisional: false };
}

export interface Judged {
  judgement: Judgement;
  files?: Files;
  /** More of their entry in class.json. Each attempt needs no more than its `submittedAt`. */
  student?: { attempts?: object[]; [more: string]: unknown };
}

/**
 * A folder of marks that nobody had to judge. The checks are `build` and `winner`, for 10 and 80
 * points, and Style has 10 for the marker. `more` goes into the scheme, as `due` does.
 */
export function storeClass(out: string, students: Record<string, Judged>, more: object = {}) {
  const checks = [{ id: "build", title: "It builds" }, { id: "winner", title: "It is fair" }];
  const rubric = readRubric(undefined, { build: 10, winner: 80, Style: 10 }, ["build", "winner"]);
  const enrolled = Object.entries(students).map(([id, { judgement, files = {}, student }]) => {
    const attempts = (student?.attempts ?? [{}]).map((each, at) => ({ id: `${at}`, ...each }));
    const enrolment = { key: id, name: id, id, ...student, attempts };
    storeJudgement(out, id, { key: judgementKey("", enrolment, attempts.length, {}), judgement });
    storeSources(out, id, { files: asSubmitted(files) });
    return enrolment;
  });
  writeClassRecord(out, {
    version: 2,
    assignment: "game",
    layout: "plain",
    settings: { zone: "UTC" },
    scheme: { title: "Game", checks, rubric, late: [10], zone: "UTC", ...more },
    judgeHash: "",
    fileHashes: {},
    students: enrolled,
    warnings: [],
    notes: {},
    shownAnswers: {},
  });
}
