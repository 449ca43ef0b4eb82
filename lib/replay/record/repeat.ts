// Finds the simplest transcript that repeats a recorded session, by replaying it.

import { WILDCARD } from "../compare/wildcard.ts";
import { findFailure } from "../failure.ts";
import type { ReplayFailure } from "../result.ts";
import { type Capture, runOf } from "../run/capture.ts";
import type { SessionOptions } from "../run/driven_session.ts";
import { withoutNumbers } from "../run/wait.ts";
import { isExcepted } from "../run/written_files.ts";
import { goldenPathOf } from "../transcript/files.ts";
import { rowsOf } from "../transcript/screens.ts";
import type { Cue } from "../transcript/settings.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { chooseScreens } from "./golden_kind.ts";
import { hidePasswords, type ScriptWithPasswords } from "./passwords.ts";
import { goldenOf, type Proposal, propose, shownBy } from "./proposal.ts";
import type { Recording } from "./recording.ts";
import { transcriptOf } from "./save.ts";

/** Once runs have differed, a golden stands when this many in a row have fitted it. */
const RUNS_TO_CONFIRM = 3;
const MOST_RUNS = 12;

export interface Recorded extends
  ScriptWithPasswords,
  Pick<
    Recording,
    "hasTimer" | "hasInterrupted" | "hasPrintedLate" | "isExact" | "seeksPasswords"
  > {
  readonly capture: Capture;
  /** The files that were written, and that `--compare` passed over. */
  readonly unchosen: readonly string[];
}

export interface Repetition extends ScriptWithPasswords {
  /** There is none if the first run that counts hung, or the like. */
  readonly proposal?: Proposal;
  readonly failure?: ReplayFailure;
}

type Play = (script: DrivenScript, options: SessionOptions) => Promise<Capture>;

function withCues(script: DrivenScript, change: (cue: Cue) => Partial<Cue>): DrivenScript {
  const cues = script.cues?.entries().map(([at, cue]) => [at, { ...cue, ...change(cue) }] as const);
  return { ...script, cues: new Map(cues) };
}

function someCue({ cues }: DrivenScript, test: (cue: Cue) => unknown): boolean {
  return cues?.values().some(test) ?? false;
}

/** Whether a cue gives its input before the program is seen to ask. */
function overridesRest(cue: Cue | undefined): boolean {
  return cue !== undefined && (cue.isAtOnce === true || cue.waits.length > 0);
}

/**
 * A key that came while the program was only slow has a cue, by which a replay would take its screen
 * at no fixed moment. So those cues go, if without them it rests at every input and ends the same.
 */
async function withoutNeedlessCues(recorded: Recorded, play: Play): Promise<DrivenScript> {
  const { script, passwords, capture, hasPrintedLate } = recorded;
  if (capture.fault || hasPrintedLate || !someCue(script, overridesRest)) return script;
  const plain = withCues(script, () => ({ waits: [], isAtOnce: false }));
  const tried = await play(plain, { passwords, mustRest: true });
  const lastScreen = ({ screens }: Capture): string =>
    withoutNumbers(rowsOf(screens.at(-1) ?? "").join("\n"));
  // A recording that was stopped while the program worked has no last screen to go by.
  const wasCutShort = overridesRest(script.cues?.get(script.inputs.length));
  const endsTheSame = wasCutShort || lastScreen(tried) === lastScreen(capture);
  return !tried.fault && endsTheSame ? plain : script;
}

/** A wait that was all numbers goes, since a wildcard alone would wait for nothing. */
function withoutAwaitedNumbers({ waits, isAtOnce }: Cue): Partial<Cue> {
  const loose = waits.map(({ text }) => ({ text: withoutNumbers(text) }))
    .filter(({ text }) => text !== WILDCARD);
  return { waits: loose, isAtOnce: isAtOnce || loose.length < waits.length };
}

/** How a run differs from a proposed golden, if it does. */
function failureOf(path: string, proposal: Proposal, capture: Capture): ReplayFailure | undefined {
  const { script } = proposal;
  const files = capture.files.entries().filter(([name]) =>
    script.compare?.includes(name) || !isExcepted(name, script.except ?? [])
  );
  const run = runOf({ ...capture, files: new Map(files) }, script.golden);
  const golden = { name: goldenPathOf(path), read: () => goldenOf(proposal) };
  return findFailure(transcriptOf(path, script), run, golden, false);
}

export async function repeat(path: string, recorded: Recorded, play: Play): Promise<Repetition> {
  let { passwords, capture } = recorded;
  let script = await withoutNeedlessCues(recorded, play);
  const isExact = recorded.isExact && script === recorded.script;
  const isPinned = script.pin !== undefined && !capture.limits?.().length;

  /** A number in the awaited text may be one that no other run shows. */
  async function replay(): Promise<Capture> {
    const run = await play(script, { passwords });
    if (run.fault?.kind !== "not shown" || !/\d/.test(run.fault.text)) return run;
    script = withCues(script, withoutAwaitedNumbers);
    return await play(script, { passwords });
  }

  function proposalFor(runs: readonly Capture[]): Proposal {
    const mayMove = recorded.hasTimer || someCue(script, overridesRest);
    return propose(runs, script, { mayMove, isPinned });
  }

  // The live session is no golden if a replay can't give its inputs as they came, or if it may show
  // a password from before that was known. One that was typed ahead is noticed only in a replay.
  for (let isUsable = isExact && passwords.size === 0; !isUsable && !capture.fault;) {
    const known = passwords.size;
    capture = await replay();
    const fields = recorded.seeksPasswords ? capture.fields : [];
    ({ script, passwords } = hidePasswords(path, { script, passwords }, fields));
    isUsable = passwords.size === known;
  }
  if (capture.fault) {
    return { script, passwords, failure: failureOf(path, proposalFor([capture]), capture) };
  }
  script = { ...script, golden: chooseScreens(capture, script.golden !== undefined) };

  if (!recorded.hasInterrupted && someCue(script, ({ afterMs }) => afterMs !== undefined)) {
    const untimed = withCues(script, () => ({ afterMs: undefined }));
    const tried = await play(untimed, { passwords });
    const isSame = shownBy(tried, script) === shownBy(capture, script);
    if (isSame && !tried.fault) [script, capture] = [untimed, tried];
  }

  const runs = [capture];
  for (let needed = 1;;) {
    const run = await replay();
    let proposal = proposalFor(runs);
    let failure = failureOf(path, proposal, run);
    runs.push(run);
    needed = failure ? RUNS_TO_CONFIRM : needed - 1;
    if (failure?.kind === "difference" && runs.length <= MOST_RUNS) {
      proposal = proposalFor(runs);
      failure = failureOf(path, proposal, run);
    }
    if (failure || needed === 0 || proposal.isEmptied) {
      return { script: proposal.script, passwords, proposal, failure };
    }
  }
}
