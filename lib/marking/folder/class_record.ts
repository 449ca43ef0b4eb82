// class.json: who is in the class, under which name, and by what scheme they are marked.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { v } from "../../core/schema.ts";
import { isPresent } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import type { Arrival } from "../grading/late.ts";
import type { MarkedStudent, MarkingScheme } from "../grading/marks.ts";
import type { Rubric } from "../../judge/rubric.ts";
import type { Identity } from "../intake/class.ts";
import type { LayoutName } from "../intake/layouts.ts";
import type { SourceText } from "./judged.ts";
import { writeOutput } from "./output.ts";

const LONGEST_FOLDER_NAME = 60;
const LARGEST_MB = 64;

export interface Enrolment extends MarkedStudent, Identity {
  /** A signature is the same in every download that holds the attempt. */
  readonly attempts?: readonly (Arrival & { readonly signature: string })[];
  /** Their time in the sheet of times, and the attempt that it is for. */
  readonly timed?: { readonly time: string; readonly signature?: string };
  /** They came with `--add`, so a download without them does not make them missing. */
  readonly isAdded?: boolean;
  /** The stamp of the marks that were last written for them. */
  readonly stamp?: string;
  /** They are not in the latest download. They stay here, so that nobody else gets their name. */
  readonly isMissing?: boolean;
}

/** Whom a row of a sheet is about. */
export interface Person {
  /** The id by which the sheet's site knows them. */
  readonly siteId?: string;
  /** Every name and id in the row. */
  readonly labels: readonly string[];
}

export interface TimeRow extends Person {
  readonly time?: string;
}

/** What a file held when it was last read. */
export interface RememberedFile<Value> {
  readonly path: string;
  readonly value: Value;
}

export interface ClassSettings {
  readonly due?: string;
  readonly zone: string;
  readonly times?: RememberedFile<readonly TimeRow[]>;
  readonly rubric?: RememberedFile<Rubric>;
  readonly starter?: RememberedFile<readonly SourceText[]>;
}

export interface ClassRecord {
  readonly version: 1;
  readonly assignment: string;
  readonly layout: LayoutName;
  /** The path of the whole class, then of each download that was added. */
  readonly downloads: readonly string[];
  readonly settings: ClassSettings;
  readonly scheme: MarkingScheme;
  readonly students: readonly Enrolment[];
  readonly warnings: readonly string[];
}

/** Only `mark` writes the file. This checks what guards the decisions: the version and the names. */
const RECORD = v.message(
  v.looseObject({
    version: v.literal(1),
    scheme: v.looseObject({}),
    students: v.array(v.looseObject({ key: v.string(), folder: v.string() })),
  }),
  "is damaged, or is from a later Reprise",
) as v.GenericSchema as v.GenericSchema<unknown, ClassRecord>;

export function readClassRecord(out: string): ClassRecord | undefined {
  const path = join(out, "class.json");
  return isPresent(path) ? readJsonFile(path, "class record", RECORD, LARGEST_MB) : undefined;
}

export function writeClassRecord(out: string, record: ClassRecord): void {
  writeOutput(join(out, "class.json"), `${JSON.stringify(record, null, 2)}\n`);
}

/** A name made safe for a folder on any system. A shared one gets the id, or else a hash. */
function folderFor({ key, name, id }: Newcomer, isTaken: (folder: string) => boolean): string {
  const safe = (text: string): string =>
    [...text.replace(/[\p{C}\\/:*?"<>|]|^\.|[. ]$/gu, "_")].slice(0, LONGEST_FOLDER_NAME).join("");
  const hash = createHash("sha256").update(key).digest("hex");
  const choices = [
    ...safe(name) === name ? [name] : [],
    ...[...id ? [safe(id)] : [], hash.slice(0, 6), hash].map((ending) => `${safe(name)}-${ending}`),
  ];
  return choices.find((folder) => !isTaken(folder))!;
}

type Newcomer = Omit<Enrolment, "folder">;

/** The class after a download. Each student keeps their folder for good, whoever joins or leaves. */
export function enrol(
  earlier: readonly Enrolment[],
  present: readonly Newcomer[],
  isAdding: boolean = false,
): Enrolment[] {
  const byKey = new Map(earlier.map((student) => [student.key, student]));
  const { compare } = new Intl.Collator("en", { numeric: true });
  const byName = (a: Newcomer, b: Newcomer): number =>
    compare(a.name, b.name) || compare(a.key, b.key);
  const lower = (name: string): string => name.toLowerCase();
  const taken = new Set(earlier.map(({ folder }) => lower(folder)));
  const namesakes = Map.groupBy(present, ({ name }) => lower(name));
  const enrolled = present.toSorted(byName).map((student) => {
    const { folder, stamp, decidedOn, timed, isAdded } = byKey.get(student.key) ?? {
      folder: folderFor(
        student,
        (name) => taken.has(lower(name)) || (namesakes.get(lower(name))?.length ?? 0) > 1,
      ),
    };
    byKey.delete(student.key);
    taken.add(lower(folder));
    return { ...student, folder, stamp, decidedOn, timed, isAdded: isAdding || isAdded };
  });
  const absent = byKey.values().map((student) =>
    isAdding || student.isAdded ? student : { ...student, isMissing: true }
  );
  return [...enrolled, ...absent].sort(byName);
}
