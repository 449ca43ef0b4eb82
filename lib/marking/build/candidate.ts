// One submission as its checks see it. It is built, read and made ready to run when first asked.

import { join } from "node:path";
import type { Lifetime } from "../../hosts/lifetime.ts";
import type { Runnable } from "../../referee/driven_program.ts";
import type { Finding } from "../../report/result.ts";
import type { SubmittedFile } from "../file_kinds.ts";
import { type BuildEnvironment, BuildFolder, writeSubmitted } from "./build_folder.ts";
import { build, type Project } from "./build.ts";
import type { Build } from "./failure.ts";
import { linkedObjects } from "./linked_objects.ts";
import type { ObjectFile } from "./objects.ts";
import { type ProjectHints, readSourceTree } from "./source_tree.ts";
import { startOf } from "./start.ts";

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
  readonly remarks: Finding[] = [];
  #build?: Promise<Build>;
  #objects?: Promise<readonly ObjectFile[]>;
  #runnable?: Promise<Runnable>;

  constructor(
    private readonly files: readonly SubmittedFile[],
    hints: ProjectHints,
    private readonly options: JudgeOptions,
    environment: BuildEnvironment,
    readonly adapter?: object,
  ) {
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

  remark(finding: Finding): void {
    this.remarks.push(finding);
  }

  async #readObjects(): Promise<readonly ObjectFile[]> {
    const language = this.project.tree.entry?.language;
    if (language === "python" || language === "java") {
      throw new Unjudgeable("Only compiled C or assembly can be read for this.");
    }
    const built = await this.build().catch(() => undefined);
    if (!built?.program) throw new Unjudgeable("There is no built program to read.");
    const objects = built.units ?? await linkedObjects(this.project, built.program.path);
    if (objects) return objects;
    throw new Unjudgeable("Its sources compile only in its own build, so they could not be read.");
  }

  async #prepareToRun(): Promise<Runnable> {
    const built = await this.build().catch(() => undefined);
    const start = built && built.finding.verdict !== "fail" &&
      (built.program || !built.lacksTool) &&
      startOf(this.project, built, this.files, this.options.exec);
    if (!start) throw new Unjudgeable("There is no built program to play.");
    const { path, environment: { scratch, sandbox, view } } = this.project.folder;
    const files = join(scratch, "files");
    writeSubmitted(files, start.files);
    const confine = sandbox?.confine({ ...view, readable: [...view.readable ?? [], path] });
    return { command: start.command, files, confine, timeoutSeconds: this.options.timeoutSeconds };
  }
}
