import { choiceArg, readArgs, wantsHelp } from "../core/args.ts";
import { STATUS, UserError } from "../core/errors.ts";
import { helpText, type Manual } from "../core/program.ts";
import { count, oneOf, quote } from "../core/text.ts";
import { USUAL_TIMEOUT_SECONDS } from "../process/timeout.ts";
import { resolveExec } from "../process/command.ts";
import { sandboxFor } from "../process/sandbox.ts";
import type { ProcessHost } from "../hosts/process.ts";
import { Progress } from "../report/progress.ts";
import { timeoutArg } from "../replay/options.ts";
import { painter } from "../tui/style.ts";
import { type Entry, readAdapter, refereeProgram } from "./driven_program.ts";
import type { Referee } from "./referee.ts";
import { type ReporterName, REPORTERS } from "../report/reporters.ts";
import { checkFolder, saveGames } from "./save_evidence.ts";
import type { Report } from "../report/result.ts";

const FLAGS = {
  exec: { value: "COMMAND", help: "the program to judge, with any arguments of its own" },
  adapter: { value: "FILE", help: "settings in JSON, for a program that cannot be read" },
  save: { value: "FOLDER", help: "write the game behind each finding as a transcript" },
  reporter: { value: "NAME", help: "text, json, tap or junit" },
  timeout: {
    value: "SECONDS",
    help: `how long the program may take over one answer (${USUAL_TIMEOUT_SECONDS})`,
  },
  sandbox: { help: "keep the program away from your files and the network" },
} as const;

function manual(games: readonly string[]): Manual {
  return {
    name: "referee",
    summary: `Play someone's own version of a game, and judge it. GAME is ${oneOf(games)}.`,
    usage: ["GAME --exec COMMAND [FLAGS]"],
    flags: FLAGS,
    example: "rpsls --exec ./RPSLS",
  };
}

function statusOf({ played, checks }: Report): number {
  if (!played) return STATUS.unusable;
  return checks.some(({ verdict }) => verdict === "fail") ? STATUS.failed : STATUS.ok;
}

async function withProgress(referee: Referee, entry: Entry, host: ProcessHost): Promise<Report> {
  let state = "starting";
  using _progress = new Progress((seconds) => `${state}, ${seconds} s`);
  return await refereeProgram(referee, {
    ...entry,
    onProgress: (stage, games) => state = `${count(games, "game")}: ${stage}`,
  }, host.lifetime);
}

/** The `referee` command. */
export async function referee(
  args: string[],
  host: ProcessHost,
  referees: ReadonlyMap<string, Referee>,
): Promise<number | void> {
  const games = [...referees.keys()];
  if (wantsHelp(args)) return host.write(helpText(manual(games), host.command));
  const { positionals: [game, extra], flags } = await readArgs(args, FLAGS);
  if (game === undefined) throw new UserError(`name the game to judge: ${oneOf(games)}`);
  const chosen = referees.get(choiceArg("GAME", game, games))!;
  if (flags.exec === undefined) {
    throw new UserError(`name the program to judge: ${host.command} ${chosen.game} --exec ./game`);
  }
  if (extra !== undefined) {
    throw new UserError(`${quote(extra)} is not expected; put the whole of --exec in quotes`);
  }
  const names = Object.keys(REPORTERS) as ReporterName[];
  const reporter = REPORTERS[choiceArg("--reporter", flags.reporter ?? "text", names)];
  if (flags.save) checkFolder(flags.save);
  const command = resolveExec(flags.exec);
  const entry = {
    command,
    adapter: flags.adapter ? readAdapter(flags.adapter, chosen) : undefined,
    timeoutSeconds: timeoutArg(flags.timeout),
    confine: flags.sandbox ? sandboxFor(command) : undefined,
  };

  const report = await withProgress(chosen, entry, host);
  host.write(reporter(report, painter(host.terminal?.colour), host.terminal?.size().columns));
  if (flags.save) {
    await saveGames(report, chosen, entry, { folder: flags.save, exec: flags.exec }, host);
  }
  return statusOf(report);
}
