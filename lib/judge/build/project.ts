// Lays an assignment's provided files over a student's, and writes both to a folder for building.

import { posix } from "node:path";
import { fromByteString, sameBytes, toByteString } from "../../hosts/encoding.ts";
import { isMakefile, type SubmittedFile } from "../file_kinds.ts";
import { isCode, isSource } from "../languages/all.ts";
import type {
  Project,
  ProjectFile,
  ProjectHints,
  Source,
  SourceTree,
} from "../languages/language.ts";
import { type BuildEnvironment, BuildFolder } from "./build_folder.ts";
import { forLinux } from "./for_linux.ts";
import { Imports, readSourceTree, sourcesIn } from "./source_tree.ts";

/** A path in a string that leads up, other than one that is imported. */
const WAY_UP = /(?=["'/]\.\.["'/\\])(?<!\b(?:include|require|import|from)\b.{0,80})/;
/** The `..` of `"../data/a.txt"` or of `"..", "data"`. It catches the name that follows. */
const UP_TO_NAME = /(?<=["'/])\.\.(?=[/\\"', ]+([^/\\"'\n]+))/g;

/** Whether a student's file stands for a provided one. Sources of one name may be in two packages. */
function isCopy(own: string, provided: string): boolean {
  const [a, b] = [own, provided].map((path) => `/${path.toLowerCase()}`);
  const isHeader = isCode(own) && !isSource(own);
  return isHeader ? posix.basename(a) === posix.basename(b) : a.endsWith(b) || b.endsWith(a);
}

/** The paths of the scripts that are imported, and whose folder the code names, as in `shop.main`. */
function scriptsInPackages(files: readonly ProjectFile[]): Set<string> {
  const scripts = sourcesIn(files).filter(({ language }) => language.isInterpreted);
  const imports = new Imports(scripts, []);
  const words = new Set(scripts.flatMap(({ code }) => code.match(/[\p{L}\d_-]+/gu) ?? []));
  const paths = scripts.filter((script) => imports.isImported(script)).map(({ path }) => path);
  return new Set(paths.filter((path) => words.has(posix.basename(posix.dirname(path)))));
}

function findsParentFolder({ language, code }: Source): boolean {
  return language.parentFolder?.test(code) ?? false;
}

/** The folder of the Makefile that builds the program, or else the one that holds all that it uses. */
function homeOf({ language, makefile, entry, parts }: SourceTree, hasData: boolean): string {
  if (!language.isInterpreted) return posix.dirname((makefile ?? entry)?.path ?? ".");
  let home = posix.dirname(entry?.path ?? ".");
  for (const part of parts) {
    const used = hasData && findsParentFolder(part) ? posix.dirname(part.path) : part.path;
    while (home !== "." && !used.startsWith(`${home}/`)) home = posix.dirname(home);
  }
  return home;
}

/** A student's copy is replaced where it lies, since their code and Makefile may name that place. */
function withProvided(
  all: readonly ProjectFile[],
  hints: ProjectHints,
): { files: ProjectFile[]; home: string; doubt?: string } {
  const provided = all.filter(({ providedAs }) => providedAs);
  const byName = Map.groupBy(provided, ({ path }) => posix.basename(path).toLowerCase());
  const inPackages = scriptsInPackages(provided.length > 0 ? all : []);
  let doubt: string | undefined;
  const replaced = all.filter(({ providedAs }) => !providedAs).map((file) => {
    const namesakes = byName.get(posix.basename(file.path).toLowerCase()) ?? [];
    const original = namesakes.find(({ path }) => path === file.path) ??
      namesakes.find(({ path }) => isCopy(file.path, path));
    if (!original) return file;
    const mayBeOwn = original.path !== file.path && !sameBytes(original.bytes, file.bytes) &&
      inPackages.has(file.path);
    // Nobody imports the start, so a module of its name is the student's own.
    if (mayBeOwn && hints.starts?.includes(original.path)) return file;
    if (mayBeOwn) doubt = `Its ${file.path} was taken for a copy of the provided ${original.path}.`;
    return { ...original, path: file.path };
  });
  const own = replaced.filter(({ providedAs }) => !providedAs);
  const tree = readSourceTree(own, hints);
  let home = homeOf(tree, provided.some(({ path }) => !isCode(path)));
  // Such a module must not be overwritten, so the start goes above its folder.
  while (
    home !== "." && own.some(({ path }) => hints.starts?.includes(posix.relative(home, path)))
  ) {
    home = posix.dirname(home);
  }
  // A Makefile that takes every source that it finds would link a second copy too.
  const isPlaced = ({ path }: ProjectFile): boolean =>
    isSource(path) && tree.language.programLeft !== undefined &&
    replaced.some((file) => isMakefile(file.path)) &&
    replaced.some(({ providedAs }) => providedAs === path);
  const laid = provided.filter((file) => !isPlaced(file))
    .map((file) => ({ ...file, path: posix.join(home, file.path) }));
  return { files: withFiles(replaced, laid), home, doubt };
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

/** Provided data lies where the program starts, so a source in `src/` need not go up for it. */
function withoutWayUp(text: string, files: readonly ProjectFile[]): string {
  const tops = files.flatMap(({ providedAs: path }) =>
    path && !isCode(path) ? path.split("/")[0] : []
  );
  return text.replace(UP_TO_NAME, (up, name) => tops.includes(name) ? "." : up);
}

/** The files as their languages adapt them. One that stays the same stays the same object. */
function adapted(files: readonly ProjectFile[], tree: SourceTree, home: string): ProjectFile[] {
  const sources = new Map(tree.sources.map((source) => [source.path, source]));
  return files.map((file) => {
    const source = sources.get(file.path);
    if (!source || source.isProvided) return file;
    const before = toByteString(file.bytes);
    const isInHome = home !== "." && posix.dirname(file.path) === home;
    const text = isInHome ? withoutWayUp(before, files) : before;
    const after = source.language.adapt?.(text, source, tree) ?? text;
    return after === before ? file : { ...file, bytes: fromByteString(after) };
  });
}

/** Why the program may miss a file here that it had on the student's machine. */
function doubtAbout(
  files: readonly ProjectFile[],
  { entry, parts, sources }: SourceTree,
): string | undefined {
  if (entry?.isProvided && entry.language.isInterpreted && parts.every((each) => each.isProvided)) {
    return `None of its files has a name that ${entry.path} loads.`;
  }
  const data = files.filter(({ path }) => !isCode(path));
  const reaching = sources.find((source) =>
    !source.isProvided && (findsParentFolder(source) || WAY_UP.test(source.code)) &&
    data.some(({ path, providedAs }) => providedAs || source.code.includes(posix.basename(path)))
  );
  return reaching &&
    `${reaching.path} looks for files above its folder, so their place is a guess.`;
}

export function openProject(
  submitted: readonly SubmittedFile[],
  provided: readonly SubmittedFile[],
  hints: ProjectHints,
  environment: BuildEnvironment,
): Project {
  const given = provided.map((file) => ({ ...file, providedAs: file.path }));
  const { home, ...laid } = withProvided(forLinux<ProjectFile>([...submitted, ...given]), hints);
  const first = readSourceTree(laid.files, hints);
  const sources = adapted(laid.files, first, home);
  const isSame = sources.every((file, index) => file === laid.files[index]);
  const tree = isSame ? first : readSourceTree(sources, hints);
  const implied = Object.entries(tree.language.impliedFiles?.(tree) ?? {}).map(([name, text]) => ({
    path: posix.join(home, name),
    bytes: new TextEncoder().encode(text),
    isExecutable: false,
    isImplied: true,
  }));
  const files = withFiles(sources, implied);
  const doubt = laid.doubt ?? doubtAbout(sources, tree);
  return { folder: new BuildFolder(environment, files), files, tree, hints, home, doubt };
}

/** The folder in which the student would have built. */
export function buildRoot({ tree: { makefile, entry }, home }: Project): string {
  if (makefile) return posix.dirname(makefile.path);
  return entry && !entry.isProvided ? posix.dirname(entry.path) : home;
}
