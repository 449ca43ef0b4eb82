// Says what a new recording checks, and what it does not.

import { allOf, count, printable } from "../../core/text.ts";
import { WILDCARD } from "../compare/wildcard.ts";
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
export function wildcardShare({ common }: Proposal): string | undefined {
  const rows = common.screens.flatMap(rowsOf).filter(Boolean);
  const loose = rows.filter((row) => row.includes(WILDCARD)).length;
  return loose > 0 ? `${loose} of ${count(rows.length, "row")}` : undefined;
}

/** `unchosen` are the files that were written, and that `--compare` passed over. */
export function describeChecks(proposal: Proposal, unchosen: readonly string[]): string[] {
  const { script: { golden, compare = [], except = [] }, common } = proposal;
  const isWhole = compare.includes(WHOLE_FOLDER);
  const written = [...common.files.keys()];
  const checked = [
    golden
      ? count(common.screens.length, "screen") + (hasStyles(common) ? " with colours" : "")
      : "the text",
    "the exit status",
    written.length > 0
      ? `${written.length > 1 ? "the files" : "the file"} ${named(written)}`
      : isWhole && `that no ${except.length > 0 ? "other " : ""}file is written`,
  ].filter((part) => part !== false);
  const partial = written.filter((path) => common.files.get(path)?.includes(WILDCARD));
  const loose = [wildcardShare(proposal) ?? [], partial].flat();
  const changing = [
    ...loose.length > 0 ? [`[..] in ${named(loose)}`] : [],
    ...except.filter((path) => path !== CACHE_FOLDER),
  ];
  const unchecked = [
    changing.length > 0 && `what changes from run to run (${named(changing)})`,
    except.includes(CACHE_FOLDER) && CACHE_FOLDER,
    unchosen.length > 0 && named(unchosen),
    !golden && hasStyles(common) && "colours (--screens would)",
    golden === "screens" && (goneCharacters(common) > 0 || wildcardShare(proposal)) &&
    "text between the screens",
    written.length > 0 && "permissions",
  ].filter(Boolean).map((part) => `${part}, `).join("");
  const rest = isWhole || unchosen.length > 0 ? "files outside its folder" : "other files";
  return [
    `It checks ${allOf(checked)}.`,
    `It does not check ${unchecked && `${unchecked}or `}${rest}.`,
  ].map(printable);
}
