// Finds the simplest transcript that repeats a recorded session, by replaying it.

import { WILDCARD } from "../compare/wildcard.ts";
import { findFailure } from "../failure.ts";
import type { ReplayFailure, Run } from "../result.ts";
import { withoutNumbers } from "../run/wait.ts";
import { goldenPathOf } from "../transcript/files.ts";
import { isNewKeyName } from "../transcript/keys.ts";
import { ROW } from "../transcript/screens.ts";
import type { Cue } from "../transcript/settings.ts";
import type { Transcript } from "../transcript/transcript.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { commonGolden } from "./moving_parts.ts";
import type { Recording } from "./recording.ts";
import { transcriptOf } from "./save.ts";

/** Proposed wildcards stand once this many runs in a row have fitted them. */
const RUNS_TO_CONFIRM = 3;
const MOST_RUNS = 12;

export interface Recorded extends Pick<Recording, "hasTimer" | "hasInterrupted" | "isExact"> {
  readonly script: DrivenScript;
  readonly run: Run;
  /** The session as a golden of screens would hold it. */
  readonly screens: Uint8Array;
}

export interface Repetition {
  readonly script: DrivenScript;
  readonly golden: Uint8Array;
  readonly failure?: ReplayFailure;
  /** How many rows have wildcards, if a golden of screens was proposed. */
  readonly movingRows?: { readonly count: number; readonly of: number };
}

function withCues(script: DrivenScript, change: (cue: Cue) => Partial<Cue>): DrivenScript {
  const cues = script.cues!.entries().map(([at, cue]) => [at, { ...cue, ...change(cue) }] as const);
  return { ...script, cues: new Map(cues) };
}

function someCue({ cues }: DrivenScript, test: (cue: Cue) => unknown): boolean {
  return cues!.values().some(test);
}

/** Scripts with less in them that may give the same result, simplest first. */
function simplerScripts({ script, hasTimer, hasInterrupted }: Recorded): DrivenScript[] {
  if (hasInterrupted) return [];
  const untimed = withCues(script, () => ({ afterMs: undefined }));
  const needsFormat3 = hasTimer || script.golden === "screens" ||
    someCue(script, ({ waits, isHidden }) => isHidden || waits.length > 0) ||
    script.inputs.some((input) => typeof input !== "string" && input.keys.some(isNewKeyName));
  return [
    ...needsFormat3 ? [] : [{ ...untimed, format: 2 } as const],
    ...someCue(script, ({ afterMs }) => afterMs !== undefined) ? [untimed] : [],
  ];
}

export async function repeat(
  path: string,
  recorded: Recorded,
  play: (transcript: Transcript) => Promise<Run>,
): Promise<Repetition> {
  function judge(script: DrivenScript, run: Run, golden = run.stdout): Repetition & Run {
    const expected = { name: goldenPathOf(path), read: () => golden };
    const failure = findFailure(transcriptOf(path, script), run, expected, false);
    return { ...run, script, golden, failure };
  }

  async function attempt(script: DrivenScript, golden?: Uint8Array): Promise<Repetition & Run> {
    return judge(script, await play(transcriptOf(path, script)), golden);
  }

  /** A number in the awaited text may be one that no other run shows. */
  async function attemptLoosely(script: DrivenScript, golden?: Uint8Array): Promise<Repetition> {
    const first = await attempt(script, golden);
    if (first.fault?.kind !== "not shown" || !/\d/.test(first.fault.text)) return first;
    const loosen = ({ waits }: Cue): Partial<Cue> => ({
      waits: waits.map(({ text }) => ({ text: withoutNumbers(text) })),
    });
    return await attempt(withCues(script, loosen), golden);
  }

  async function withWildcards(script: DrivenScript): Promise<Repetition | undefined> {
    const decoder = new TextDecoder();
    const runs = [decoder.decode(recorded.screens)];
    let golden = runs[0];
    for (let fitted = 0, tries = 1;; tries++) {
      const tried = await attempt(
        { ...script, golden: "screens" },
        new TextEncoder().encode(golden),
      );
      fitted = tried.failure ? 0 : fitted + 1;
      if (tried.fault) return undefined;
      if (fitted === RUNS_TO_CONFIRM || tries === MOST_RUNS) {
        const rows = golden.split("\n").filter((line) => line.startsWith(ROW));
        const count = rows.filter((row) => row.includes(WILDCARD)).length;
        return { ...tried, movingRows: { count, of: rows.length } };
      }
      runs.push(decoder.decode(tried.stdout));
      const common = tried.failure ? commonGolden(runs) : golden;
      if (common === undefined) return undefined;
      golden = common;
    }
  }

  let { script, run: { stdout: golden } } = recorded;
  if (recorded.run.fault) return judge(script, recorded.run);
  if (!recorded.isExact) {
    const first = await attemptLoosely(script);
    if (first.failure) return { ...first, golden };
    ({ script, golden } = first);
  }
  for (const simpler of simplerScripts({ ...recorded, script })) {
    const tried = await attempt(simpler, golden);
    if (!tried.failure) return tried;
  }
  const whole = await attemptLoosely(script, golden);
  const mayMove = recorded.hasTimer || script.golden === "screens" ||
    someCue(script, ({ waits }) => waits.length > 0);
  if (whole.failure?.kind !== "difference" || !mayMove) return whole;
  return await withWildcards(whole.script) ?? whole;
}
