// What a run of a built submission is given: the marker's command, and the files in its fresh folder.

import { isAbsolute, join, posix } from "node:path";
import { isPresent } from "../../hosts/files.ts";
import { isCode, isSource } from "../languages/all.ts";
import type { Project, ProjectFile } from "../languages/language.ts";
import { QUOTED } from "../languages/syntax.ts";
import { buildRoot, withFiles } from "./project.ts";

const MOST_DATA_FILES = 100;
const LARGEST_DATA_FILE = 2 ** 20;

/** Those of these files that lie in the project's home, with their paths from there. */
function fromHome({ home }: Project, files: readonly ProjectFile[]): ProjectFile[] {
  return files.map((file) => ({ ...file, path: posix.relative(home, file.path) }))
    .filter(({ path }) => !path.startsWith("../"));
}

/** The student's files that the sources name, such as a text of the rules. */
function dataFiles(project: Project): ProjectFile[] {
  const { files, tree, hints } = project;
  const strings = tree.sources.flatMap(({ text }) => text.match(new RegExp(QUOTED, "g")) ?? [])
    .map((quoted) => posix.normalize(quoted.slice(1, -1)));
  const byName = Map.groupBy(new Set(strings), (path) => posix.basename(path));
  const data = files.filter(({ path, bytes, providedAs }) =>
    !providedAs && !isCode(path) && bytes.length <= LARGEST_DATA_FILE &&
    byName.has(posix.basename(path))
  ).slice(0, MOST_DATA_FILES);
  // An editor starts a program in the project's folder, which may be far above its sources.
  const asNamed = data.flatMap((file) =>
    byName.get(posix.basename(file.path))!.filter((path) => `/${file.path}`.endsWith(`/${path}`))
      .map((path) => ({ ...file, path }))
  );
  return withFiles(asNamed, fromHome(project, data))
    .map((file) => hints.logs?.test(file.path) ? { ...file, bytes: new Uint8Array() } : file);
}

/** What each run's folder holds at first. */
export function runFiles(project: Project): ProjectFile[] {
  const { files, tree: { sources, language } } = project;
  const scripts = new Set(sources.flatMap((each) => each.language.isInterpreted ? each.path : []));
  const isBuiltIn = (path: string): boolean =>
    !language.isInterpreted && (isCode(path) || language.libraries?.test(path) === true);
  const needed = files.filter(({ path, providedAs, isImplied }) =>
    scripts.has(path) || isImplied || providedAs && !isBuiltIn(path)
  );
  return withFiles(dataFiles(project), fromHome(project, needed));
}

/** The marker's words, in which a path is one in the submission. Undefined if it has no such program. */
export function markersCommand(
  project: Project,
  [first, ...rest]: readonly string[],
): string[] | undefined {
  const placeOf = (word: string): string =>
    isAbsolute(word) ? word : join(project.folder.path, buildRoot(project), word);
  const args = rest.map((word) => word !== "" && isPresent(placeOf(word)) ? placeOf(word) : word);
  if (rest.some((word) => /^[\w./]+$/.test(word) && isSource(word) && !isPresent(placeOf(word)))) {
    return undefined;
  }
  if (!first.includes("/")) return [project.folder.require({ name: first }), ...args];
  return isPresent(placeOf(first)) ? [placeOf(first), ...args] : undefined;
}
