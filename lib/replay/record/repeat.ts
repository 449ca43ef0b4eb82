// Finds the simplest transcript that repeats a recorded session, by replaying it.

import { WILDCARD } from "../compare/wildcard.ts";
import { findFailure } from "../failure.ts";
import type { ReplayFailure } from "../result.ts";
import { type Capture, runOf } from "../run/capture.ts";
import { withoutNumbers } from "../run/wait.ts";
import { isExcepted } from "../run/written_files.ts";
import { goldenPathOf } from "../transcript/files.ts";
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

export interface Recorded
  extends
    ScriptWithPasswords,
    Pick<Recording, "hasTimer" | "hasInterrupted" | "isExact" | "seeksPasswords"> {
  readonly capture: Capture;
  /** The files that were written, and that `--compare` passed over. */
  readonly unchosen: readonly string[];
}

export interface Repetition extends ScriptWithPasswords {
  /** There is none if the first run that counts hung, or the like. */
  readonly proposal?: Proposal;
  readonly failure?: ReplayFailure;
}

function withCues(script: DrivenScript, change: (cue: Cue) => Partial<Cue>): DrivenScript {
  const cues = script.cues?.entries().map(([at, cue]) => [at, { ...cue, ...change(cue) }] as const);
  return { ...script, cues: new Map(cues) };
}

function someCue({ cues }: DrivenScript, test: (cue: Cue) => unknown): boolean {
  return cues?.values().some(test) ?? false;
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

export async function repeat(
  path: string,
  recorded: Recorded,
  play: (session: ScriptWithPasswords) => Promise<Capture>,
): Promise<Repetition> {
  let { script, passwords, capture } = recorded;
  const isPinned = script.pin !== undefined && !capture.limits?.().length;

  /** A number in the awaited text may be one that no other run shows. */
  async function replay(): Promise<Capture> {
    const run = await play({ script, passwords });
    if (run.fault?.kind !== "not shown" || !/\d/.test(run.fault.text)) return run;
    script = withCues(script, withoutAwaitedNumbers);
    return await play({ script, passwords });
  }

  function proposalFor(runs: readonly Capture[]): Proposal {
    const isCued = someCue(script, (cue) => cue.isAtOnce || cue.waits.length > 0);
    return propose(runs, script, { mayMove: recorded.hasTimer || isCued, isPinned });
  }

  // The live session is no golden if a replay can't give its inputs as they came, or if it may show
  // a password from before that was known. One that was typed ahead is noticed only in a replay.
  for (let isUsable = recorded.isExact && passwords.size === 0; !isUsable && !capture.fault;) {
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
    const tried = await play({ script: untimed, passwords });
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
