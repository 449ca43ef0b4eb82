import { ASSIGNMENTS } from "../assignments/all.ts";
import { choiceArg } from "../lib/core/args.ts";
import { UserError } from "../lib/core/errors.ts";
import { settingsSchema } from "../lib/core/schema.ts";
import { count, oneOf, quote } from "../lib/core/text.ts";
import { inspect, TemporaryFolder } from "../lib/hosts/files.ts";
import { readJsonFile } from "../lib/hosts/json_file.ts";
import { execWords, resolveExec } from "../lib/driver/command.ts";
import { sandboxFor } from "../lib/driver/sandbox.ts";
import { namedFiles, neighbouringFiles } from "../lib/judge/referee/data_files.ts";
import { refereeProgram, type Runnable } from "../lib/judge/referee/driven_program.ts";
import { writeFiles } from "../lib/judge/referee/folder.ts";
import type { Files } from "../lib/judge/referee/program.ts";
import { saveGames } from "../lib/judge/referee/save_evidence.ts";
import { Progress } from "../lib/report/progress.ts";
import { type ReporterName, REPORTERS, statusOf } from "../lib/report/reporters.ts";
import type { Report } from "../lib/report/result.ts";
import { painter } from "../lib/tui/style.ts";
import { command, TIMEOUT_FLAG, timeoutArg } from "./command.ts";

const REFEREES = ASSIGNMENTS.flatMap(({ referee }) => referee ?? []);
const GAMES = REFEREES.map(({ game }) => game);

const MANUAL = {
  name: "referee",
  summary: `Play someone's own version of a game, and judge it. GAME is ${oneOf(GAMES)}.`,
  usage: ["GAME --exec COMMAND [FLAGS]"],
  flags: {
    exec: { value: "COMMAND", help: "the program to judge, with any arguments of its own" },
    adapter: { value: "FILE", help: "settings in JSON, for a program that cannot be read" },
    save: { value: "FOLDER", help: "write the game behind each finding as a transcript" },
    reporter: { value: "NAME", help: "text, json, tap or junit" },
    timeout: TIMEOUT_FLAG,
    sandbox: { help: "keep the program away from your files and the network" },
  },
  example: "rpsls --exec ./RPSLS",
} as const;

export const run = command(MANUAL, async ({ positionals: [game, extra], flags }, host) => {
  if (game === undefined) throw new UserError(`name the game to judge: ${oneOf(GAMES)}`);
  const referee = REFEREES[GAMES.indexOf(choiceArg("GAME", game, GAMES))];
  const { exec, save } = flags;
  if (exec === undefined) {
    throw new UserError(`name the program to judge: ${host.command} ${referee.game} --exec ./game`);
  }
  if (extra !== undefined) {
    throw new UserError(`${quote(extra)} is not expected; put the whole of --exec in quotes`);
  }
  const names = Object.keys(REPORTERS) as ReporterName[];
  const reporter = REPORTERS[choiceArg("--reporter", flags.reporter ?? "text", names)];
  if (save && inspect(save)?.isDirectory === false) {
    throw new UserError(`--save needs a folder, but ${save} is a file`);
  }
  const words = resolveExec(exec);
  const adapter = flags.adapter === undefined
    ? undefined
    : readJsonFile(flags.adapter, "adapter", settingsSchema(referee.settings));
  const isInterpreted = !/[/\\]/.test(execWords(exec)[0]);
  const own = words.slice(isInterpreted ? 1 : 0);
  await using folder = new TemporaryFolder(host.lifetime);
  const warnings = new Set<string>();
  let program: Runnable = {
    command: words,
    warn: (sentence) => void warnings.add(sentence),
    timeoutSeconds: timeoutArg(flags.timeout),
    confine: flags.sandbox ? sandboxFor(words) : undefined,
  };

  function playWith(files: Files): Promise<Report> {
    writeFiles(folder.path, files);
    if (Object.keys(files).length > 0) program = { ...program, files: folder.path };
    let state = "starting";
    const progress = new Progress((seconds) => `${state}, ${seconds} s`);
    return refereeProgram(referee, program, host.lifetime, {
      adapter,
      onProgress: (stage, games) => state = `${count(games, "game")}: ${stage}`,
    }).finally(() => progress[Symbol.dispose]());
  }

  const named = namedFiles(own, flags.sandbox ? undefined : Deno.cwd());
  let report = await playWith(named);
  const others = report.played ? {} : neighbouringFiles(own);
  if (Object.keys(others).some((name) => !(name in named))) report = await playWith(others);
  for (const sentence of warnings) host.warn(`Warning: ${sentence}`);
  host.write(reporter(report, painter(host.terminal?.colour), host.terminal?.size().columns));
  if (save) await saveGames(report, referee, program, { folder: save, exec }, host);
  return statusOf(report);
});
