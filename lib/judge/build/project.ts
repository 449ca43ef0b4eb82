// Lays an assignment's provided files over a student's, and writes both to a folder for building.

import { posix } from "node:path";
import { fromByteString, toByteString } from "../../hosts/encoding.ts";
import { isMakefile, type SubmittedFile } from "../file_kinds.ts";
import { isCode, isSource } from "../languages/all.ts";
import type { Project, ProjectFile, ProjectHints, SourceTree } from "../languages/language.ts";
import { type BuildEnvironment, BuildFolder } from "./build_folder.ts";
import { forLinux } from "./for_linux.ts";
import { readSourceTree } from "./source_tree.ts";

/** Whether a student's file stands for a provided one. Sources of one name may be in two packages. */
function isCopy(own: string, provided: string): boolean {
  const [a, b] = [own, provided].map((path) => `/${path.toLowerCase()}`);
  const isHeader = isCode(own) && !isSource(own);
  return isHeader ? posix.basename(a) === posix.basename(b) : a.endsWith(b) || b.endsWith(a);
}

/** The folder of the Makefile that builds the program, or else the one that holds all of it. */
function homeOf({ language, makefile, entry, parts }: SourceTree): string {
  if (!language.isInterpreted) return posix.dirname((makefile ?? entry)?.path ?? ".");
  let home = posix.dirname(entry?.path ?? ".");
  while (home !== "." && parts.some(({ path }) => !path.startsWith(`${home}/`))) {
    home = posix.dirname(home);
  }
  return home;
}

/** A student's copy is replaced where it lies, since their code and Makefile may name that place. */
function withProvided(
  submitted: readonly ProjectFile[],
  provided: readonly ProjectFile[],
  hints: ProjectHints,
): { files: ProjectFile[]; home: string; tree?: SourceTree } {
  const byName = Map.groupBy(provided, ({ path }) => posix.basename(path).toLowerCase());
  const replaced = submitted.map((file) => {
    const namesakes = byName.get(posix.basename(file.path).toLowerCase()) ?? [];
    const original = namesakes.find(({ path }) => path === file.path) ??
      namesakes.find(({ path }) => isCopy(file.path, path));
    return original ? { ...original, path: file.path } : file;
  });
  const tree = readSourceTree(replaced.filter(({ providedAs }) => !providedAs), hints);
  const home = homeOf(tree);
  if (provided.length === 0) return { files: replaced, home, tree };
  // A Makefile that takes every source that it finds would link a second copy too.
  const isPlaced = ({ path }: ProjectFile): boolean =>
    isSource(path) && tree.language.programLeft !== undefined &&
    replaced.some((file) => isMakefile(file.path)) &&
    replaced.some(({ providedAs }) => providedAs === path);
  const laid = provided.filter((file) => !isPlaced(file))
    .map((file) => ({ ...file, path: posix.join(home, file.path) }));
  return { files: withFiles(replaced, laid), home };
}

/** The added files replace whatever is in their way, be it a file or a folder. */
export function withFiles(
  files: readonly ProjectFile[],
  added: readonly ProjectFile[],
): ProjectFile[] {
  const clash = (a: string, b: string): boolean => a === b || a.startsWith(`${b}/`);
  const kept = files.filter(({ path }) =>
    !added.some((other) => clash(path, other.path) || clash(other.path, path))
  );
  return [...kept, ...added];
}

/** The files as their languages adapt them. One that stays the same stays the same object. */
function adapted(files: readonly ProjectFile[], tree: SourceTree): ProjectFile[] {
  const sources = new Map(tree.sources.map((source) => [source.path, source]));
  return files.map((file) => {
    const source = sources.get(file.path);
    if (!source?.language.adapt || source.isProvided) return file;
    const before = toByteString(file.bytes);
    const after = source.language.adapt(before, source, tree);
    return after === before ? file : { ...file, bytes: fromByteString(after) };
  });
}

export function openProject(
  submitted: readonly SubmittedFile[],
  provided: readonly SubmittedFile[],
  hints: ProjectHints,
  environment: BuildEnvironment,
): Project {
  const all = forLinux<ProjectFile>([
    ...submitted,
    ...provided.map((file) => ({ ...file, providedAs: file.path })),
  ]);
  const { home, ...laid } = withProvided(
    all.slice(0, submitted.length),
    all.slice(submitted.length),
    hints,
  );
  const first = laid.tree ?? readSourceTree(laid.files, hints);
  const sources = adapted(laid.files, first);
  const isSame = sources.every((file, index) => file === laid.files[index]);
  const tree = isSame ? first : readSourceTree(sources, hints);
  const implied = Object.entries(tree.language.impliedFiles?.(tree) ?? {}).map(([name, text]) => ({
    path: posix.join(home, name),
    bytes: new TextEncoder().encode(text),
    isExecutable: false,
    isImplied: true,
  }));
  const files = withFiles(sources, implied);
  return { folder: new BuildFolder(environment, files), files, tree, hints, home };
}

/** The folder in which the student would have built. */
export function buildRoot({ tree: { makefile, entry }, home }: Project): string {
  if (makefile) return posix.dirname(makefile.path);
  return entry && !entry.isProvided ? posix.dirname(entry.path) : home;
}
