// How each course site names the parts of its download.

import { posix } from "node:path";
import { MB } from "../../hosts/files.ts";
import { isMakefile, stemOf } from "../../judge/file_kinds.ts";
import { isCode } from "../../judge/languages/all.ts";
import type { TreeEntry } from "../../judge/submission/entry.ts";
import { type Member, METADATA, readMetadata } from "./gradescope.ts";

/** One file or folder at the top of a download. Its texts are the groups of the layout's pattern. */
export interface Part {
  /** The whole name. */
  readonly given: string;
  /** Under the names that the student gave them. */
  readonly entries: readonly TreeEntry[];
  /** What the site knows the student by. */
  readonly id: string;
  readonly name?: string;
  readonly login?: string;
  /** All parts of one attempt have the same. */
  readonly time?: string;
  /** The student's own name for it, if it has one. */
  readonly file?: string;
  /** Canvas's word for late work, and its number for the file. */
  readonly late?: string;
  readonly attachment?: string;
  readonly isLate?: boolean;
  /** The path under which the site takes this student's feedback back. */
  readonly feedbackAs?: string;
  /** Who handed it in, where the download names each person. */
  readonly members?: readonly Member[];
}

/** The folder or archive whose top holds the students. */
export interface Download {
  readonly name: string;
  readonly entries: readonly TreeEntry[];
}

export interface Layout {
  readonly title: string;
  readonly pattern: RegExp;
  /** What the site adds, which is nobody's work. */
  readonly ownFile?: string;
  /** Its download has every attempt, and a later one may hold only the files that changed. */
  readonly hasEveryAttempt?: boolean;
  /** A further sign, where the pattern alone could be chance. */
  isFound?(download: Download): boolean;
  /** Adds what the names alone do not say. */
  complete?(parts: Part[], download: Download): Part[] | Promise<Part[]>;
}

const CANVAS =
  /^(?:(?<name>.*?)_)??(?:(?<late>LATE|late)_)?(?<id>\d+|anon_\w+?)_(?:(?<attachment>\d{3,})_|(?=(?:text|link)\.html$))(?<file>.+)$/s;
/** What Canvas adds to a name that the student has used before. */
const REPEAT = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.tar)?(\.[^.]*)?$)/i;

/** A file that cannot be read is reported later, with its student. */
async function textOf(entry?: TreeEntry): Promise<string> {
  if (entry?.kind !== "file" || entry.size > MB) return "";
  return await entry.read().then((bytes) => new TextDecoder().decode(bytes), () => "");
}

function renamed(part: Part, file: string): Part {
  const entries = part.entries.map((entry) => ({ ...entry, path: [file, ...entry.path.slice(1)] }));
  return { ...part, file, entries };
}

/** Takes Canvas's endings off one student's files, unless their code uses the name as it is. */
async function withoutRepeats(parts: Part[]): Promise<Part[]> {
  if (!parts.some(({ file }) => REPEAT.test(file!))) return parts;
  let code = "";
  for (const { file = "", entries } of parts) {
    if (!isMakefile(file.replace(REPEAT, "")) && !isCode(file)) continue;
    code += `${await textOf(entries[0])}\n`;
  }
  const uses = (name: string): boolean =>
    new RegExp(`(?<![\\w-])${RegExp.escape(stemOf(name))}(\\.\\w+)(?!\\w)`).test(code);
  const taken = new Set(parts.map(({ file }) => file));
  return parts.toSorted((a, b) => Number(b.attachment) - Number(a.attachment)).map((part) => {
    const first = part.file!.replace(REPEAT, "");
    if (taken.has(first) || (uses(part.file!) && !uses(first))) return part;
    taken.add(first);
    return renamed(part, first);
  });
}

/**
 * Canvas shows uploaded feedback under the name of the attachment that it is sent back to, so the
 * feedback takes the ending of the attachment that suits it best.
 */
function withFeedbackName(parts: Part[]): Part[] {
  const kinds = [/\.html?$/i, /\.zip$/i, { test: isCode }, /\.(txt|md)$/i];
  const best = kinds.flatMap((kind) =>
    parts.filter(({ attachment, file = "" }) => attachment && kind.test(file))
  ).at(0);
  const { given = "", file = "" } = best ?? {};
  const feedbackAs = best && `${given.slice(0, -file.length)}feedback${posix.extname(file)}`;
  return parts.map((part) => ({ ...part, feedbackAs }));
}

/** Blackboard's receipt for an attempt has the student's name, and each file's own. */
async function withReceipt(parts: Part[], title: string): Promise<Part[]> {
  const receipt = await textOf(parts.find(({ file }) => !file)?.entries[0]);
  const values = receipt.split("\n").map((line) => line.replace(/^.*?:/, "").trim());
  const [, name, id = parts[0].id.slice(title.length)] = /^(.*) \((.+)\)$/.exec(values[0]) ?? [];
  return parts.map((part) => {
    const time = part.time!.replace(/-(\d\d)-(\d\d)-(\d\d)$/, " $1:$2:$3");
    const known = { ...part, name, id, time };
    const own = values[values.lastIndexOf(part.given) - 1]?.split(/[/\\]/).at(-1);
    if (!part.file) return { ...known, entries: [] };
    return own ? renamed(known, own) : known;
  });
}

/** The start that all the texts share, up to its last underscore. */
function sharedTitle(texts: readonly string[]): string {
  let title = texts[0] ?? "";
  do title = title.replace(/[^_]*.$/s, ""); while (!texts.every((text) => text.startsWith(title)));
  return title;
}

async function inGroups(
  parts: Part[],
  keyOf: (part: Part) => string,
  complete: (group: Part[]) => Promise<Part[]>,
): Promise<Part[]> {
  return (await Array.fromAsync(Map.groupBy(parts, keyOf).values(), complete)).flat();
}

function metadataIn({ entries }: Download): TreeEntry | undefined {
  return entries.find(({ path }) => path.join("/") === METADATA);
}

/** The assignment's name, with which Classroom starts every repository's. */
function slugOf({ name }: Download): string | undefined {
  return /^(.+-)submissions$/.exec(name)?.[1];
}

export const LAYOUTS = {
  d2l: {
    title: "D2L Brightspace",
    pattern:
      /^(?<id>\d+-\d+) - (?:(?<login>(?:[a-z]|[A-Z]*\d)[\w.@]*) - (?=\S+ [^-]))?(?<name>.+?) ?- (?<time>[^-]*\b\d{4},? \d\d?[:_]?\d\d[^-]{0,6}?)(?: - (?<file>.+))?$/s,
    ownFile: "index.html",
    hasEveryAttempt: true,
  },
  canvas: {
    title: "Canvas",
    pattern: CANVAS,
    isFound({ entries }) {
      // The download is flat, and most ids have one name, unlike the 355 of `ada_355_2026_a1.c`.
      const found = entries.filter(({ path, kind }) => path.length === 1 && kind === "file")
        .map(({ path }) => CANVAS.exec(path[0])?.groups).filter((groups) => groups !== undefined);
      const [ids, names] = ["id", "name"].map((group) => new Set(found.map((each) => each[group])));
      return ids.size * 2 > names.size;
    },
    complete(parts) {
      const timed = parts.map((part) => {
        const isLate = part.late !== undefined || part.id.includes("LATE_");
        return { ...part, isLate, id: part.id.replace("LATE_", "") };
      });
      return inGroups(timed, ({ id }) => id, (own) => withoutRepeats(withFeedbackName(own)));
    },
  },
  moodle: {
    title: "Moodle",
    // The name and the id may be a group's. Those who are in no group share one that has no id.
    pattern: /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+(?:_(?<file>.+)?)?$/s,
    complete: (parts) =>
      parts.map((part) => ({
        ...part,
        feedbackAs: part.given.replace(/(_assignsubmission)_.*/s, "$1_file/feedback.html"),
      })),
  },
  blackboard: {
    title: "Blackboard",
    // Here the id still has the assignment's title before it, and both may hold underscores.
    pattern: /^(?<id>.+?_.+?)_attempt_(?<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?<file>.+))$/s,
    hasEveryAttempt: true,
    complete(parts) {
      const title = sharedTitle(parts.map(({ id }) => id));
      return inGroups(parts, ({ id, time }) => id + time, (group) => withReceipt(group, title));
    },
  },
  gradescope: {
    title: "Gradescope",
    pattern: /^(?<id>submission_\d+)$/,
    ownFile: METADATA,
    isFound: (download) => metadataIn(download) !== undefined,
    async complete(parts, download) {
      const file = metadataIn(download);
      if (!file) return parts;
      const metadata = await readMetadata(file);
      return parts.map((part) => {
        const submitted = metadata.get(part.id);
        if (!submitted) {
          throw new Error(`${METADATA} does not say whose ${part.id} is; export the class again`);
        }
        const { people, time } = submitted;
        // The folder's number changes when the student submits again.
        const ids = people.map(({ siteId, login, name }) => siteId ?? login ?? name);
        const name = people.map(({ name }) => name).join(" & ");
        const members = people.length > 0 ? people : undefined;
        return { ...part, id: ids.sort().join(" & ") || part.id, name, members, time };
      });
    },
  },
  classroom: {
    title: "GitHub Classroom",
    pattern: /^(?<id>[\w.]+-[\w.-]+)$/,
    isFound: (download) =>
      download.entries.every(({ path }) =>
        path[0] !== download.name && path[0].startsWith(slugOf(download) ?? "/")
      ),
    complete(parts, download) {
      const start = new RegExp(`^(${RegExp.escape(slugOf(download) ?? "/")}|.*?-)`);
      return parts.map((part) => ({ ...part, id: part.id.replace(start, "") }));
    },
  },
} satisfies Record<string, Layout>;

/** In `plain`, each folder or file is a student under its own name. */
export type LayoutName = keyof typeof LAYOUTS | "plain";

export const LAYOUT_NAMES = [...Object.keys(LAYOUTS), "plain"] as readonly LayoutName[];

export function layoutCalled(name: LayoutName): Layout | undefined {
  return name === "plain" ? undefined : LAYOUTS[name];
}
