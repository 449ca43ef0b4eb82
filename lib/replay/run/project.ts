// A project's reprise.json, which names the programs that its transcripts are for.

import { dirname, resolve } from "node:path";
import { UserError } from "../../core/errors.ts";
import type { Games } from "../../core/program.ts";
import { lowerAscii, quote } from "../../core/text.ts";
import { splitWords } from "../../core/words.ts";
import { nearestFile, resolveCommand } from "../../driver/command.ts";

const PROJECT_FILE = "reprise.json";

export interface ProjectProgram {
  /** Made to work from any folder. */
  readonly command: readonly string[];
  /** The folder that it was written for. */
  readonly folder: string;
}

/** The nearest one in or above a transcript's folder, or else the current folder. */
export function findProjectFile(folder: string): string | undefined {
  return nearestFile([PROJECT_FILE], resolve(folder)) ?? nearestFile([PROJECT_FILE], resolve("."));
}

/** Anyone could leave one in /tmp, and so choose what another user's replay runs. */
function refuseStrangersFile(path: string): void {
  const isShared = Deno.build.os !== "windows" && Deno.statSync(dirname(path)).mode! & 0o002;
  if (isShared && Deno.lstatSync(path).uid !== Deno.uid()) {
    throw new UserError(`${path} is another user's, in a folder that anyone can write to`);
  }
}

async function readPrograms(path: string, games: Games): Promise<Record<string, string>> {
  refuseStrangersFile(path);
  // These need a package, which a replay of our own games does without.
  const { recordOf, settingsSchema, v } = await import("../../core/schema.ts");
  const { readJsonFile } = await import("../../hosts/json_file.ts");
  const schema = settingsSchema({
    programs: {
      schema: recordOf(v.pipe(v.string(), v.check((text) => Boolean(splitWords(text)?.[0])))),
      expects: "names and their commands, with every quote closed",
      example: { todo: "python3 todo.py" },
    },
  });
  const { programs = {} } = readJsonFile(path, "project file", schema);
  const ours = Object.keys(programs).find((name) => Object.hasOwn(games, lowerAscii(name)));
  if (ours) throw new UserError(`${path}: ${quote(ours)} is one of our games; choose another name`);
  return programs;
}

/** The program of that name for the transcripts in a folder, if there is a project file. */
export async function projectProgram(
  name: string,
  transcriptFolder: string,
  games: Games,
): Promise<ProjectProgram | undefined> {
  const path = findProjectFile(transcriptFolder);
  if (!path) return undefined;
  const programs = await readPrograms(path, games);
  if (!Object.hasOwn(programs, name)) {
    const names = Object.keys(programs).map(quote).join(", ") || "none";
    throw new UserError(
      `${path} has no program ${quote(name)} (it has ${names}); add it there, or use --exec`,
    );
  }
  const folder = dirname(path);
  return { command: resolveCommand(splitWords(programs[name])!, folder), folder };
}
