// How a built submission is started, in the fresh folder that the driver gives each run.

import { isAbsolute, join, posix } from "node:path";
import { isPresent } from "../../hosts/files.ts";
import { type Project, projectRoot } from "./build.ts";
import type { Build } from "./failure.ts";
import { emulator, requireTool } from "./toolchain.ts";
import { isHeader, languageOf, type SubmittedFile } from "../file_kinds.ts";

const MOST_DATA_FILES = 100;
const LARGEST_DATA_FILE = 2 ** 20;

export interface StartCommand {
  readonly command: readonly string[];
  /** What each run's folder holds at first. */
  readonly files: readonly SubmittedFile[];
}

/** The files under a folder that the sources name, such as a text of the rules, and any Python. */
function dataFiles(
  { tree, hints }: Project,
  files: readonly SubmittedFile[],
  folder: string,
): SubmittedFile[] {
  const isNamed = (path: string): boolean =>
    tree.sources.some(({ text }) =>
      text.includes(`${posix.basename(path)}"`) || text.includes(`${posix.basename(path)}'`)
    );
  const isWanted = (path: string): boolean =>
    languageOf(path) ? languageOf(path) === "python" : !isHeader(path) && isNamed(path);
  return files.map((file) => ({ ...file, path: posix.relative(folder, file.path) }))
    .filter(({ path, bytes }) =>
      !path.startsWith("../") && bytes.length <= LARGEST_DATA_FILE && isWanted(path)
    )
    .slice(0, MOST_DATA_FILES)
    .map((file) => hints.logs?.test(file.path) ? { ...file, bytes: new Uint8Array() } : file);
}

/** The marker's words, in which a path is one in the submission. Undefined if it has no such program. */
function resolveWords(
  { folder, tree }: Project,
  [first, ...rest]: readonly string[],
): string[] | undefined {
  const placeOf = (word: string): string =>
    isAbsolute(word) ? word : join(folder.path, projectRoot(tree), word);
  const args = rest.map((word) => word !== "" && isPresent(placeOf(word)) ? placeOf(word) : word);
  if (!first.includes("/")) return [requireTool(folder.environment.toolchain, first), ...args];
  return isPresent(placeOf(first)) ? [placeOf(first), ...args] : undefined;
}

export function startOf(
  project: Project,
  { program }: Build,
  files: readonly SubmittedFile[],
  exec?: readonly string[],
): StartCommand | undefined {
  const { path: folder, environment: { toolchain } } = project.folder;
  const beside = dataFiles(project, files, projectRoot(project.tree));
  if (exec) {
    const command = resolveWords(project, exec);
    return command && { command, files: beside };
  }
  if (!program) return undefined;
  if (languageOf(program.path) === "python") {
    // It runs from a copy in the run's folder, because it may keep its log beside itself.
    const command = [requireTool(toolchain, "python3"), "-B", `./${posix.basename(program.path)}`];
    return { command, files: dataFiles(project, files, posix.dirname(program.path)) };
  }
  const command = [...program.isArm ? emulator(toolchain) : [], join(folder, program.path)];
  return { command, files: beside };
}
