// Finds the assignment's program among all that was handed in.

import { posix } from "node:path";
import { isMakefile, isReadme, isSideFile, pathSays, stemOf } from "../file_kinds.ts";
import { isSource, LANGUAGES, USUAL_LANGUAGE } from "../languages/all.ts";
import type {
  ProjectFile,
  ProjectHints,
  Source,
  SourceTree,
  TextFile,
} from "../languages/language.ts";
import { QUOTED, startsProgram, withoutComments } from "../languages/syntax.ts";

export type { ProjectHints };

const LONGEST_TEXT = 2 ** 20;
/** Another program may be the one that is meant if it has this share of the chosen one's words. */
const ALTERNATIVE = 0.75;

type Rank = (number | boolean | undefined)[];

function textFiles(files: readonly ProjectFile[], isWanted: (path: string) => boolean): TextFile[] {
  return files.filter(({ path }) => isWanted(path)).map(({ path, bytes, providedAs }) => ({
    path,
    text: new TextDecoder().decode(bytes.subarray(0, LONGEST_TEXT)),
    isProvided: providedAs !== undefined,
  }));
}

export function sourcesIn(files: readonly ProjectFile[]): Source[] {
  return textFiles(files, isSource).flatMap((file, _, all) => {
    const language = LANGUAGES.find((each) =>
      each.recognises?.(file, all) ?? each.sources.test(file.path)
    );
    if (!language) return [];
    const code = withoutComments(file.text, language.comments);
    const bareCode = withoutComments(file.text, language.comments, () => '""');
    return [{ ...file, language, code, bareCode }];
  });
}

/** The names by which other sources import this one. */
export function exportsOf(source: Source): string[] {
  return source.language.exports?.(source) ?? [stemOf(source.path)];
}

/** Whether two sources can be parts of one program. */
export function areAkin({ language: a }: Source, { language: b }: Source): boolean {
  return a === b || (a.compiler !== undefined && b.compiler !== undefined);
}

/** How many folders lie between two files. */
function distance(a: string, b: string): number {
  return posix.relative(posix.dirname(a), posix.dirname(b)).split("/").filter(Boolean).length;
}

/** Best first, by the first measure in which two differ. */
function byRank<Item>(items: readonly Item[], rank: (item: Item) => Rank): Item[] {
  return items.map((item) => ({ item, ranks: rank(item).map((each) => Number(each ?? 0)) }))
    .sort((a, b) => a.ranks.map((each, index) => b.ranks[index] - each).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** Whether a path says that it is a program that another part of the assignment asks for. */
export function isOtherProgram(path: string, { otherPrograms = [] }: ProjectHints): boolean {
  return pathSays(otherPrograms.map((name) => `${RegExp.escape(name)}s?`))(path);
}

function isAbove(makefile: TextFile, path: string): boolean {
  return !posix.relative(posix.dirname(makefile.path), path).startsWith("../");
}

export function mentions(text: string, name: string): boolean {
  return new RegExp(`(?<!\\w)${RegExp.escape(name)}(?!\\w)`).test(text);
}

/** The words of those strings that could each be the name of a module, a class or a file. */
function namesInStrings({ code }: Source): string[] {
  return (code.match(new RegExp(QUOTED, "g")) ?? []).filter((quoted) => !quoted.includes(" "))
    .flatMap((quoted) => quoted.match(/[\p{L}\d_]+/gu) ?? []);
}

/** Which sources import which, and which of them are programs. */
export class Imports {
  readonly #byName = new Map<string, Source[]>();
  readonly #names = new Map<Source, string[]>();
  readonly #imported: Set<Source>;

  /** One of the `drivers` may also load a student's code by a name in a string. */
  constructor(
    sources: readonly Source[],
    drivers: readonly Source[],
    readonly isSideFile: (source: Source) => boolean = () => false,
  ) {
    for (const source of sources) {
      for (const name of new Set(exportsOf(source))) {
        this.#byName.getOrInsert(name, []).push(source);
      }
    }
    for (const source of sources) {
      const names = new Set([
        ...source.language.imports(source),
        ...drivers.includes(source) ? namesInStrings(source) : [],
      ]);
      this.#names.set(source, [...names].filter((name) => this.#byName.has(name)));
    }
    this.#imported = new Set(
      sources.filter((source) => !isSideFile(source)).flatMap((source) => this.of(source)),
    );
  }

  /** Every source that one of its imports could mean. */
  of(source: Source): Source[] {
    return this.#names.get(source)!.flatMap((name) => this.#named(name, source));
  }

  /** A source and all that it needs. Of two with one name, the provided or the nearer is meant. */
  partsOf(entry: Source): Source[] {
    const parts = [entry];
    // A script may import a module that has its own name, from another folder.
    const known = new Set(entry.language.isInterpreted ? [] : exportsOf(entry));
    for (const user of parts) {
      for (const name of this.#names.get(user)!) {
        if (known.has(name)) continue;
        const [part] = byRank(
          this.#named(name, user).filter((each) => !parts.includes(each)),
          (each) => [
            each.isProvided,
            -distance(each.path, user.path),
            stemOf(each.path) === name,
            !this.isSideFile(each),
          ],
        );
        if (!part) continue;
        parts.push(part);
        exportsOf(part).forEach((each) => known.add(each));
      }
    }
    return parts;
  }

  isImported(source: Source): boolean {
    return this.#imported.has(source);
  }

  isStart(source: Source): boolean {
    return source.language.isInterpreted ? !this.isImported(source) : startsProgram(source);
  }

  #named(name: string, user: Source): Source[] {
    return this.#byName.get(name)!.filter((each) => each !== user && areAkin(each, user));
  }
}

/** For each source, how many of the assignment's words it has, with the files that it imports. */
function likenessOf(
  sources: readonly Source[],
  imports: Imports,
  hints: ProjectHints,
): (source: Source) => number {
  const clues = [...hints.functions, ...hints.words].map((word) => word.toLowerCase());
  const cluesIn = new Map(sources.map((source) => {
    const text = source.text.toLowerCase();
    return [source, clues.filter((clue) => text.includes(clue))];
  }));
  const likenesses = new Map<Source, number>();
  return (source) =>
    likenesses.getOrInsertComputed(
      source,
      () =>
        new Set([source, ...imports.of(source)].flatMap((part) => cluesIn.get(part) ?? [])).size,
    );
}

/** The student's own programs, the likeliest first, without those that are far less likely. */
function likelyPrograms(
  own: readonly Source[],
  imports: Imports,
  makefiles: readonly TextFile[],
  hints: ProjectHints,
): Source[] {
  const { isSideFile } = imports;
  const likeness = likenessOf(own, imports, hints);
  const starts = own.filter((source) => imports.isStart(source) || source.path === hints.entry);
  const usualNames = ["main", hints.makeTarget, hints.program.toLowerCase()];
  const isMentioned = ({ path }: Source, name: string): boolean =>
    makefiles.some((makefile) => isAbove(makefile, path) && mentions(makefile.text, name));
  const isBuilt = (source: Source): boolean =>
    [posix.basename(source.path), `${stemOf(source.path)}.o`].some((name) =>
      isMentioned(source, name)
    );
  const ranked = byRank(starts.length > 0 ? starts : own, (source) => [
    source.path === hints.entry,
    likeness(source) > 0 && !isSideFile(source),
    likeness(source) > 0,
    isBuilt(source),
    !isSideFile(source),
    isMentioned(source, posix.basename(source.path)),
    !source.language.isInterpreted,
    likeness(source),
    /final/i.test(source.path),
    usualNames.includes(stemOf(source.path).toLowerCase()),
    startsProgram(source),
    -source.path.length,
  ]);
  const isRival = (other: Source): boolean =>
    starts.length > 0 && startsProgram(other) && (isBuilt(other) || !isBuilt(ranked[0])) &&
    // Where no program has the assignment's words, a file's name is too little to go by.
    (!isSideFile(other) || likeness(ranked[0]) === 0) &&
    likeness(other) >= ALTERNATIVE * likeness(ranked[0]);
  return [...ranked.slice(0, 1), ...ranked.slice(1).filter(isRival)];
}

export function readSourceTree(files: readonly ProjectFile[], hints: ProjectHints): SourceTree {
  const sources = sourcesIn(files);
  const starts = files.filter(({ providedAs }) => providedAs && hints.starts?.includes(providedAs));
  const drivers = sources.filter((source) => starts.some(({ path }) => path === source.path));
  const isAside = ({ path }: Source): boolean => isSideFile(path) || isOtherProgram(path, hints);
  const imports = new Imports(sources, drivers, isAside);
  const makefiles = textFiles(files, isMakefile);
  const own = sources.filter(({ isProvided }) => !isProvided);
  const programs = likelyPrograms(own, imports, makefiles, hints);
  const ownEntry = programs.at(0);
  const driver = byRank(drivers, (source) => [
    own.some((each) => areAkin(each, source)),
    source.language === ownEntry?.language,
    // The student's copy of it may lie outside the folder that the program is started in.
    -distance(source.path, ownEntry?.path ?? "."),
    -source.path.length,
  ]).at(0);
  const entry = driver ?? ownEntry;
  const from = entry?.path ?? ".";
  const assembly = entry?.language.compiler &&
    sources.find((source) =>
      source.language.compiler?.isForArm &&
      (source === entry || distance(source.path, from) === 0 && !imports.isStart(source))
    );
  // A student's own way of building would leave a provided start out.
  const mayBuild = ({ isProvided }: TextFile): boolean => isProvided || !driver;
  const isNear = (makefile: TextFile): boolean =>
    !entry || isAbove(makefile, from) || mentions(makefile.text, posix.basename(from));
  const nearestFirst = ({ path, isProvided }: TextFile): Rank => [
    isProvided,
    -distance(path, from),
    -path.length,
  ];
  return {
    language: (assembly ?? entry)?.language ?? USUAL_LANGUAGE,
    sources: byRank(sources, (source) => [
      source === entry,
      source.isProvided,
      -distance(source.path, from),
      !imports.isSideFile(source),
      source === ownEntry,
      -source.path.length,
    ]),
    entry,
    parts: entry ? imports.partsOf(entry) : [],
    alternatives: driver ? [] : programs.slice(1),
    makefile: byRank(makefiles.filter(mayBuild).filter(isNear), nearestFirst)[0],
    readme: byRank(textFiles(files, isReadme).filter(mayBuild), nearestFirst)[0],
  };
}
