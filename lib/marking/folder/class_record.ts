// class.json: who is in the class, with which attempts, and by what scheme they are marked.

import { join, relative, resolve } from "node:path";
import { isObject, recordOf, v } from "../../core/schema.ts";
import { isPresent, writeAtomically } from "../../hosts/files.ts";
import { readJsonFile } from "../../hosts/json_file.ts";
import { LATE_POLICY } from "../../judge/late_policy.ts";
import { CLASS_DECISIONS } from "../grading/decisions.ts";
import { MEMBER } from "../intake/gradescope.ts";
import { LAYOUT_NAMES } from "../intake/layouts.ts";
import { writeOutput } from "./output.ts";

const LARGEST_MB = 64;
const DAMAGED = "is damaged, or is from a later Reprise";

export const TEXT = v.optional(v.string());
export const FLAG = v.optional(v.boolean());
const MILLISECONDS = v.optional(v.number());
const TEXTS = recordOf(v.string());

function listOf<Schema extends v.GenericSchema>(
  item: Schema,
): v.GenericSchema<unknown, readonly v.InferOutput<Schema>[]> {
  return v.array(item);
}

const ATTEMPT = v.object({
  /** It never changes. */
  id: v.string(),
  /** A hash that is the same in every download that holds it. */
  fingerprint: TEXT,
  /** The name of the class's copy. Only an attempt from version 1 can lack one. */
  copy: TEXT,
  /** What version 1 knew it by. It is dropped once a download that holds it has been marked. */
  signature: TEXT,
  /** The path of the download that first held it. */
  from: TEXT,
  /** Sorts one student's attempts, where the site gives a time or a serial number. */
  order: TEXT,
  submittedAt: TEXT,
  /** The date of its newest file, when it was first seen. It can raise a doubt, but settles none. */
  savedAt: MILLISECONDS,
  /** The time that the sheet of times gave while this was the latest attempt. */
  sheetTime: TEXT,
  siteSays: v.optional(v.picklist(["late", "on time", "both"])),
  /** The path under which the site takes the feedback back. */
  feedbackAs: TEXT,
  /** It came with `--add`, and no download of the whole class has held it. */
  isAdded: FLAG,
  /** The site never saw it, so the site's times are not about it. */
  isByMail: FLAG,
  /** Only a name says whose it is, though the student has an id. */
  isByName: FLAG,
  /** It may hold only the files that changed. */
  mayBePartial: FLAG,
});

export type Attempt = v.InferOutput<typeof ATTEMPT>;

const ROW_TIMES = { time: TEXT, due: TEXT, isLate: FLAG };

const ENROLMENT = v.object({
  /** What downloads know them by, which is the same in the next one. */
  key: v.string(),
  /** Their NAME in `students/` and `decisions/`. */
  id: v.pipe(v.string(), v.regex(/^[^./\\][^/\\]*$/)),
  name: v.string(),
  siteId: TEXT,
  login: TEXT,
  /** The name of their folder or file, if no site gave it. */
  given: TEXT,
  members: v.optional(listOf(MEMBER)),
  /** The oldest first. Someone with none stays listed, so that nobody else gets their id. */
  attempts: listOf(ATTEMPT),
  /** The id of an attempt that came after a later one, with no time to say which is newer. */
  returned: TEXT,
  /** What the sheet of times says of them, or of each member. */
  timeRows: v.optional(listOf(v.object(ROW_TIMES))),
  adapter: v.optional(v.custom<object>(isObject)),
});

export type Enrolment = v.InferOutput<typeof ENROLMENT>;

/** What a download says of who a student is. */
export type Identity = Pick<Enrolment, "key" | "name" | "siteId" | "login" | "given" | "members">;

const PERSON = v.object({
  /** The id by which the sheet's site knows them. */
  siteId: TEXT,
  /** Every other id in the row, and every name as it is written. */
  labels: listOf(v.string()),
  /** Their whole name, with the given name first if the sheet tells which that is. */
  name: TEXT,
  group: TEXT,
});

/** Whom a row of a sheet is about. */
export type Person = v.InferOutput<typeof PERSON>;

const TIME_ROW = v.object({ ...PERSON.entries, ...ROW_TIMES });

export type TimeRow = v.InferOutput<typeof TIME_ROW>;

/** What a file held when it was last read, and its date. */
export type RememberedFile<Value> = Readonly<{ path: string; value: Value; savedAt?: number }>;

function remembered<Value>(
  value: v.GenericSchema<unknown, Value>,
): v.OptionalSchema<v.GenericSchema<unknown, RememberedFile<Value>>, undefined> {
  return v.optional(v.object({ path: v.string(), value, savedAt: MILLISECONDS }));
}

const RUBRIC = listOf(
  v.object({ name: v.string(), checks: recordOf(v.number()), open: v.number(), bonus: v.number() }),
);

export const SOURCE_TEXTS = listOf(v.object({ path: v.string(), text: v.string() }));

const DEADLINE = { due: TEXT, zone: TEXT, isZoneGiven: FLAG, isNeverLate: FLAG };

const SETTINGS = v.object({
  ...DEADLINE,
  times: remembered(listOf(TIME_ROW)),
  rubric: remembered(RUBRIC),
  starter: remembered(SOURCE_TEXTS),
  build: TEXT,
  exec: TEXT,
  timeout: TEXT,
  adapters: TEXT,
});

export type ClassSettings = v.InferOutput<typeof SETTINGS>;

const SCHEME = v.object({
  title: v.string(),
  checks: listOf(v.object({ id: v.string(), title: v.string(), isHidden: FLAG })),
  rubric: RUBRIC,
  late: v.pipe(LATE_POLICY, v.readonly()),
  ...DEADLINE,
});

/** What one student's hand-written decisions were made on: the marks when Reprise first read them. */
const NOTES = v.object({
  madeOn: v.optional(TEXTS),
  /** The code that each comment on a line was about. */
  code: v.optional(TEXTS),
  /** Version 1's stamp, or `UNKNOWN_WORK`, for those with no record. It is dropped once compared. */
  stamp: TEXT,
});

export type Notes = v.InferOutput<typeof NOTES>;

/** As a stamp, it fits no work. */
export const UNKNOWN_WORK = "?";

export const RECORD = v.object({
  version: v.literal(2),
  assignment: v.string(),
  assignmentPath: TEXT,
  /** Where the folder of marks was when these paths were written. */
  home: TEXT,
  layout: v.picklist(LAYOUT_NAMES),
  settings: SETTINGS,
  scheme: SCHEME,
  /** The hash of all that a judgement depends on, besides the work. */
  judgeHash: v.string(),
  /** The hashes of the assignment, the rubric, the times and the adapters, as last read. */
  fileHashes: TEXTS,
  /** Version 1 kept no hash of a test, so its decisions count as made on the first one seen. */
  firstTests: v.optional(TEXTS),
  /** The paths of version 1's downloads, the whole class first. The next run copies from them. */
  downloads: v.optional(listOf(v.string())),
  students: listOf(ENROLMENT),
  warnings: listOf(v.string()),
  /** By the student's id. */
  notes: recordOf(NOTES),
  /** The class's answers when its marks were last shown. */
  shownAnswers: CLASS_DECISIONS,
});

export type ClassRecord = v.InferOutput<typeof RECORD>;

export function recordPath(out: string): string {
  return join(out, "class.json");
}

/** A second copy, from which a lost class.json is put back. */
function sparePath(out: string): string {
  return join(out, "attempts", "class.json");
}

export function readRecordFile<Value>(
  out: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  const path = [recordPath(out), sparePath(out)].find(isPresent);
  if (!path) return undefined;
  return readJsonFile(path, "class record", v.message(schema, DAMAGED), LARGEST_MB);
}

/** What has moved along with the folder of marks is looked for in its new place. */
export function relocated(out: string, record: ClassRecord): ClassRecord {
  const { home = resolve(out), assignmentPath, settings } = record;
  function place(path: string): string {
    const beside = resolve(out, relative(home, path));
    return isPresent(beside) ? beside : path;
  }
  const moved = <Value>(file?: RememberedFile<Value>): typeof file =>
    file && { ...file, path: place(file.path) };
  return {
    ...record,
    assignmentPath: assignmentPath && place(assignmentPath),
    settings: {
      ...settings,
      times: moved(settings.times),
      rubric: moved(settings.rubric),
      starter: moved(settings.starter),
      adapters: settings.adapters && place(settings.adapters),
    },
  };
}

/** The file is written even if it is the same, so that an open desk sees that a run has ended. */
export function writeClassRecord(out: string, record: ClassRecord): void {
  const text = `${JSON.stringify({ ...record, home: resolve(out) }, null, 2)}\n`;
  writeOutput(sparePath(out), text);
  writeAtomically(recordPath(out), new TextEncoder().encode(text));
}
