// Writes the game behind each finding as a transcript.

import { basename, join } from "node:path";
import { writeArgs } from "../../core/args.ts";
import type { ProcessHost } from "../../hosts/process.ts";
import { commandLine } from "../../hosts/terminal.ts";
import { copyFolder } from "../../driver/folder.ts";
import { saveSession } from "../../replay/record/save.ts";
import { LARGEST_SIDE } from "../../replay/transcript/settings.ts";
import type { DrivenScript } from "../../replay/transcript/write.ts";
import { CTRL_C, type Evidence, type Report, type Result } from "../../report/result.ts";
import type { Runnable } from "./driven_program.ts";
import { filesOf, writeFiles } from "./folder.ts";
import type { Referee } from "./referee.ts";

function scriptOf(
  check: Result,
  { rule, expected, game }: Evidence,
  referee: Referee,
): DrivenScript {
  const { columns, rows } = game.terminal ?? referee.terminal;
  return {
    run: [referee.game, ...game.args],
    // A line that wraps is joined again, so a narrower terminal gives the same output.
    terminal: { columns: Math.min(columns, LARGEST_SIDE), rows },
    pin: game.pin,
    comments: [
      `The check "${check.id}" found this. ${check.summary}`,
      rule,
      `Expected: ${expected}`,
    ],
    inputs: game.inputs.map((input, index) => {
      if (input === null || input === CTRL_C) return { keys: [input ? "ctrl-c" : "ctrl-d"] };
      return game.pressed?.includes(index) ? { keys: [input] } : input;
    }),
  };
}

export async function saveGames(
  report: Report,
  referee: Referee,
  program: Runnable,
  { folder, exec }: { folder: string; exec: string },
  host: ProcessHost,
): Promise<void> {
  const paths: string[] = [];
  for (const check of report.checks) {
    if (!check.evidence) continue;
    const path = join(folder, `${report.game}-${check.id}.txt`);
    const { game } = check.evidence;
    const beside = path.replace(/txt$/, "files");
    if (program.files) copyFolder(program.files, beside);
    writeFiles(beside, filesOf(game));
    const files = game.files || program.files ? basename(beside) : undefined;
    const script = { ...scriptOf(check, check.evidence, referee), files };
    await saveSession(path, script, program, host.lifetime);
    paths.push(path);
  }
  if (paths.length === 0) return host.warn("No check has a game to save.");
  const replay = commandLine(host, "replay", writeArgs([paths[0]], { exec, show: true }));
  host.warn(`Saved ${paths.join(", ")}`);
  host.warn(`To watch: ${replay}`);
}
