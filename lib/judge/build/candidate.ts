// One submission as its checks see it. It is built, read and made ready to run when first asked.

import { join } from "node:path";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { Runnable } from "../referee/driven_program.ts";
import type { Result } from "../../report/result.ts";
import { languageOf, type SubmittedFile } from "../file_kinds.ts";
import { laidOver } from "../submission/overlay.ts";
import { type BuildEnvironment, BuildFolder, writeSubmitted } from "./build_folder.ts";
import { build, type Project } from "./build.ts";
import type { Build } from "./failure.ts";
import { forLinux } from "./for_linux.ts";
import { linkedObjects } from "../languages/native/linked_objects.ts";
import type { ObjectFile } from "../languages/native/objects.ts";
import { WITH_SANITIZER_OPTIONS } from "../languages/native/sanitizer_report.ts";
import { type ProjectHints, readSourceTree } from "./source_tree.ts";
import { startOf } from "./start.ts";
import { compilersFiles } from "./toolchain.ts";

/** What the marker asked for, which is the same for every student. */
export interface JudgeOptions {
  readonly build?: string;
  readonly exec?: readonly string[];
  readonly timeoutSeconds: number;
  /** Adds notes for the author: the compiler's warnings, and memory errors that do not crash. */
  readonly advises?: boolean;
}

/** A check cannot be tried on this submission. The message is its `unread` summary. */
export class Unjudgeable extends Error {}

export class Candidate {
  readonly project: Project;
  readonly lifetime: Lifetime;
  /** What the checks found beyond their own findings. */
  readonly remarks: Result[] = [];
  readonly adapter?: object;
  readonly #files: readonly SubmittedFile[];
  #sanitized?: Candidate;
  #build?: Promise<Build>;
  #objects?: Promise<readonly ObjectFile[]>;
  #runnable?: Promise<Runnable>;

  constructor(
    submitted: readonly SubmittedFile[],
    hints: ProjectHints,
    private readonly options: JudgeOptions,
    environment: BuildEnvironment,
    { adapter, provided = [] }: { adapter?: object; provided?: readonly SubmittedFile[] } = {},
  ) {
    this.adapter = adapter;
    const files = this.#files = forLinux(laidOver(provided, submitted));
    const tree = readSourceTree(files, hints);
    this.project = { folder: new BuildFolder(environment, files, tree.forArm), tree, hints };
    this.lifetime = environment.lifetime;
  }

  /** It rejects if this machine cannot try. */
  build(): Promise<Build> {
    return this.#build ??= build(this.project, this.options.build);
  }

  /** The objects of the program, each with its source's path. */
  objects(): Promise<readonly ObjectFile[]> {
    return this.#objects ??= this.#readObjects();
  }

  runnable(): Promise<Runnable> {
    return this.#runnable ??= this.#prepareToRun();
  }

  /** The same submission, to be built with the compiler's sanitizers. */
  sanitized(): Candidate {
    const { hints, folder: { environment } } = this.project;
    const own = {
      ...environment,
      scratch: join(environment.scratch, "sanitized"),
      sanitizes: true,
    };
    return this.#sanitized ??= new Candidate(this.#files, hints, this.options, own, this);
  }

  remark(result: Result): void {
    this.remarks.push(result);
  }

  async #readObjects(): Promise<readonly ObjectFile[]> {
    const language = this.project.tree.entry?.language;
    if (language === "python" || language === "java") {
      throw new Unjudgeable("Only compiled C or assembly can be read for this.");
    }
    const built = await this.build().catch(() => undefined);
    if (!built?.program) throw new Unjudgeable("There is no built program to read.");
    const { units, binaries = [] } = built;
    const program = binaries.find((binary) => binary === built.program);
    const objects = units ?? (program && await linkedObjects(this.project, program, binaries));
    if (objects) return objects;
    throw new Unjudgeable(
      "The objects that its own build links could not be found, or made again.",
    );
  }

  async #prepareToRun(): Promise<Runnable> {
    const built = await this.build().catch(() => undefined);
    const start = built && built.finding.verdict !== "fail" && (built.program || !built.excuse) &&
      startOf(this.project, built, this.#files, this.options.exec);
    if (!start) throw new Unjudgeable("There is no built program to play.");
    const { path, environment: { scratch, sandbox, view, sanitizes, toolchain } } =
      this.project.folder;
    const files = join(scratch, "files");
    writeSubmitted(files, start.files);
    const isNative = !this.options.exec && built.program?.isArm === false &&
      languageOf(built.program.path) !== "python";
    // A compiled program needs no tool, but may load libraries that lie with its compiler.
    const confine = sandbox?.confine({
      ...view,
      tools: isNative ? [] : view.tools,
      readable: [...view.readable ?? [], ...compilersFiles(toolchain), path],
    });
    const command = [...sanitizes ? WITH_SANITIZER_OPTIONS : [], ...start.command];
    return { command, files, builtIn: path, confine, timeoutSeconds: this.options.timeoutSeconds };
  }
}
