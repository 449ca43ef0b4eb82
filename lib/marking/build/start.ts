// How a built submission is started, in the fresh folder that the driver gives each game.

import { isAbsolute, join, posix } from "node:path";
import { isPresent } from "../../hosts/files.ts";
import { homeOf, type Job } from "./build.ts";
import type { Built } from "./failure.ts";
import { emulator, need } from "./toolchain.ts";
import { isHeader, languageOf, type SubmittedFile } from "../file_kinds.ts";

const MOST_DATA_FILES = 100;
const LARGEST_DATA_FILE = 2 ** 20;
/** A program may need its log to exist, but old scores would crowd out the referee's games. */
const OLD_LOG = /\.log$|((?<![a-z])log(s|file)?(?![a-z])|score|leader)[^/]*\.(txt|csv)$/i;

export interface Start {
  readonly command: readonly string[];
  /** What each game's folder holds at first. */
  readonly files: readonly SubmittedFile[];
}

/** The files under a folder that the sources name, such as a text of the rules, and any Python. */
function companions(
  { survey }: Job,
  files: readonly SubmittedFile[],
  folder: string,
): SubmittedFile[] {
  const isNamed = (path: string): boolean =>
    survey.sources.some(({ text }) =>
      text.includes(`${posix.basename(path)}"`) || text.includes(`${posix.basename(path)}'`)
    );
  const isWanted = (path: string): boolean =>
    languageOf(path) ? languageOf(path) === "python" : !isHeader(path) && isNamed(path);
  return files.map((file) => ({ ...file, path: posix.relative(folder, file.path) }))
    .filter(({ path, bytes }) =>
      !path.startsWith("../") && bytes.length <= LARGEST_DATA_FILE && isWanted(path)
    )
    .slice(0, MOST_DATA_FILES)
    .map((file) => OLD_LOG.test(file.path) ? { ...file, bytes: new Uint8Array() } : file);
}

/** The marker's words, in which a path is one in the submission. Undefined if it has no such program. */
function resolveWords(
  { workshop, survey }: Job,
  [first, ...rest]: readonly string[],
): string[] | undefined {
  const placeOf = (word: string): string =>
    isAbsolute(word) ? word : join(workshop.folder, homeOf(survey), word);
  const args = rest.map((word) => word !== "" && isPresent(placeOf(word)) ? placeOf(word) : word);
  if (!first.includes("/")) return [need(workshop.premises.toolchain, first), ...args];
  return isPresent(placeOf(first)) ? [placeOf(first), ...args] : undefined;
}

export function startOf(
  job: Job,
  { program }: Built,
  files: readonly SubmittedFile[],
  exec?: readonly string[],
): Start | undefined {
  const { folder, premises: { toolchain } } = job.workshop;
  const beside = companions(job, files, homeOf(job.survey));
  if (exec) {
    const command = resolveWords(job, exec);
    return command && { command, files: beside };
  }
  if (!program) return undefined;
  if (languageOf(program.path) === "python") {
    // It runs from a copy in the game's folder, because it may keep its log beside itself.
    const command = [need(toolchain, "python3"), "-B", `./${posix.basename(program.path)}`];
    return { command, files: companions(job, files, posix.dirname(program.path)) };
  }
  const command = [...program.isArm ? emulator(toolchain) : [], join(folder, program.path)];
  return { command, files: beside };
}
