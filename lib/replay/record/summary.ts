// Says what a new recording checks, and what it does not.

import { allOf, count, printable } from "../../core/text.ts";
import { WILDCARD } from "../compare/wildcard.ts";
import type { Capture } from "../run/capture.ts";
import { rowsOf } from "../transcript/screens.ts";
import { WHOLE_FOLDER } from "../transcript/settings.ts";
import { CACHE_FOLDER } from "./common_files.ts";
import { goneCharacters, hasStyles } from "./golden_kind.ts";
import type { Proposal } from "./proposal.ts";

const MOST_FILES_NAMED = 8;

function named(paths: readonly string[]): string {
  const more = paths.length - MOST_FILES_NAMED;
  return allOf(more > 1 ? [...paths.slice(0, MOST_FILES_NAMED), `${more} more`] : paths);
}

/** Such as `3 of 40 rows`, for those that hold a wildcard. */
export function wildcardShare({ script, shown }: Proposal): string | undefined {
  const lines = (script.golden ? rowsOf(shown) : shown.split("\n")).filter(Boolean);
  const loose = lines.filter((line) => line.includes(WILDCARD)).length;
  return loose > 0
    ? `${loose} of ${count(lines.length, script.golden ? "row" : "line")}`
    : undefined;
}

/** `unchosen` are the files that were written, and that `--compare` passed over. */
export function describeChecks(
  proposal: Proposal,
  capture: Capture,
  unchosen: readonly string[],
): string[] {
  const { script: { golden, compare = [], except = [] }, shown, files } = proposal;
  const isWhole = compare.includes(WHOLE_FOLDER);
  const written = [...files.keys()];
  const checked = [
    golden
      ? count(capture.screens.length, "screen") + (hasStyles(capture) ? " with colours" : "")
      : shown.trim() === ""
      ? "that nothing is printed"
      : "the text",
    "the exit status",
    ...written.length > 0
      ? [`${written.length > 1 ? "the files" : "the file"} ${named(written)}`]
      : isWhole
      ? [`that no ${except.length > 0 ? "other " : ""}file is written`]
      : [],
  ];
  const share = wildcardShare(proposal);
  const partial = written.filter((path) => files.get(path)?.includes(WILDCARD));
  const changing = [
    ...share ? [`[..] in ${share}`] : [],
    ...partial.length > 0 ? [`[..] in ${named(partial)}`] : [],
    ...except.filter((path) => path !== CACHE_FOLDER),
  ];
  const unchecked = [
    ...changing.length > 0 ? [`what changes from run to run (${named(changing)})`] : [],
    ...except.includes(CACHE_FOLDER) ? [CACHE_FOLDER] : [],
    ...unchosen.length > 0 ? [named(unchosen)] : [],
    ...!golden && hasStyles(capture) ? ["colours (--screens would)"] : [],
    ...golden === "screens" && goneCharacters(capture) > 0 ? ["text between the screens"] : [],
    isWhole || unchosen.length > 0 ? "files outside its folder" : "other files",
  ];
  const last = unchecked.pop();
  return [
    `It checks ${allOf(checked)}.`,
    `It does not check ${unchecked.length > 0 ? `${unchecked.join(", ")}, or ` : ""}${last}.`,
  ].map(printable);
}
