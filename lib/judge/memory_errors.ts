// Finds the place and the cause of a crash, by playing its game again under the sanitizers.

import { joinWords } from "../core/words.ts";
import { MachineFault } from "../driver/machine_fault.ts";
import { describeTyped } from "../report/details.ts";
import { drivenProgram } from "./referee/driven_program.ts";
import { filesOf } from "./referee/folder.ts";
import { Play } from "./referee/play.ts";
import type { Check, Detail, Finding, Replayable, Result } from "../report/result.ts";
import type { Candidate } from "./build/candidate.ts";
import type { MemoryError } from "./languages/language.ts";

/** For a game that has no terminal of its own. No line of a report is wrapped in it. */
const TERMINAL = { columns: 1000, rows: 50 };
const CRASH = /crash|\bSIG[A-Z]+\b/;
const MOST_NOTED = 5;

interface Diagnosis {
  /** As in `main.c:12`. */
  readonly place: string;
  readonly sentence: string;
  readonly details: readonly Detail[];
}

/** The sanitizers change no verdict, so only the machine's own faults are worth passing on. */
function unlessMachineFault(error: unknown): undefined {
  if (error instanceof MachineFault) throw error;
  return undefined;
}

function diagnosisOf({ path, line, cause }: MemoryError, play: Play, of: Candidate): Diagnosis {
  const place = `${path}:${line}`;
  const source = of.project.tree.sources.find((each) => each.path === path);
  const code = source?.text.split("\n")[line - 1]?.trim().slice(0, 240);
  const when = play.inputs.length === 0
    ? "before anything is typed"
    : `after ${describeTyped(play.inputs.slice(-1))} is typed`;
  return {
    place,
    sentence: `At ${place} it ${cause}, ${when}.`,
    details: code ? [{ label: "Code", text: `${place}: ${code}`, isVerbatim: true }] : [],
  };
}

/** Undefined if the sanitizers cannot run, or see no error in this game. */
async function diagnose(game: Replayable, candidate: Candidate): Promise<Diagnosis | undefined> {
  const { inputs, pressed, stdin } = game;
  try {
    const sanitized = candidate.sanitized();
    const keyboard = { terminal: TERMINAL, pressesKeys: pressed !== undefined };
    // The build's folder stays in the report, where it tells the student's files from a library's.
    const runnable = { ...await sanitized.runnable(), builtIn: undefined };
    const program = drivenProgram(keyboard, runnable, candidate.lifetime);
    const bytes = stdin === undefined ? undefined : Uint8Array.fromBase64(stdin);
    const setup = { ...game, files: filesOf(game), stdin: bytes };
    const play = await Play.through(program, setup, inputs);
    const error = sanitized.project.tree.language.sanitizers?.readReport(
      play.last.stderr ?? play.last.printed,
      sanitized.project.folder.path,
    );
    return error && diagnosisOf(error, play, candidate);
  } catch (error) {
    return unlessMachineFault(error);
  }
}

/** Adds their places and causes to the crashes of one submission, and finds those that are silent. */
export class MemoryErrors {
  /** Several checks may rest on one game. */
  readonly #diagnoses = new Map<string, Promise<Diagnosis | undefined>>();
  readonly #placesTold = new Set<string>();

  constructor(private readonly candidate: Candidate) {}

  async explained<Found extends Finding>(found: Found): Promise<Found> {
    const diagnosis = await this.#diagnose(found);
    if (!diagnosis) return found;
    this.#placesTold.add(diagnosis.place);
    const details = [...found.details ?? [], ...diagnosis.details];
    return { ...found, summary: `${found.summary} ${diagnosis.sentence}`, details };
  }

  /** Runs the checks under the sanitizers, and notes each error that has not been told of. */
  async silent(checks: readonly Check<Candidate>[]): Promise<Result[]> {
    if (!this.candidate.project.tree.language.sanitizers) return [];
    const sanitized = this.candidate.sanitized();
    const findings: Finding[] = [];
    for (const check of checks) {
      const found = await Promise.try(() => check.judge(sanitized)).catch(unlessMachineFault);
      if (found) findings.push(found);
    }
    const notes: Result[] = [];
    for (const found of [...findings, ...sanitized.remarks]) {
      const diagnosis = await this.#diagnose(found);
      if (!diagnosis || this.#placesTold.has(diagnosis.place)) continue;
      this.#placesTold.add(diagnosis.place);
      const { game, typed } = found.evidence!;
      notes.push({
        id: "memory",
        title: "It keeps to its own memory",
        verdict: "note",
        summary: `${diagnosis.sentence} That can go unseen here, and crash on another machine.`,
        details: [
          { label: "Started", text: joinWords(game.args) },
          { label: "Typed", text: typed.length > 0 ? describeTyped(typed) : "" },
          ...diagnosis.details,
        ].filter(({ text }) => text),
      });
    }
    return notes.slice(0, MOST_NOTED);
  }

  #diagnose(found: Finding): Promise<Diagnosis | undefined> | undefined {
    const { sanitizers } = this.candidate.project.tree.language;
    if (!sanitizers || !found.evidence || !CRASH.test(found.summary)) return undefined;
    const { game } = found.evidence;
    return this.#diagnoses.getOrInsertComputed(
      JSON.stringify(game),
      () => diagnose(game, this.candidate),
    );
  }
}
