// Notices that the assignment, the rubric or the sheet of times has changed on disk since the class was marked.

import { relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { tryStat, walk } from "../../hosts/files.ts";
import { isClutter } from "../../judge/submission/entry.ts";
import { hashOf } from "../hash.ts";
import { readTimes } from "../sheets/times.ts";
import type { ClassRecord } from "./class_record.ts";
import { orError } from "./decision_files.ts";

/** What a teacher keeps at the top of an assignment's folder, and no test reads. */
const BESIDE_THE_ASSIGNMENT = /^[^/]*\.(csv|xlsx?|zip|md|pdf|html)$/i;

/** There is none for a path that is gone, as it is once the marks have moved to another machine. */
function hashOfFiles(root: string, skipped: ReadonlySet<string | undefined>): string | undefined {
  try {
    if (!Deno.statSync(root).isDirectory) return hashOf(Deno.readFileSync(root));
    const entries = walk(root, {
      select: (all) =>
        all.filter(({ name, path, isDirectory }) =>
          !isClutter(name, isDirectory) && !skipped.has(path) && !tryStat(`${path}/class.json`)
        ),
    });
    const files = entries.filter(({ path }) =>
      tryStat(path)?.isFile && !BESIDE_THE_ASSIGNMENT.test(relative(root, path))
    );
    return hashOf([
      ...files.map(({ path }) => [relative(root, path), hashOf(Deno.readFileSync(path))]),
    ]);
  } catch {
    return undefined;
  }
}

/** Marks and downloads may lie in the assignment's folder, and are no part of it. */
export function fileHashesOf(
  out: string,
  { assignmentPath, settings, students }: Pick<
    ClassRecord,
    "assignmentPath" | "settings" | "students"
  >,
): Record<string, string> {
  const skipped = new Set([
    resolve(out),
    ...students.flatMap(({ attempts }) => attempts.map(({ from }) => from)),
  ]);
  return Object.fromEntries(
    [assignmentPath, settings.rubric?.path, settings.times?.path].flatMap((path) => {
      const hash = path && hashOfFiles(path, skipped);
      return hash ? [[path, hash]] : [];
    }),
  );
}

/** The path of one of them that is there, and is not as the last run read it. */
export function changedFile(out: string, record: ClassRecord): string | undefined {
  const { times } = record.settings;
  // A worksheet that is exported again differs in its grades, which do not matter here.
  const hasSameTimes = (path: string): boolean =>
    path === times?.path &&
    isDeepStrictEqual(JSON.parse(JSON.stringify(orError(() => readTimes(path)))), times.value);
  return Object.entries(fileHashesOf(out, record))
    .find(([path, hash]) => hash !== (record.fileHashes[path] ?? hash) && !hasSameTimes(path))?.[0];
}
