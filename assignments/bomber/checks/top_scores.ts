import { abnormalEnd } from "../../../lib/referee/play.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import { isAboutScores, type PlayedGame } from "../playing/game.ts";
import { mentions, SCORES_WANTED } from "../playing/log_games.ts";
import { mostCommon } from "../reading/marks.ts";
import { numeralsIn } from "../reading/numbers.ts";
import { ABOUT_SCORES } from "../reading/offers.ts";
import { readQuestion } from "../reading/question.ts";
import { failAbnormalEnd, needsSetting } from "./evidence.ts";
import { findErased, findScoreIn, logEntriesOf, type LogEntry } from "./log.ts";
import type { BomberCheck } from "./observed.ts";

const RULE = "Asked for the top n scores, the program shows the n best games, the best first.";

interface Listing {
  readonly game: PlayedGame;
  readonly step: number;
  /** The earlier players, in the order in which they are listed. */
  readonly names: readonly string[];
  /** The program asked how many, or was told in a way that it offers. */
  readonly isCounted: boolean;
}

type Ranking = ReadonlyMap<string, number>;

/** The players in a table. Its rows have as many numbers each, which a mention beside it has not. */
function namesIn(printed: string, players: readonly string[]): string[] {
  const lines = printed.split("\n").filter((line) => players.some((name) => mentions(line, name)));
  const width = (line: string): string => `${numeralsIn(line).length}`;
  const usual = mostCommon(lines.map(width));
  const words = lines.filter((line) => width(line) === usual).join("\n").toLowerCase().split(
    /[^a-z]/,
  );
  return [...new Set(words.filter((word) => players.includes(word)))];
}

function listingsIn(game: PlayedGame, players: readonly string[]): Listing[] {
  const { steps, inputs, setup } = game.play;
  return steps.flatMap(({ printed }, step) => {
    const names = namesIn(printed, players);
    const typed = (step > 0 ? inputs[step - 1] : setup.args?.join(" ")) ?? "";
    const asked = readQuestion(steps[step - 1]?.printed ?? "");
    // A bare "How many?" takes its subject from the question or menu before it.
    const subject = `${steps[step - 2]?.printed ?? ""}\n${asked.text}`;
    const isAnswer = typed === `${SCORES_WANTED}` && asked.kind === "amount" &&
      ABOUT_SCORES.test(names.length > 0 ? subject : asked.text);
    // A command such as "top 3" was a guess, and its number may have been ignored.
    const isAmountUsed = new RegExp(`^\\D+${SCORES_WANTED}$`).test(typed) && names.length > 0 &&
      names.length < players.length;
    const isCounted = isAnswer || isAmountUsed;
    return isCounted || names.length > 1 ? { game, step, names, isCounted } : [];
  });
}

/** Each way to rank the games by a score that all of them logged. */
function rankingsOf(entries: readonly LogEntry[]): Ranking[] {
  return [...entries[0].scores.keys()].flatMap((key) => {
    const logged = entries.map(({ game, record, scores }) =>
      [game.setup.name, Number(findScoreIn(record, scores.get(key) ?? NaN))] as const
    );
    return logged.some(([, score]) => Number.isNaN(score)) ? [] : [new Map(logged)];
  });
}

function matches({ game, step, names, isCounted }: Listing, ranking: Ranking): boolean {
  const best = [...ranking.values()].sort((a, b) => b - a);
  // The game that asks may have earned a row of its own.
  const mayBeListed = step > game.opening.length &&
    mentions(game.play.steps[step].printed, game.setup.name);
  const isWhole = names.length === SCORES_WANTED ||
    (mayBeListed && names.length === SCORES_WANTED - 1);
  return (!isCounted || isWhole) && names.every((name, place) => ranking.get(name) === best[place]);
}

function failListing({ game, step, names, isCounted }: Listing, ranking: Ranking): Finding {
  const sorted = [...ranking].sort(([, a], [, b]) => b - a).slice(
    0,
    isCounted ? SCORES_WANTED : names.length,
  );
  const games = [...ranking].map(([name, score]) => `${name} (${score})`).join(", ");
  const shown = names.join(", ") || "none of them";
  return fail(
    `After games by ${games}, its top ${isCounted ? `${SCORES_WANTED} ` : ""}scores were ${shown}.`,
    game.play.evidence(
      { rule: RULE, expected: `${sorted.map(([name]) => name).join(", ")}.` },
      step,
    ),
  );
}

export const topScoresCheck: BomberCheck = {
  id: "top-scores",
  title: "Asked for, the best n scores come in order",
  judge(observed) {
    const { games, logGames } = observed;
    const entries = logEntriesOf(observed).filter(({ game }) => logGames.games.includes(game));
    const { askingGames, early } = logGames;
    const broken = [early, ...games, ...askingGames].find((game) =>
      abnormalEnd(game.play.last) && isAboutScores(game.last) && !game.last.guessed
    );
    if (broken) {
      const expected = "The scores, if there are any.";
      return failAbnormalEnd(broken, "Asked about the top scores", RULE, expected);
    }
    if (entries.some(({ path }) => !path) || findErased(logGames)) {
      return unread("The top scores cannot be judged without a log of every game.");
    }
    const rankings = askingGames.length > 0 && entries.length > SCORES_WANTED
      ? rankingsOf(entries)
      : [];
    if (rankings.length === 0) {
      return unread("Not enough games could be won and logged to fill a table.");
    }
    const players = [...rankings[0].keys()];
    const all = askingGames.flatMap((game) => listingsIn(game, players));
    // What is listed unasked may be something else, such as the latest games.
    const listings = [
      all.filter(({ isCounted, names }) => isCounted && names.length > 0),
      all.filter(({ isCounted }) => !isCounted),
      all,
    ].find((some) => some.length > 0) ?? [];
    if (listings.length === 0) {
      const summary = "No way to ask for the top scores was found.";
      return needsSetting("top", summary, askingGames[0].play.last.printed);
    }
    const fitting = rankings.filter((ranking) =>
      listings.every((listing) => matches(listing, ranking))
    );
    if (fitting.length === 0) {
      const wrong = listings.find((listing) => !matches(listing, rankings[0]))!;
      const screens = wrong.game.play.steps.slice(Math.max(wrong.step - 1, 0), wrong.step + 1);
      return wrong.isCounted || screens.some(({ printed }) => ABOUT_SCORES.test(printed))
        ? failListing(wrong, rankings[0])
        : unread("Earlier games were listed, but not as the top scores.", screens.at(-1)!.printed);
    }
    return fitting.some((ranking) => new Set(ranking.values()).size > 2)
      ? pass(`After ${players.length} games it listed the best in order.`)
      : unread("The games were logged with equal scores, so their order shows nothing.");
  },
};
