// Whose a folder of marks is: this class's, an earlier Reprise's or somebody else's, and which run's.

import { join } from "node:path";
import { causeOf, UserError } from "../../core/errors.ts";
import { isPresent, openToWrite } from "../../hosts/files.ts";
import type { Assignment } from "../../judge/assignment.ts";
import { readSheet } from "../sheets/sheet.ts";
import { type ClassRecord, enrol, readClassRecord } from "./class_record.ts";

const OUR_FILES = ["index.html", "marks.csv", "similar.csv", "students", "upload"];

export type EarlierClass = Partial<ClassRecord>;

/** The rows of a marks.csv that Reprise wrote. */
function ourMarks(out: string): (readonly string[])[] | undefined {
  try {
    const rows = readSheet(join(out, "marks.csv"), "file").rows.map(({ cells }) => cells);
    return rows[0][0] === "student" && rows[0].includes("needs-a-look") ? rows : undefined;
  } catch {
    return undefined;
  }
}

/** The class that is in a folder already. One that is not for this assignment's marks is refused. */
export function earlierClass(out: string, { name, checks }: Assignment): EarlierClass {
  const refusal = (what: string): UserError =>
    new UserError(`${out} holds ${what}; name another folder with --out`);
  const record = readClassRecord(out);
  if (record && record.assignment !== name) throw refusal(`the marks of ${record.assignment}`);
  if (record) return record;

  const [headings, ...rows] = ourMarks(out) ?? [];
  if (!headings) {
    const found = OUR_FILES.find((file) => isPresent(join(out, file)));
    if (found && (!isPresent(join(out, ".judged")) || found === "marks.csv")) {
      throw refusal(`${found}, which Reprise did not write`);
    }
    return found ? { layout: "plain" } : {};
  }
  const ids = headings.slice(1, headings.indexOf("points"));
  if (!ids.every((id) => checks.some((check) => check.id === id))) {
    throw refusal("the marks of another assignment");
  }
  if (headings.includes("final")) return {};
  // Before class.json, every class was plain, and its folders were named as `enrol` names them.
  const names = rows.map(([name]) => name.replace(/^'(?=[=+@-])/, ""));
  return { layout: "plain", students: enrol([], names.map((name) => ({ key: name, name }))) };
}

/** Keeps every other `mark` and `grades` out, until it is disposed of or this process ends. */
export function lockFolder(out: string): Disposable {
  let file: Deno.FsFile;
  try {
    file = openToWrite(join(out, ".judged", "lock"), { write: true });
  } catch (error) {
    throw new UserError(`cannot write in ${out}: ${causeOf(error)}`);
  }
  if (file.tryLockSync(true)) return file;
  file.close();
  throw new UserError(`another mark or grades is running on ${out}; wait for it, or stop it`);
}
