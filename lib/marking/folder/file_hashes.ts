// Notices that a file which the class was marked by has changed on disk since.

import { join, relative } from "node:path";
import { isPresent, tryStat, walk } from "../../hosts/files.ts";
import { partOf } from "../../judge/model/files/folder.ts";
import { inputsAndOutputs } from "../../judge/model/files/test_folder.ts";
import { isClutter } from "../../judge/submission/entry.ts";
import { hashOf } from "../hash.ts";
import { readTimes } from "../sheets/times.ts";
import type { ClassRecord } from "./class_record.ts";

type Sources = Pick<ClassRecord, "assignmentPath" | "settings">;

export function adaptersFolder(out: string, { settings }: Pick<Sources, "settings">): string {
  return settings.adapters ?? join(out, "adapters");
}

/** The name and the hash of each file among these paths, or under them. */
function listing(root: string, paths: readonly string[] = [root]): string[][] {
  const under = (path: string): string[] =>
    walk(path, { select: (all) => all.filter((each) => !isClutter(each.name, each.isDirectory)) })
      .map(({ path }) => path).toArray();
  return paths.flatMap((path) => tryStat(path)?.isDirectory ? under(path) : path)
    .filter((path) => tryStat(path)?.isFile)
    .map((path) => [relative(root, path), hashOf(Deno.readFileSync(path))]);
}

/** Whatever else lies in an assignment's folder, such as a download, is no part of it. */
function assignmentListing(path: string): string[][] {
  if (!tryStat(path)?.isDirectory) return listing(path);
  const parts = (["solution", "provided", "tests", "assignment.json"] as const)
    .flatMap((part) => partOf(path, part) ?? []);
  const looseTests = partOf(path, "tests") ? [] : inputsAndOutputs(path, parts);
  return listing(path, [...parts, ...looseTests]);
}

/** Leaves out what is gone, as it is once the marks have moved to another machine. */
function hashed(out: string, record: Sources): { kind: string; path: string; hash: string }[] {
  const { assignmentPath, settings: { rubric, times, adapters } } = record;
  const sources = [
    ["assignment", assignmentPath, assignmentListing],
    ["rubric", rubric?.path, listing],
    // A worksheet that is exported again differs in its grades, which do not matter here.
    ["times", times?.path, readTimes],
    ["adapters", adaptersFolder(out, record), listing],
  ] as const;
  return sources.flatMap(([kind, path, read]) => {
    if (!path || !(isPresent(path) || (kind === "adapters" && !adapters))) return [];
    try {
      return { kind, path, hash: hashOf(read(path)) };
    } catch {
      return { kind, path, hash: "unreadable" };
    }
  });
}

export function fileHashesOf(out: string, record: Sources): Record<string, string> {
  return Object.fromEntries(hashed(out, record).map(({ kind, hash }) => [kind, hash]));
}

/** The path of one that is not as the last run read it. Version 1 kept no hashes. */
export function changedFile(out: string, record: ClassRecord): string | undefined {
  return hashed(out, record).find(({ kind, hash }) => hash !== (record.fileHashes[kind] ?? hash))
    ?.path;
}
