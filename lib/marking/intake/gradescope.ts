// Who made each submission of a Gradescope export, and when.

import { causeOf } from "../../core/errors.ts";
import { recordOf, v } from "../../core/schema.ts";
import { MB } from "../../hosts/files.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";

export const METADATA = "submission_metadata.yml";
const MOST_MB = 256;
/** Parsing YAML takes some sixty times its size in memory. */
const MOST_PARSED_MB = 8;
const NEWLINE = 10;

const TEXT = v.optional(v.string());
const SUBMISSIONS = recordOf(v.object({
  ":submitters": v.optional(v.array(v.object({ ":name": TEXT, ":sid": TEXT, ":email": TEXT })), []),
  ":created_at": TEXT,
}));

export const MEMBER = v.object({ name: v.string(), siteId: TEXT, login: TEXT });

/** One person of a group. */
export type Member = v.InferOutput<typeof MEMBER>;

export interface Submitted {
  readonly people: readonly Member[];
  readonly time?: string;
}

/** Nearly all of the file is results and history, which are passed over line by line. */
function withoutResults(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  const kept: string[] = [];
  let [size, isKept] = [0, true];
  for (let start = 0, end; start < bytes.length; start = end) {
    end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    const head = decoder.decode(bytes.subarray(start, Math.min(end, start + 20)));
    if (/^\S|^ {2}["']?:\w/.test(head)) isKept = /^\S|:(submitters|created_at)\b/.test(head);
    if (!isKept) continue;
    if ((size += end - start) > MOST_PARSED_MB * MB) {
      throw new Error(`its names and times are over ${MOST_PARSED_MB} MB`);
    }
    kept.push(decoder.decode(bytes.subarray(start, end)));
  }
  return kept.join("");
}

/** By the name of the submission's folder. */
export async function readMetadata(file: TreeEntry): Promise<Map<string, Submitted>> {
  try {
    if (file.size > MOST_MB * MB) throw new Error(`it is over ${MOST_MB} MB`);
    const { parse } = await import("npm:yaml@2.9.1");
    // With this schema every value stays text, so an id keeps its zeros.
    const text = withoutResults(await file.read());
    const lenience = { logLevel: "error", maxAliasCount: -1, uniqueKeys: false } as const;
    const parsed = parse(text, { schema: "failsafe", ...lenience });
    const entries = Object.entries(v.parse(SUBMISSIONS, parsed ?? {}));
    return new Map(entries.map(([folder, entry]) => [folder, {
      people: entry[":submitters"].map((each) => ({
        name: each[":name"] ?? "",
        siteId: each[":sid"] || undefined,
        login: each[":email"] || undefined,
      })),
      time: entry[":created_at"],
    }]));
  } catch (error) {
    throw new Error(`${METADATA} cannot be read (${causeOf(error).split("\n")[0]})`);
  }
}
