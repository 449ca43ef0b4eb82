// Each game's folder holds correct programs and, beside each, a .bugs file of blocks like this:
//
//   CHECK VERDICT: what is wrong
//   - text that occurs once in the program
//   + what takes its place
//
// The verdict is the one due, fail or note. Either text may take several lines. The programs and
// the bugs were written by a model from the assignments, without sight of the referees' code.

import { join, parse } from "node:path";

export interface PlantedBug {
  name: string;
  check: string;
  due: string;
  text: string;
  replacement: string;
}

export interface CorrectProgram {
  game: string;
  file: string;
  source: string;
  bugs: PlantedBug[];
}

function parseBug(block: string): PlantedBug {
  const [heading, ...lines] = block.split("\n");
  const [, check, due, name] = /^(\S+) (fail|note): (.+)$/.exec(heading) ?? [];
  if (!name || lines.some((line) => !/^[-+]( |$)/.test(line))) {
    throw new Error(`This is not a bug's block:\n${block}`);
  }
  const marked = (mark: string) =>
    lines.filter((line) => line[0] === mark).map((line) => line.slice(2)).join("\n");
  return { name, check, due, text: marked("-"), replacement: marked("+") };
}

export function readPrograms(): CorrectProgram[] {
  return ["rpsls", "bomber"].flatMap((game) => {
    const folder = join(import.meta.dirname!, game);
    const read = (file: string) => Deno.readTextFileSync(join(folder, file));
    const files = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
    return files.filter((file) => /\.(c|py)$/.test(file)).map((file) => ({
      game,
      file,
      source: read(file),
      bugs: read(`${parse(file).name}.bugs`).trim().split("\n\n").map(parseBug),
    }));
  });
}

/** The source with the bug in it. */
export function plant(source: string, { name, text, replacement }: PlantedBug) {
  const parts = source.split(text);
  if (parts.length !== 2) throw new Error(`"${name}" matches ${parts.length - 1} times, not once`);
  return parts.join(replacement);
}
