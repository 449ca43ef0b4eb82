// Proposes a golden that fits several runs of a recorded session, and the settings that go with it.

import { type Capture, screensOf } from "../run/capture.ts";
import { isExcepted } from "../run/written_files.ts";
import { type GoldenKind, WHOLE_FOLDER } from "../transcript/settings.ts";
import type { DrivenScript } from "../transcript/write.ts";
import { commonFiles } from "./common_files.ts";
import { commonScreens, isEmptied } from "./moving_parts.ts";

export interface Proposal {
  readonly script: DrivenScript;
  /** The golden, up to its files. */
  readonly shown: string;
  /** The section of each compared file, by its path. */
  readonly files: ReadonlyMap<string, string>;
  /** Whether wildcards cover so much that a broken program would pass. */
  readonly isEmptied: boolean;
}

export interface ProposalOptions {
  /** Whether runs may differ through their timing, so that only screens can be compared. */
  readonly mayMove: boolean;
  /** Whether the pin reaches the program, so that no clock in a file moves by itself. */
  readonly isPinned: boolean;
}

/** What a run showed, in the pieces of a golden of that kind. */
export function shownBy(capture: Capture, kind: GoldenKind): readonly string[] {
  return kind === "text"
    ? [new TextDecoder("utf-8", { ignoreBOM: true }).decode(capture.text)]
    : screensOf(capture, kind);
}

export function goldenOf({ script, shown, files }: Proposal): Uint8Array {
  const pieces = [shown, ...files.values()];
  const isOpen = (at: number): boolean => at === pieces.length - 1 && script.golden === undefined;
  return new TextEncoder().encode(
    pieces.map((text, at) => isOpen(at) || /^$|\n$/.test(text) ? text : `${text}\n`).join(""),
  );
}

/** Where the runs can't be reconciled, it proposes the first, so that a comparison shows why. */
function proposeShown(
  runs: readonly Capture[],
  kind: GoldenKind,
  mayMove: boolean,
): { kind: GoldenKind; pieces: readonly string[] } {
  const versionsOf = (kind: GoldenKind): (readonly string[])[] =>
    runs.map((run) => shownBy(run, kind));
  const [first, ...others] = versionsOf(kind);
  const isSteady = others.every((pieces) => pieces.join("") === first.join(""));
  const common = !isSteady && (mayMove || kind !== "text") && commonScreens(versionsOf("screens"));
  return common ? { kind: "screens", pieces: common } : { kind, pieces: first };
}

function proposeFiles(
  runs: readonly Capture[],
  { compare = [] }: DrivenScript,
  isPinned: boolean,
): Pick<Proposal, "files"> & Pick<DrivenScript, "compare" | "except"> {
  const { sections, leftOut } = commonFiles(runs.map(({ files }) => files), isPinned);
  if (!compare.includes(WHOLE_FOLDER)) {
    // The user chose these, so none is left out.
    return { files: new Map([...runs[0].files, ...sections]), compare };
  }
  // A pattern for random names may also fit a file that is always there.
  const named = sections.keys().filter((path) => isExcepted(path, leftOut));
  return { files: sections, compare: [...compare, ...named], except: leftOut };
}

export function propose(
  runs: readonly Capture[],
  script: DrivenScript,
  { mayMove, isPinned }: ProposalOptions,
): Proposal {
  const { kind, pieces } = proposeShown(runs, script.golden ?? "text", mayMove);
  const { files, ...compared } = proposeFiles(runs, script, isPinned);
  return {
    script: { ...script, ...compared, golden: kind === "text" ? undefined : kind },
    shown: pieces.join(""),
    files,
    isEmptied: isEmptied(pieces, shownBy(runs[0], kind)),
  };
}
