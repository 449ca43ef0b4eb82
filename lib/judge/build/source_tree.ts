// Finds the assignment's program among all that was handed in. No verdict rests on this reading.

import { posix } from "node:path";
import {
  isHeader,
  isMakefile,
  type Language,
  languageOf,
  stemOf,
  type SubmittedFile,
} from "../file_kinds.ts";
import { isReadme } from "./readme.ts";

const LONGEST_TEXT = 2 ** 20;
/** Another program is worth a remark if it has this share of the chosen one's words. */
const ALTERNATIVE = 0.75;
const COMMENTS = /\/\*[^]*?(?:\*\/|$)|\/\/.*/g;
const SIDE_WORDS = ["old", "backup", "bak", "copy", "test\\w*", "temp\\w*", "draft"];
const INTEL = /%[re][a-d]x|%[re][sb]p|\bmov\s+[re][a-d]x\b/;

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
  /** Files that it keeps from run to run. A submitted one is emptied before each run. */
  readonly logs?: RegExp;
}

export interface Source {
  readonly path: string;
  readonly language: Language;
  readonly text: string;
}

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

export interface SourceTree {
  /** Every source, those nearest to the entry first. */
  readonly sources: readonly Source[];
  /** The source in which the program starts. */
  readonly entry?: Source;
  /** Other programs that look about as much like the assignment. */
  readonly alternatives: readonly Source[];
  readonly makefile?: TextFile;
  readonly readme?: TextFile;
  readonly headerFolders: readonly string[];
  readonly forArm: boolean;
}

function textOf(file: SubmittedFile): string {
  return new TextDecoder().decode(file.bytes.subarray(0, LONGEST_TEXT));
}

function withoutEnding(path: string): string {
  return posix.join(posix.dirname(path), stemOf(path));
}

/** Leaves out assembly for another processor, and what `m4` or a compiler made of another source. */
function sourcesIn(files: readonly SubmittedFile[]): Source[] {
  const all = files.flatMap((file) => {
    const language = languageOf(file.path);
    return language ? [{ path: file.path, language, text: textOf(file) }] : [];
  });
  const macroFiles = all.filter(({ path }) => /\.asm$/i.test(path)).map(({ path }) =>
    withoutEnding(path)
  );
  const isMade = ({ path, text }: Source): boolean =>
    /\.s$/.test(path) && (macroFiles.includes(withoutEnding(path)) || /^\t\.ident\t/m.test(text));
  return all.filter((each) => each.language !== "arm" || !(isMade(each) || INTEL.test(each.text)));
}

/** The stems of the files that a source includes or imports. */
function usedBy({ text }: Source): string[] {
  const uses = /^[ \t]*(?:#[ \t]*include[ \t]*"(.+?)"|(?:from|import)[ \t]+(\w+))/gm;
  return [...text.matchAll(uses)].map(([, header, module]) => module ?? stemOf(header));
}

export function startsProgram({ language, text }: Source): boolean {
  const code = text.replace(COMMENTS, "");
  return (language === "arm" ? /\b(main|_start)[ \t]*:/ : /\bmain\s*\(/).test(code);
}

/** How many folders lie between two files. */
function distance(a: string, b: string): number {
  return posix.relative(posix.dirname(a), posix.dirname(b)).split("/").filter(Boolean).length;
}

/** Best first, by the first measure in which two differ. */
function byRank<Item>(items: readonly Item[], rank: (item: Item) => (number | boolean)[]): Item[] {
  return items.map((item) => ({ item, ranks: rank(item).map(Number) }))
    .sort((a, b) => a.ranks.map((each, index) => b.ranks[index] - each).find(Boolean) ?? 0)
    .map(({ item }) => item);
}

/** Whether a source's path says that it is a backup, a test or another program. */
function sideFileTest({ otherPrograms = [] }: ProjectHints): (source: Source) => boolean {
  const words = [...SIDE_WORDS, ...otherPrograms.map((name) => `${RegExp.escape(name)}s?`)];
  const pattern = new RegExp(`\\b(${words.join("|")})\\b`, "i");
  return ({ path }) => pattern.test(path.replace(/[_\d]/g, " "));
}

function isAbove(makefile: TextFile, path: string): boolean {
  return !posix.relative(posix.dirname(makefile.path), path).startsWith("../");
}

function mentions({ text }: TextFile, name: string): boolean {
  return new RegExp(`(?<!\\w)${RegExp.escape(name)}(?!\\w)`).test(text);
}

/** For each source, how many of the assignment's words it has, with the files that it uses. */
function likenessOf(sources: readonly Source[], hints: ProjectHints): (source: Source) => number {
  const clues = [...hints.functions, ...hints.words].map((word) => word.toLowerCase());
  const cluesIn = new Map(sources.map((source) => {
    const text = source.text.toLowerCase();
    return [source, clues.filter((clue) => text.includes(clue))];
  }));
  const byStem = Map.groupBy(sources, ({ path }) => stemOf(path));
  return (source) => {
    const parts = [...new Set(usedBy(source))].flatMap((stem) => byStem.get(stem) ?? []);
    return new Set([source, ...parts].flatMap((part) => cluesIn.get(part)!)).size;
  };
}

/** The sources in which a program starts. In Python, those that no other part imports. */
function startsAmong(
  sources: readonly Source[],
  isSideFile: (source: Source) => boolean,
): Source[] {
  const parts = sources.filter((source) => source.language === "python" && !isSideFile(source));
  const imported = new Set(parts.flatMap(usedBy));
  return sources.filter((source) =>
    source.language === "python" ? !imported.has(stemOf(source.path)) : startsProgram(source)
  );
}

export function readSourceTree(files: readonly SubmittedFile[], hints: ProjectHints): SourceTree {
  const sources = sourcesIn(files);
  const textFiles = (isWanted: (path: string) => boolean): TextFile[] =>
    files.filter(({ path }) => isWanted(path))
      .map((file) => ({ path: file.path, text: textOf(file) }));
  const makefiles = textFiles(isMakefile);
  const likeness = likenessOf(sources, hints);
  const isSideFile = sideFileTest(hints);
  const starts = startsAmong(sources, isSideFile);
  const usualNames = ["main", hints.makeTarget, hints.program.toLowerCase()];
  const isMentioned = ({ path }: Source, name: string): boolean =>
    makefiles.some((makefile) => isAbove(makefile, path) && mentions(makefile, name));
  const ranked = byRank(starts.length > 0 ? starts : sources, (source) => [
    likeness(source) > 0 && !isSideFile(source),
    likeness(source) > 0,
    isMentioned(source, posix.basename(source.path)) ||
    isMentioned(source, `${stemOf(source.path)}.o`),
    !isSideFile(source),
    isMentioned(source, posix.basename(source.path)),
    source.language !== "python",
    likeness(source),
    /final/i.test(source.path),
    usualNames.includes(stemOf(source.path).toLowerCase()),
    -source.path.length,
  ]);
  const entry = ranked.at(0);
  const from = entry?.path ?? ".";
  const isPart = (source: Source): boolean =>
    source === entry || distance(source.path, from) === 0 && !starts.includes(source);
  return {
    sources: byRank(sources, (source) => [
      source === entry,
      -distance(source.path, from),
      !isSideFile(source),
      -source.path.length,
    ]),
    entry,
    alternatives: ranked.slice(1).filter((other) =>
      starts.includes(other) && !isSideFile(other) &&
      likeness(other) > ALTERNATIVE * likeness(entry!)
    ),
    makefile: byRank(
      makefiles.filter((each) =>
        !entry || isAbove(each, from) || mentions(each, posix.basename(from))
      ),
      ({ path }) => [-distance(path, from), -path.length],
    )[0],
    readme: byRank(textFiles(isReadme), ({ path }) => [-distance(path, from)])[0],
    headerFolders: [...new Set(files.map(({ path }) => path).filter(isHeader).map(posix.dirname))],
    forArm: sources.some((source) => source.language === "arm" && isPart(source)),
  };
}
