// An assignment's folder: tests/, and perhaps solution/, provided/ and assignment.json.

import { basename, join, resolve } from "node:path";
import { causeOf, UserError } from "../../../core/errors.ts";
import { printable } from "../../../core/text.ts";
import { walk } from "../../../hosts/files.ts";
import { readJsonFile } from "../../../hosts/json_file.ts";
import type { Lifetime } from "../../../hosts/lifetime.ts";
import type { SubmittedFile } from "../../file_kinds.ts";
import { isSource } from "../../languages/all.ts";
import { folderEntries } from "../../submission/entry.ts";
import { readProvidedFolder, readSubmission } from "../../submission/submission.ts";
import { ASSIGNMENT_SETTINGS, type AssignmentSettings } from "../settings.ts";
import type { Definition } from "./definition.ts";
import { answeredByFile, checkAgreement } from "./expected.ts";
import { hiddenProvided } from "./hidden.ts";
import { checkStartReads, providedStarts } from "./provided_start.ts";
import { type OpenOptions, type PlayedSolution, playSolution } from "./solution.ts";
import { asTest, type WrittenTest } from "./test_files.ts";
import { inputsAndOutputs, readTests } from "./test_folder.ts";

/** It may hold all of a class's answers. */
const LARGEST_SETTINGS_MB = 16;

/** Where a part of the folder is, in any letter case. */
export function partOf(
  folder: string,
  part: "solution" | "provided" | "tests" | "assignment.json",
): string | undefined {
  return walk(folder, { enter: () => false }).find(({ name }) => name.toLowerCase() === part)?.path;
}

async function filesOf(
  folder: string | undefined,
  read: (folder: string) => Promise<readonly SubmittedFile[]>,
): Promise<readonly SubmittedFile[]> {
  try {
    return folder ? await read(folder) : [];
  } catch (error) {
    throw new UserError(`cannot read ${folder}: ${causeOf(error)}`);
  }
}

async function readSolution(folder: string): Promise<readonly SubmittedFile[]> {
  return (await readSubmission(folderEntries(folder))).files;
}

function testsOf(folder: string, settings: AssignmentSettings): WrittenTest[] {
  const own = partOf(folder, "tests");
  const others = [partOf(folder, "solution") ?? [], partOf(folder, "provided") ?? []].flat();
  const tests = own
    ? readTests(own, settings)
    : readTests(folder, settings, inputsAndOutputs(folder, others));
  if (tests.length > 0) return tests;
  throw new UserError(
    `the assignment ${folder} has no tests; in ${own ?? join(folder, "tests")}, ` +
      "put the lines to type for each in NAME.txt, or its standard input in NAME.in",
  );
}

/** Starter code in provided/ would take the place of everyone's work, and all would pass. */
function checkNotReplaced(
  solution: readonly SubmittedFile[],
  provided: readonly SubmittedFile[],
): void {
  const sources = solution.filter(({ path }) => isSource(path));
  const names = new Set(provided.map(({ path }) => basename(path)));
  if (sources.length > 0 && sources.every(({ path }) => names.has(basename(path)))) {
    throw new UserError(
      `provided/ would replace ${sources[0].path} in the solution, and in every student's work; ` +
        "keep there only what students do not write",
    );
  }
}

/** The answers come from the model solution, which is built and played here, or else from files. */
export async function readAssignmentFolder(
  folder: string,
  options: OpenOptions,
  lifetime: Lifetime,
): Promise<Definition> {
  const name = basename(resolve(folder));
  const settingsFile = partOf(folder, "assignment.json");
  // Each test knows whether it is hidden or exact, and a pack must not list the hidden ones.
  const { hidden, exact, start, ...written } = settingsFile
    ? readJsonFile(settingsFile, "assignment", ASSIGNMENT_SETTINGS, LARGEST_SETTINGS_MB)
    : {};
  const solution = partOf(folder, "solution");
  const files = await filesOf(solution, readSolution);
  const tests = testsOf(folder, { hidden, exact });
  const provided = await filesOf(partOf(folder, "provided"), readProvidedFolder);
  checkNotReplaced(files, provided);
  const starts = providedStarts(provided, files, start);
  const settings = starts.length > 0 ? { ...written, start: starts } : written;
  for (const path of starts) {
    options.explain?.(`Every program starts in provided/${printable(path)}.\n`);
  }

  let played: PlayedSolution;
  if (solution) {
    const parts = { name, settings, folder: solution, files, provided };
    played = await playSolution(parts, tests.map(asTest), options, lifetime);
    tests.forEach((test, index) => checkAgreement(test, played.model.tests[index]));
  } else {
    const answered = tests.map((test) => answeredByFile(test, join(folder, "solution")));
    const model = { tests: answered, chance: "none" as const };
    played = { model, hiddenData: await hiddenProvided(tests, provided) };
  }
  if (start === undefined) checkStartReads(starts, played.model.tests);
  const stored = provided.map(({ bytes, ...file }) => ({
    ...file,
    base64: bytes.toBase64(),
    ...played.hiddenData.includes(file.path) ? { isHidden: true } : {},
  }));
  return { name, settings, ...played.model, provided: stored };
}
