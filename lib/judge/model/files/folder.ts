// An assignment's folder: solution/, tests/ and perhaps assignment.json.

import { basename, join, resolve } from "node:path";
import { causeOf, UserError } from "../../../core/errors.ts";
import { printableWithTabs } from "../../../core/text.ts";
import { TemporaryFolder, walk } from "../../../hosts/files.ts";
import { readJsonFile } from "../../../hosts/json_file.ts";
import type { Lifetime } from "../../../hosts/lifetime.ts";
import { Candidate } from "../../build/candidate.ts";
import { isHeader, languageOf } from "../../file_kinds.ts";
import { folderEntries } from "../../submission/entry.ts";
import { readSubmission } from "../../submission/submission.ts";
import { environmentOf, workerSetup } from "../../setup.ts";
import { drivenProgram, type Runnable } from "../../referee/driven_program.ts";
import { judge } from "../../referee/referee.ts";
import {
  answerKey,
  checkDefinition,
  type Definition,
  hintsFor,
  struckShapes,
} from "../assignment.ts";
import { playModel } from "../play_model.ts";
import { TERMINAL } from "../playing.ts";
import { modelReferee } from "../referee.ts";
import { ASSIGNMENT_SETTINGS } from "../settings.ts";
import { readTests } from "./test_files.ts";

async function buildModel(model: Candidate): Promise<Runnable> {
  const { finding: { verdict, summary, details = [] } } = await model.build();
  const runnable = verdict !== "fail" && await model.runnable().catch(() => undefined);
  if (runnable) return runnable;
  const lines = details.flatMap(({ text }) => text.split("\n")).map(printableWithTabs);
  throw new Error([summary, ...lines].join("\n"));
}

/** Builds the model solution, and plays the tests to it. */
export async function readAssignmentFolder(
  folder: string,
  timeoutSeconds: number,
  lifetime: Lifetime,
): Promise<Definition> {
  const name = basename(resolve(folder));
  const entries = [...walk(folder, { enter: () => false })];
  const find = (part: string): string | undefined =>
    entries.find((entry) => entry.name.toLowerCase() === part)?.path;
  const [solution, settingsFile] = [find("solution"), find("assignment.json")];
  if (!solution) {
    throw new UserError(
      `${folder} is no assignment: put the model solution in ${join(folder, "solution")}`,
    );
  }
  const settings = settingsFile
    ? readJsonFile(settingsFile, "assignment", ASSIGNMENT_SETTINGS)
    : {};
  const tests = readTests(find("tests") ?? join(folder, "tests"));

  await using scratch = new TemporaryFolder(lifetime);
  const judging = { timeoutSeconds };
  const setup = workerSetup({ assignment: { name }, judging, isSandboxed: false });
  let runnable: Runnable;
  let source: string;
  try {
    const { files } = await readSubmission(folderEntries(solution));
    source = files.filter(({ path }) => languageOf(path) || isHeader(path))
      .map(({ bytes }) => new TextDecoder().decode(bytes)).join("\n");
    const environment = environmentOf(setup, scratch.path, lifetime);
    runnable = await buildModel(
      new Candidate(files, hintsFor(name, settings), judging, environment),
    );
  } catch (error) {
    throw new UserError(`the model solution in ${solution} does not build: ${causeOf(error)}`);
  }
  const program = drivenProgram({ terminal: TERMINAL }, runnable, lifetime);
  const model = await playModel(program, tests, struckShapes(settings), source);
  const definition = { name, settings, ...model };
  const key = answerKey(definition);
  checkDefinition(definition, key.expected);
  const { checks } = await judge(modelReferee(name, key), program);
  const failed = checks.find(({ verdict }) => verdict !== "pass");
  if (failed) {
    const why = printableWithTabs(failed.summary);
    throw new UserError(`the model solution does not pass its own test ${failed.id}: ${why}`);
  }
  return definition;
}
