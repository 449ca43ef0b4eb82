// Builds a model solution as a submission is built, and plays the tests to it.

import { UserError } from "../../../core/errors.ts";
import { TemporaryFolder } from "../../../hosts/files.ts";
import type { Lifetime } from "../../../hosts/lifetime.ts";
import { Candidate, type JudgeOptions, Unjudgeable } from "../../build/candidate.ts";
import type { SubmittedFile } from "../../file_kinds.ts";
import { usesRandomNumbers } from "../../languages/all.ts";
import { drivenProgram, type Runnable } from "../../referee/driven_program.ts";
import { Play } from "../../referee/play.ts";
import { environmentOf, workerSetup } from "../../setup.ts";
import { hintsFor } from "../assignment.ts";
import { playModel } from "../play_model.ts";
import { playTest, TERMINAL } from "../playing.ts";
import type { AssignmentSettings } from "../settings.ts";
import type { Model, Test } from "../test.ts";
import { withoutHiddenData } from "./hidden.ts";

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

class DoesNotStart extends UserError {}

async function build(model: Candidate, folder: string): Promise<Runnable> {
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
  judging: JudgeOptions,
  lifetime: Lifetime,
): Promise<Model> {
  await using scratch = new TemporaryFolder(lifetime);
  const setup = workerSetup({ assignment: { name }, judging, isSandboxed: false });
  const environment = environmentOf(setup, scratch.path, lifetime);
  const hints = hintsFor(name, settings);
  const candidate = new Candidate(files, hints, judging, environment, { provided });
  const program = drivenProgram({ terminal: TERMINAL }, await build(candidate, folder), lifetime);

  const narrowed = await withoutHiddenData(tests, async (test) => {
    const { play, written } = await playTest((game) => Play.open(program, game), test, test.inputs);
    return JSON.stringify([play.steps, written]);
  });
  const model = await playModel(program, narrowed, {
    ignore: settings.ignore,
    usesRandomNumbers: usesRandomNumbers([...files, ...provided]),
  });
  if (judging.exec && failsAlike(model)) {
    throw new DoesNotStart(`with --exec, the model solution in ${folder} fails in every test`);
  }
  return model;
}

/** This is how an interpreter ends when the file that it is given is not there. */
function failsAlike({ tests }: Model): boolean {
  return tests.every(({ status, answers }) =>
    status && answers.length === 1 && answers[0].printed === tests[0].answers[0].printed
  );
}

/**
 * `--build` and `--exec` serve for the model too. A model that they do not fit, such as one in
 * another language than the class's, is built as usual, and `explain` is told.
 */
export async function playSolution(
  solution: Solution,
  tests: readonly Test[],
  { build, exec, timeoutSeconds, explain }: OpenOptions,
  lifetime: Lifetime,
): Promise<Model> {
  try {
    return await buildAndPlay(solution, tests, { build, exec, timeoutSeconds }, lifetime);
  } catch (error) {
    if (!(error instanceof DoesNotStart) || !(build || exec)) throw error;
    const model = await buildAndPlay(solution, tests, { timeoutSeconds }, lifetime)
      .catch((second) => Promise.reject(second instanceof DoesNotStart ? error : second));
    explain?.("The model solution is built as usual, since --build or --exec does not fit it.\n");
    return model;
  }
}
