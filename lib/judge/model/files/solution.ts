// Builds a model solution as a submission is built, and plays the tests to it.

import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { UserError } from "../../../core/errors.ts";
import { printable } from "../../../core/text.ts";
import { TemporaryFolder } from "../../../hosts/files.ts";
import type { Lifetime } from "../../../hosts/lifetime.ts";
import { writeSubmitted } from "../../build/build_folder.ts";
import {
  type BuiltProgram,
  Candidate,
  type JudgeOptions,
  Unjudgeable,
} from "../../build/candidate.ts";
import { sourcesIn } from "../../build/source_tree.ts";
import type { SubmittedFile } from "../../file_kinds.ts";
import { usesRandomNumbers } from "../../languages/all.ts";
import type { Source } from "../../languages/language.ts";
import { drivenProgram } from "../../referee/driven_program.ts";
import { Play } from "../../referee/play.ts";
import { environmentOf, workerSetup } from "../../setup.ts";
import { hintsFor } from "../assignment.ts";
import { playModel } from "../play_model.ts";
import { playTest, TERMINAL } from "../playing.ts";
import type { AssignmentSettings } from "../settings.ts";
import type { Model, Test } from "../test.ts";
import { hiddenProvided, withoutHiddenData } from "./hidden.ts";

export interface OpenOptions extends JudgeOptions {
  /** Is given lines that say how the assignment was understood. */
  readonly explain?: (text: string) => void;
}

export interface Solution {
  /** The assignment's. */
  readonly name: string;
  readonly settings: AssignmentSettings;
  /** Where its files came from. */
  readonly folder: string;
  readonly files: readonly SubmittedFile[];
  readonly provided: readonly SubmittedFile[];
}

export interface PlayedSolution {
  readonly model: Model;
  /** The paths of the provided files that only hidden tests use. */
  readonly hiddenData: readonly string[];
}

class DoesNotStart extends UserError {}

async function build(model: Candidate, folder: string): Promise<BuiltProgram> {
  const { finding: { summary, details = [] } } = await model.build();
  try {
    return await model.runnable();
  } catch (error) {
    if (!(error instanceof Unjudgeable)) throw error;
    const lines = details.flatMap(({ text }) => text.split("\n"));
    throw new DoesNotStart(`the model solution in ${folder} does not build. ${summary}`, lines);
  }
}

/** It runs with the user's own rights, and nothing of it is left on the disk afterwards. */
async function buildAndPlay(
  { name, settings, folder, files, provided }: Solution,
  tests: readonly Test[],
  { explain, ...judging }: OpenOptions,
  lifetime: Lifetime,
): Promise<PlayedSolution> {
  await using scratch = new TemporaryFolder(lifetime);
  const setup = workerSetup({ assignment: { name }, judging, isSandboxed: false });
  const environment = environmentOf(setup, scratch.path, lifetime);
  const hints = hintsFor(name, settings);
  const candidate = new Candidate(files, hints, judging, environment, { provided });
  const runnable = await build(candidate, folder);
  const program = drivenProgram({ terminal: TERMINAL }, runnable, lifetime);
  const { entry, alternatives } = candidate.project.tree;
  if (entry && alternatives.length > 0 && !judging.exec) {
    explain?.(`Of the programs in the solution, the model is ${printable(entry.path)}.\n`);
  }

  async function outcomeOf(test: Test): Promise<string> {
    const { play, written } = await playTest((game) => Play.open(program, game), test, test.inputs);
    return JSON.stringify([play.steps, written]);
  }
  const narrowed = await withoutHiddenData(tests, outcomeOf);
  const model = await playModel(program, narrowed, {
    ignore: settings.ignore,
    usesRandomNumbers: usesRandomNumbers([...files, ...provided]),
  });
  if (judging.exec && failsAlike(model)) {
    throw new DoesNotStart(`with --exec, the model solution in ${folder} fails in every test`);
  }
  const outcomes = new Map<Test, Promise<string>>();
  const hiddenData = await hiddenProvided(narrowed, provided, async (test, paths) => {
    const outcome = await outcomes.getOrInsertComputed(test, outcomeOf);
    const gone = provided.filter(({ path }) => paths.includes(path));
    for (const path of paths) rmSync(join(runnable.files, path), { force: true });
    const isSame = await outcomeOf(test) === outcome;
    writeSubmitted(runnable.files, gone);
    return isSame;
  });
  return { model, hiddenData };
}

/** This is how an interpreter ends when the file that it is given is not there. */
function failsAlike({ tests }: Model): boolean {
  return tests.every(({ status, answers }) =>
    status && answers.length === 1 && answers[0].printed === tests[0].answers[0].printed
  );
}

/** Whether the commands are for the model's language, or pass it arguments that it must not lose. */
function areMeantFor({ files }: Solution, { build = "", exec = [] }: JudgeOptions): boolean {
  const words = [...build.split(/[\s;&|()'"]+/), ...exec];
  const isOwn = ({ language }: Source): boolean =>
    words.some((word) =>
      language.sources.test(word) || language.tools.some(({ name }) => name === basename(word))
    );
  return sourcesIn(files).some(isOwn) || build.includes("=") ||
    (exec.length > 1 && exec[0].startsWith("./"));
}

/**
 * `--build` and `--exec` serve for the model too. Only where they are for a class in another
 * language, or say nothing that could be lost, is a model that they do not fit built as usual.
 */
export async function playSolution(
  solution: Solution,
  tests: readonly Test[],
  { build, exec, timeoutSeconds, explain }: OpenOptions,
  lifetime: Lifetime,
): Promise<PlayedSolution> {
  const usual = { timeoutSeconds, explain };
  try {
    return await buildAndPlay(solution, tests, { ...usual, build, exec }, lifetime);
  } catch (error) {
    if (!(error instanceof DoesNotStart) || !(build || exec)) throw error;
    if (areMeantFor(solution, { ...usual, build, exec })) {
      error.message +=
        " (--build and --exec serve for the model too, so name its files as they do)";
      throw error;
    }
    const played = await buildAndPlay(solution, tests, usual, lifetime)
      .catch((second) => Promise.reject(second instanceof DoesNotStart ? error : second));
    explain?.("The model solution is built as usual, since --build or --exec does not fit it.\n");
    return played;
  }
}
