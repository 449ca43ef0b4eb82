// One submission as its checks see it. It is built, read and made ready to run when first asked.

import { join } from "node:path";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { Result } from "../../report/result.ts";
import type { SubmittedFile } from "../file_kinds.ts";
import type { Project, ProjectHints, Unit } from "../languages/language.ts";
import type { Runnable } from "../referee/driven_program.ts";
import { build } from "./build.ts";
import { type BuildEnvironment, writeSubmitted } from "./build_folder.ts";
import type { Build } from "./failure.ts";
import { openProject } from "./project.ts";
import { markersCommand, runFiles } from "./start.ts";
import { MissingTool } from "./tools.ts";

/** What the marker asked for, which is the same for every student. */
export interface JudgeOptions {
  readonly build?: string;
  readonly exec?: readonly string[];
  readonly timeoutSeconds: number;
  /** Adds notes for the author: the compiler's warnings, and memory errors that do not crash. */
  readonly advises?: boolean;
}

export type BuiltProgram = Runnable & { readonly files: string };

interface Extras {
  readonly adapter?: object;
  readonly provided?: readonly SubmittedFile[];
}

/** A check cannot be tried on this submission. The message is its `unread` summary. */
export class Unjudgeable extends Error {}

/** The student's files among the program's parts, for a language that has no objects to read. */
function unitsInText({ tree: { parts, entry } }: Project): Unit[] {
  return parts.filter(({ isProvided }) => !isProvided).map((source) => ({
    path: source.path,
    holdsStart: source === entry,
    functions: source.language.functions &&
      (source.bareCode.match(source.language.functions) ?? []),
  }));
}

export class Candidate {
  readonly project: Project;
  readonly lifetime: Lifetime;
  readonly adapter?: object;
  /** What the checks found beyond their own findings. */
  readonly remarks: Result[] = [];
  #sanitized?: Candidate;
  #build?: Promise<Build>;
  #units?: Promise<readonly Unit[]>;
  #runnable?: Promise<BuiltProgram>;

  constructor(
    private readonly submitted: readonly SubmittedFile[],
    hints: ProjectHints,
    private readonly options: JudgeOptions,
    environment: BuildEnvironment,
    private readonly extras: Extras = {},
  ) {
    this.project = openProject(submitted, extras.provided ?? [], hints, environment);
    this.lifetime = environment.lifetime;
    this.adapter = extras.adapter;
  }

  /** It rejects with a `MachineFault` if this machine cannot try. */
  build(): Promise<Build> {
    return this.#build ??= build(this.project, this.options.build);
  }

  /** The student's files that the program is made from. There is at least one. */
  units(): Promise<readonly Unit[]> {
    return this.#units ??= this.#readUnits();
  }

  runnable(): Promise<BuiltProgram> {
    return this.#runnable ??= this.#prepareToRun();
  }

  /** The same submission, to be built with the compiler's sanitizers. */
  sanitized(): Candidate {
    const { hints, folder: { environment } } = this.project;
    const scratch = join(environment.scratch, "sanitized");
    const own = { ...environment, scratch, sanitizes: true };
    return this.#sanitized ??= new Candidate(this.submitted, hints, this.options, own, this.extras);
  }

  async #readUnits(): Promise<readonly Unit[]> {
    const { program } = await this.build();
    if (!program) throw new Unjudgeable("There is no built program to read.");
    const units = program.units ? await program.units() : unitsInText(this.project);
    if (units?.length) return units;
    throw new Unjudgeable(
      units
        ? "None of its own code was found in the program."
        : "The objects that its own build links could not be found, or made again.",
    );
  }

  async #command(): Promise<string[] | undefined> {
    const { exec, build } = this.options;
    const { language } = this.project.tree;
    // Another runtime, such as Deno in Node's place, may have what our own check of the code lacks.
    const isOtherRuntime = exec && !build && !language.compiler && !exec[0].includes("/") &&
      !language.tools.some(({ name }) => name === exec[0]);
    const built = await this.build().catch((error) => {
      if (!(isOtherRuntime && error instanceof MissingTool)) throw error;
    });
    if (built?.finding.verdict === "fail") return undefined;
    if (!exec) return built?.program?.command();
    const isReady = isOtherRuntime || built?.program || !built?.excuse;
    return isReady ? markersCommand(this.project, exec) : undefined;
  }

  async #prepareToRun(): Promise<BuiltProgram> {
    const command = await this.#command();
    if (!command) throw new Unjudgeable("There is no built program to play.");
    const { folder: { path, environment }, tree: { language } } = this.project;
    const { scratch, sandbox, view, sanitizes, toolchain } = environment;
    const files = join(scratch, "files");
    writeSubmitted(files, runFiles(this.project));
    const isStandalone = !this.options.exec && (await this.build()).program?.isStandalone;
    // A compiled program needs no tool, but may load libraries that lie with its compiler.
    const libraries = language.tools.flatMap(({ name }) => toolchain[name]?.needs ?? []);
    const confine = sandbox?.confine({
      ...view,
      tools: isStandalone ? [] : view.tools,
      readable: [...view.readable ?? [], ...libraries, path],
    });
    return {
      command: [...sanitizes && language.sanitizers?.prefix || [], ...command],
      files,
      builtIn: path,
      confine,
      timeoutSeconds: this.options.timeoutSeconds,
    };
  }
}
