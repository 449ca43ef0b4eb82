// Proposes a golden that fits several runs of a recorded session, and the settings that go with it.

import { type Capture, runOf, screensOf } from "../run/capture.ts";
import { isExcepted } from "../run/written_files.ts";
import { WHOLE_FOLDER } from "../transcript/settings.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { commonFiles } from "./common_files.ts";
import { commonScreens, isEmptied } from "./moving_parts.ts";

export interface Proposal {
  readonly script: DrivenScript;
  /** The first run, with wildcards where the others differed. */
  readonly common: Capture;
  /** Whether wildcards cover so much that a broken program would pass. */
  readonly isEmptied: boolean;
}

export interface ProposalOptions {
  /** Whether runs may differ through their timing, so that only screens can be compared. */
  readonly mayMove: boolean;
  /** Whether the pin reaches the program, so that no clock in a file moves by itself. */
  readonly isPinned: boolean;
}

export function goldenOf({ script, common }: Proposal): Uint8Array {
  return runOf(common, script.golden).stdout;
}

/** What a run showed, as a golden of that script would hold it. */
export function shownBy(run: Capture, { golden }: DrivenScript): string {
  return new TextDecoder().decode(runOf({ ...run, files: new Map() }, golden).stdout);
}

/** Where the runs can't be reconciled, it proposes the first, so that a comparison shows why. */
export function propose(
  runs: readonly Capture[],
  script: DrivenScript,
  { mayMove, isPinned }: ProposalOptions,
): Proposal {
  const [[first], { compare = [] }] = [runs, script];
  const moves = new Set(runs.map((run) => shownBy(run, script))).size > 1;
  const screens = moves && (mayMove || script.golden)
    ? commonScreens(runs.map((run) => screensOf(run, "screens")))
    : undefined;
  const { sections, leftOut } = commonFiles(runs.map(({ files }) => files), isPinned);
  // Of files that the user chose, none is left out.
  const isWhole = compare.includes(WHOLE_FOLDER);
  const except = isWhole ? leftOut : [];
  // A pattern for random names may also fit a file that is always there.
  const named = sections.keys().filter((path) => isExcepted(path, except));
  const files = new Map([...isWhole ? [] : first.files, ...sections]);
  return {
    script: {
      ...script,
      compare: [...compare, ...named],
      except,
      golden: screens ? "screens" : script.golden,
    },
    common: { ...first, files, screens: screens ?? first.screens },
    isEmptied: screens !== undefined && isEmptied(screens, first.screens),
  };
}
