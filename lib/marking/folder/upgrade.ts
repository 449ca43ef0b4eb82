// Opens a class's record, and brings a folder that version 1 wrote up to date.

import { createHash } from "node:crypto";
import { v } from "../../core/schema.ts";
import { isPresent, MB } from "../../hosts/files.ts";
import { clockTime } from "../grading/late.ts";
import type { FoundAttempt } from "../intake/class.ts";
import { lockToWrite } from "./claim.ts";
import {
  type Attempt,
  type ClassRecord,
  type Enrolment,
  FLAG,
  readRecordFile,
  RECORD,
  recordPath,
  relocated,
  TEXT,
  writeClassRecord,
} from "./class_record.ts";
import { storeCopy } from "./copies.ts";
import { orError, readAnswers } from "./decision_files.ts";
import {
  judgementKey,
  storedJudgement,
  storedSources,
  storeJudgement,
  workHash,
} from "./judged.ts";

const JUDGE_HASH = "version 1";
const HASHED_FILES = /\.(c|cpp|cc|cxx|asm|s|py|java|h|hpp|zip|tar|tgz|tar\.gz)$/i;
const MOST_HASHED_MB = 8;

const STUDENT_1 = v.object({
  key: v.string(),
  folder: v.string(),
  name: v.string(),
  id: TEXT,
  login: TEXT,
  given: TEXT,
  feedbackAs: TEXT,
  attempts: v.optional(
    v.array(v.object({ signature: v.string(), submittedAt: TEXT, isLate: FLAG })),
    [],
  ),
  attempt: v.optional(v.number(), 1),
  timed: v.optional(v.object({ time: v.string(), signature: TEXT })),
  submittedAt: TEXT,
  decidedOn: TEXT,
  isAdded: FLAG,
  isMissing: FLAG,
});

const RECORD_1 = v.object({
  ...v.pick(RECORD, ["assignment", "layout", "warnings", "settings", "scheme", "downloads"])
    .entries,
  version: v.literal(1),
  students: v.array(STUDENT_1),
});

type Record1 = v.InferOutput<typeof RECORD_1>;

/** What version 1 knew an attempt by, which is how its copy is found in a download. */
export async function firstVersionSignature(
  { entries, submittedAt, isLate }: FoundAttempt,
  zone: string,
): Promise<string> {
  const arrival = { submittedAt: submittedAt && clockTime(submittedAt, zone), isLate };
  const files = entries.filter(({ kind }) => kind !== "folder")
    .sort((a, b) => a.path.join("/") < b.path.join("/") ? -1 : 1);
  const hash = createHash("sha256")
    .update(JSON.stringify([arrival, files.map(({ path, size }) => [path, size])]));
  const code = files.filter(({ path }) => HASHED_FILES.test(path.join("/")));
  if (code.reduce((total, { size }) => total + size, 0) <= MOST_HASHED_MB * MB) {
    for (const file of code) hash.update(await file.read().catch(() => ""));
  }
  return hash.digest("hex").slice(0, 12);
}

/** The texts that were kept for the desk are a copy of the judged work, if they are all of it. */
function copyFromSources(out: string, id: string, work?: string): string | undefined {
  const files = storedSources(out, id).map(({ path, text }) => (
    { path, bytes: new TextEncoder().encode(text), isExecutable: text.startsWith("#!") }
  ));
  const submission = { files, remarks: [] };
  return workHash(submission) === work ? storeCopy(out, submission) : undefined;
}

function upgradeStudent(out: string, old: Record1["students"][number], record: Record1): Enrolment {
  const { key, folder: id, name, id: siteId, login, given, timed, isAdded } = old;
  const stored = old.isMissing ? undefined : storedJudgement(out, id, record.scheme.checks);
  const attempts = old.attempts.map(({ signature, submittedAt, isLate }, index): Attempt => {
    const isJudged = index + 1 === old.attempt;
    const isTimed = timed?.signature === signature;
    // In version 1 a sheet's time won, so the two must not be found to disagree now.
    const sheetWon = isJudged && isTimed && old.submittedAt === timed.time;
    const copy = isJudged ? copyFromSources(out, id, stored?.judgement.work) : undefined;
    return {
      ...{ id: signature, signature, copy, isAdded, order: submittedAt },
      submittedAt: sheetWon ? undefined : submittedAt,
      sheetTime: isTimed ? timed.time : undefined,
      siteSays: isLate === undefined || sheetWon ? undefined : isLate ? "late" : "on time",
      // The name of a Canvas attachment was not kept, and its feedback must fit that name.
      feedbackAs: record.layout === "canvas" ? undefined : old.feedbackAs,
      mayBePartial: !copy,
    };
  });
  const ids = record.layout === "gradescope" ? siteId?.split(" & ") ?? [] : [];
  const student = {
    ...{ key, id, name, siteId, login, given },
    members: ids.length > 1 ? ids.map((siteId) => ({ name: "", siteId })) : undefined,
    attempts: old.isMissing ? [] : attempts,
  };
  if (stored) {
    storeJudgement(out, id, { ...stored, key: judgementKey(JUDGE_HASH, student, old.attempt, {}) });
  }
  return student;
}

/** class.json is written last, so an upgrade that is cut off starts again. */
function upgrade(out: string, old: Record1): ClassRecord {
  const { zone, due } = old.settings;
  const deadline = { zone, isNeverLate: due === undefined };
  const answers = orError(() => readAnswers(out));
  return {
    ...old,
    version: 2,
    settings: { ...old.settings, ...deadline },
    scheme: { ...old.scheme, ...deadline },
    judgeHash: JUDGE_HASH,
    fileHashes: {},
    firstTests: {},
    students: old.students.map((student) => upgradeStudent(out, student, old)),
    notes: Object.fromEntries(
      old.students.map(({ folder, decidedOn }) => [folder, { stamp: decidedOn }]),
    ),
    shownAnswers: answers instanceof Error ? {} : answers,
  };
}

/** The record of the class in a folder, if there is one. A lost class.json is put back. */
export function openClassRecord(out: string): ClassRecord | undefined {
  const schema = v.variant("version", [RECORD, RECORD_1]);
  const found = readRecordFile(out, schema);
  if (!found) return undefined;
  if (found.version === 2 && isPresent(recordPath(out))) return relocated(out, found);
  using _lock = lockToWrite(out);
  const latest = readRecordFile(out, schema) ?? found;
  const record = latest.version === 1 ? upgrade(out, latest) : relocated(out, latest);
  writeClassRecord(out, record);
  return record;
}
