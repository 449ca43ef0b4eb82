// What a language tells the judge, and what it is given to build.

import type { BuildFolder, ToolRun } from "../build/build_folder.ts";
import type { ToolNeed } from "../build/tools.ts";
import type { SubmittedFile } from "../file_kinds.ts";

export interface Language {
  readonly name: string;
  /** The names of its sources. */
  readonly sources: RegExp;
  /** The names of its files of code that only a source brings in. */
  readonly headers?: RegExp;
  /** The names of its compiled libraries. */
  readonly libraries?: RegExp;
  /** highlight.js's name for it. */
  readonly grammar: string;
  /** Every program that its builds and runs may need. */
  readonly tools: readonly ToolNeed[];
  /** Its sources are what runs, so any of them that no other imports may be the start. */
  readonly isInterpreted?: boolean;

  /** Comments, and strings that can span lines. */
  readonly comments: RegExp;
  /** Code that a copier can add or move with no effect, such as imports and braces. */
  readonly filler?: RegExp;
  /** The first word of a line is an instruction's name, which a copier cannot change. */
  readonly hasMnemonics?: boolean;
  /** Code in which a program starts. */
  readonly start: RegExp;
  /** Matches the name of each function where it is defined. Without it, `functions` stays open. */
  readonly functions?: RegExp;
  /** Its first group is each name that a source defines for others to use. */
  readonly definitions?: RegExp;
  /** Code that uses a generator of random numbers. */
  readonly random: RegExp;
  /** What it prints of an uncaught error, if it then exits like any other program. */
  readonly uncaughtError?: RegExp;
  /** Code that finds the folder above a source's own, other than by "..". */
  readonly parentFolder?: RegExp;
  readonly errors?: BuildErrors;

  /** Decides by a file's text too whether it is a source of this language. */
  recognises?(file: TextFile, all: readonly TextFile[]): boolean;
  /** The names by which a source imports others. */
  imports(source: Source): string[];
  /** The names by which others import a source. Without it, that is its file's name with no ending. */
  exports?(source: Source): string[];
  /** Changes a student's text so that it builds as it did for them, or under a provided start. */
  adapt?(text: string, source: Source, tree: SourceTree): string;
  /** Files that its tools need at build and run time. They replace any of these names in `home`. */
  impliedFiles?(tree: SourceTree): Record<string, string>;
  /** Builds the program that starts in `entry`, or checks that it can be loaded. */
  build(project: Project, entry: Source): Promise<Attempt>;

  /**
   * The program that a Makefile or a command left. `isSure` rules out a guess. Without it, a
   * student's Makefile is not used.
   */
  programLeft?(
    project: Project,
    isSure: boolean,
  ): Promise<Program | undefined> | Program | undefined;
  /** A command that builds it, in a line of a README. */
  readonly buildCommand?: RegExp;
  /** Files for the folder of tools, whose `bin` comes first on a build's PATH. */
  toolFiles?(project: Project): Record<string, string>;
  /** What other compilers forgive. A build that fails is tried again with each in turn. */
  readonly allowances?: readonly Allowance[];
  /** For a language whose sources become objects, which link with those of other such languages. */
  readonly compiler?: ObjectCompiler;
  /** How to find memory errors, in a build for which `BuildEnvironment.sanitizes` is set. */
  readonly sanitizers?: Sanitizers;
  /** Why a source looks as if a compiler made it, if it does. */
  signsOfCompiler?(text: string): string | undefined;
}

/** How to tell whose fault a failed build is, from what its tools printed. */
export interface BuildErrors {
  /** Each catches the name of something that is not installed. */
  readonly missing?: readonly RegExp[];
  /** Signs, in the first error, of code for another system or a later compiler. */
  readonly elsewhere?: readonly RegExp[];
  /** The errors that no flag or library could mend. Without it, that is all of them. */
  readonly certain?: RegExp;
}

/** What a second try at a build is given, in words that follow "only". */
export type Allowance = string;

export interface ObjectCompiler {
  /** The command that compiles and links. */
  readonly driver: "gcc" | "g++";
  /** A program with such a source is built for ARMv8, whatever language it starts in. */
  readonly isForArm?: boolean;
  /** Its constants lie in a section that cannot be written, so all else there is a variable. */
  readonly locksConstants?: boolean;
  /** The command that compiles a source in its own folder, where it is called `name`. */
  command(folder: BuildFolder, source: Source, name: string, flags: readonly string[]): string[];
}

export interface MemoryError {
  /** A path in the submission. */
  readonly path: string;
  readonly line: number;
  /** In words that follow "it". */
  readonly cause: string;
}

export interface Sanitizers {
  /** What goes before a command, so that a memory error ends it as a crash does. */
  readonly prefix: readonly string[];
  /** The first error in a program's output, at the innermost line under the folder of its build. */
  readReport(output: string, folder: string): MemoryError | undefined;
}

/** What tells an assignment's program from the others that may be handed in with it. */
export interface ProjectHints {
  /** The name that the built program should have. */
  readonly program: string;
  /** The Makefile's target for it, if the Makefile has one of this name. */
  readonly makeTarget?: string;
  /** The names of the programs that other parts of the assignment ask for. */
  readonly otherPrograms?: readonly string[];
  readonly functions: readonly string[];
  /** Words that its sources are likely to hold. */
  readonly words: readonly string[];
  /** The provided files that run in place of a student's own start, one for each language. */
  readonly starts?: readonly string[];
  /** The path of the student's source to start in, where that is not left to a guess. */
  readonly entry?: string;
  /** Files that it keeps from run to run. A submitted one is emptied before each run. */
  readonly logs?: RegExp;
}

export interface ProjectFile extends SubmittedFile {
  /** Its path in the assignment's provided files, if it is one of them. */
  readonly providedAs?: string;
  /** It is one of its language's `impliedFiles`. */
  readonly isImplied?: boolean;
}

export interface TextFile {
  readonly path: string;
  readonly text: string;
  readonly isProvided?: boolean;
}

export interface Source extends TextFile {
  readonly language: Language;
  /** Its text with no comments. */
  readonly code: string;
  /** Its text with no comments, and nothing in its strings. */
  readonly bareCode: string;
}

export interface SourceTree {
  /** The language that builds the program. */
  readonly language: Language;
  /** Every source: the entry, those that are provided, and then the student's, the nearest first. */
  readonly sources: readonly Source[];
  /** The source in which the program starts. */
  readonly entry?: Source;
  /** The entry, and all that it imports, however indirectly. */
  readonly parts: readonly Source[];
  /** Other programs that look about as much like the assignment. */
  readonly alternatives: readonly Source[];
  readonly makefile?: TextFile;
  readonly readme?: TextFile;
}

/** A student's files and the provided ones, in a folder where they can be built. */
export interface Project {
  readonly folder: BuildFolder;
  readonly files: readonly ProjectFile[];
  readonly tree: SourceTree;
  readonly hints: ProjectHints;
  /** The folder that the program is started in, and that the provided files are laid in. */
  readonly home: string;
  /** Why the files may not lie as they did for the student. What it then fails stays open. */
  readonly doubt?: string;
  /** The one that this try is given. */
  readonly allowance?: Allowance;
}

export interface GlobalVariable {
  readonly name: string;
  /** Otherwise it may be a constant. */
  readonly isCertain: boolean;
  readonly holdsPointers: boolean;
}

/** One of the student's files that the program is made from, as the checks of the code see it. */
export interface Unit {
  readonly path: string;
  readonly holdsStart: boolean;
  /** These two are absent where they cannot be told. */
  readonly functions?: readonly string[];
  readonly globals?: readonly GlobalVariable[];
}

export interface Program {
  /** What starts it, in a fresh copy of the project's `home`. It may throw `MissingTool`. */
  command(): string[];
  /** It runs with no interpreter. */
  readonly isStandalone?: boolean;
  /** The file that the build made, or the sources that it was made from. */
  readonly paths: readonly string[];
  /** The source that it starts in, where a Makefile or a command chose that. */
  readonly entry?: Source;
  /** Undefined if they are not known. Without it, they are read from the tree's `parts`. */
  units?(): Promise<readonly Unit[] | undefined>;
}

export interface Attempt {
  /** The step that made the program, or that best explains why there is none. */
  readonly ran: ToolRun;
  readonly program?: Program;
}
