import { quote } from "../../../lib/core/text.ts";
import { abnormalEnd } from "../../../lib/judge/referee/play.ts";
import { ABOUT_SCORES } from "../../../lib/judge/referee/prompts/answers.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { PLAYERS, recordOf } from "../playing/log_games.ts";
import { ASKER, listsPlayers } from "../playing/top_games.ts";
import { mostCommon } from "../reading/marks.ts";
import { lineShape } from "../reading/numbers.ts";
import {
  type Duration,
  type Fields,
  fieldsAround,
  type FieldTest,
  isScore,
  lacking,
  mentions,
  mentionsOf,
  placesHolding,
  TIME_READINGS,
} from "../reading/records.ts";
import { failAbnormalEnd } from "./evidence.ts";
import { findErased, findScores } from "./log.ts";
import type { BomberCheck, ObservedGames } from "./observed.ts";
import { needsSetting } from "./suggestions.ts";

const RULE = "Asked for the top n scores, the program shows the n best games in order, " +
  "each with its name, score and duration.";
const NAMES = PLAYERS.map(({ name }) => name);

interface Row {
  readonly name: string;
  readonly fields: Fields;
}

interface Listing {
  readonly game: PlayedGame;
  readonly step: number;
  /** Those of the earlier players, in the order in which they are listed. */
  readonly rows: readonly Row[];
  /** A line under the table that has a row's form, but no game of its own. */
  readonly junk?: string;
  /** Its rows are worded alike. If not, one may be a remark such as "Last game: kim". */
  readonly isEven: boolean;
  /** How many were asked for, if the program took that in. */
  readonly wanted?: number;
}

/** The games as they were logged, the best first. */
type Ranking = readonly { name: string; score: number; duration?: Duration }[];

/** A table's rows have as many numbers each, which a mention beside it has not. */
function tableIn(printed: string): Pick<Listing, "rows" | "junk" | "isEven"> {
  const lines = printed.split("\n");
  const nameIn = (line: string): string | undefined =>
    [...NAMES, ASKER.name].find((name) => mentions(line, name));
  const width = (line: string): string => `${lineShape(line).split("#").length - 1}`;
  const usual = mostCommon(lines.filter((line) => NAMES.includes(nameIn(line)!)).map(width));
  const isRow = (line: string): boolean => width(line) === usual;
  const table = lines.map((line) => isRow(line) ? line : line.replace(/[a-z]/gi, " ")).join("\n");
  const rows = NAMES.flatMap((name) =>
    mentionsOf(table, name).slice(0, 1).map((at) => ({ name, at }))
  )
    .sort((a, b) => a.at - b.at).map(({ name, at }) => ({ name, fields: fieldsAround(table, at) }));
  const last = Math.max(
    ...[...NAMES, ASKER.name].map((name) =>
      lines.findIndex((line) => isRow(line) && mentions(line, name))
    ),
  );
  const form = (line: string): string =>
    lineShape(line.replace(new RegExp(`(?<=\\d)(st|nd|rd|th)\\b|${nameIn(line) ?? ""}`, "gi"), ""));
  const next = lines[last + 1] ?? "";
  // Dashes or dots in place of a name mark a place that is empty on purpose.
  const isJunk = rows.length > 0 && Number(usual) > 1 && !/--|\.\.|__/.test(next) &&
    (form(next) === form(lines[last]) || (isRow(next) && next.includes("\ufffd")));
  const forms = lines.filter((line) => isRow(line) && NAMES.includes(nameIn(line)!)).map(form);
  return { rows, junk: isJunk ? next : undefined, isEven: new Set(forms).size < 2 };
}

function listingsIn(game: PlayedGame): Listing[] {
  const { play: { steps, inputs, setup }, setup: { scores }, scoreRequests } = game;
  return steps.flatMap(({ printed }, step) => {
    const table = tableIn(printed);
    const { rows } = table;
    const typed = (step > 0 ? inputs[step - 1] : setup.args?.join(" ")) ?? "";
    // A bare "How many?" takes its subject from the question or menu before it.
    const isAnswer = scoreRequests.get(step) === true && (rows.length > 0 ||
      (ABOUT_SCORES.test(steps[step - 1].printed.trim().split("\n").slice(-2).join("\n")) ||
          scoreRequests.has(step - 1)) && scores! < NAMES.length && !scoreRequests.has(step + 1));
    // A command such as "top 3" was a guess, and its number may have been ignored.
    const isAmountUsed = new RegExp(`^\\D+${scores}$`).test(typed) && rows.length > 0 &&
      rows.length !== NAMES.length;
    const isObeyed = typed === `${scores}` && rows.length === scores;
    const wanted = isAnswer || isAmountUsed || isObeyed ? scores : undefined;
    return wanted || rows.length > 1 ? { ...table, game, step, wanted } : [];
  });
}

/** Each way to rank the games by a score that all of them logged. */
function rankingsOf(observed: ObservedGames): Ranking[] {
  const { games, durations } = observed.logGames;
  if (games.length < NAMES.length) return [];
  return findScores(observed).places.map((place) =>
    games.map((game, index) => ({
      name: game.setup.name,
      score: Number(recordOf(game)!.fields.get(place)),
      duration: durations?.[index],
    })).sort((a, b) => b.score - a.score)
  );
}

function failListing({ game, step, isEven }: Listing, summary: string, expected: string): Finding {
  if (!isEven) {
    return unread("The rows of the top scores were not understood.", game.play.steps[step].printed);
  }
  return fail(summary, game.play.evidence({ rule: RULE, expected }, step));
}

function wrongOrder(listing: Listing, ranking: Ranking): Finding | undefined {
  const { game, step, rows, wanted } = listing;
  const due = ranking.slice(0, wanted ?? rows.length);
  // The game that asks may have earned a row of its own.
  const mayBeListed = step > game.opening.length &&
    mentions(game.play.steps[step].printed, ASKER.name);
  const isWhole = rows.length === due.length || (mayBeListed && rows.length === due.length - 1);
  const scoreOf = (name: string): number => ranking.find((each) => each.name === name)!.score;
  const isRanked = (order: readonly Row[]): boolean =>
    order.every(({ name }, place) => scoreOf(name) === ranking[place].score);
  // The best n may be counted down. Only a known n tells that from a table of the worst.
  if (isWhole && (isRanked(rows) || (wanted && isRanked(rows.toReversed())))) return undefined;
  const games = NAMES.map((name) => `${name} (${scoreOf(name)})`).join(", ");
  const shown = rows.map(({ name }) => name).join(", ") || "none of them";
  const summary = `After games by ${games}, its top ${
    wanted ? `${wanted} ` : ""
  }scores were ${shown}.`;
  return failListing(listing, summary, `${due.map(({ name }) => name).join(", ")}.`);
}

function wrongRows(listing: Listing, ranking: Ranking): Finding | undefined {
  const { junk, wanted } = listing;
  if (junk !== undefined) {
    const summary = `Its top ${wanted ? `${wanted} ` : ""}scores have a row that is no game: ${
      quote(junk.trim())
    }.`;
    return failListing(listing, summary, "No more rows than there are games.");
  }
  const rows = listing.rows.map((row) => ({
    ...row,
    ...ranking.find(({ name }) => name === row.name)!,
  }));
  const tests: Record<"score" | "duration", FieldTest<typeof rows[number]>> = {
    // Only a whole number in the log can be one of cents.
    score: ({ fields, score }, place) =>
      (ranking.every(({ score }) => Number.isInteger(score)) ? [score, score / 100] : [score])
        .some((each) => isScore(fields.get(place), each, 0.011)),
    duration: ({ fields, duration }, place) =>
      !duration || TIME_READINGS.some((read) => {
        const { seconds, step } = read(fields, place);
        return step < 60 &&
          Math.abs(seconds - duration.seconds) < Math.max(step, duration.step, 0.01);
      }),
  };
  for (const [what, holds] of Object.entries(tests)) {
    if (placesHolding(rows, holds).length > 0) continue;
    const [row] = lacking(rows, holds);
    const { printed } = listing.game.play.steps[listing.step];
    if (!row) return unread(`No one place in the top scores holds each game's ${what}.`, printed);
    const time = row.duration ? `, in ${Math.round(row.duration.seconds)} seconds` : "";
    const summary = `The top scores do not show the ${what} that was logged for ${row.name}.`;
    return failListing(listing, summary, `${row.name} with ${row.score}${time}.`);
  }
  return undefined;
}

/** Whether a crash came of asking, in a way that the program offers or that has worked. */
function breaksAtScores(game: PlayedGame, isWayKnown: boolean): boolean {
  const { play, last, opening } = game;
  const isAfterCommand = isWayKnown && last === opening && play.inputs.length > opening.length;
  return abnormalEnd(play.last) !== undefined &&
    (isAfterCommand || (last.isAtScores && !last.guessed));
}

function failBroken(game: PlayedGame): Finding {
  const { scores, files } = game.setup;
  const when = scores === undefined
    ? "Asked about the top scores"
    : `Asked for the top ${scores} ${files ? `of ${NAMES.length} games` : "with no log yet"}`;
  return failAbnormalEnd(game, when, RULE, "The scores, if there are any.");
}

export const topScoresCheck: BomberCheck = {
  id: "top-scores",
  title: "Asked for, the best n scores come in order",
  judge(observed) {
    const { games, logGames, topGames: { asking, early } } = observed;
    const known = asking.findIndex(listsPlayers);
    const broken = [...games, ...asking, early].find((game) =>
      breaksAtScores(game, known >= 0 && (game === early || asking.indexOf(game) >= known))
    );
    if (broken) return failBroken(broken);
    if (!logGames.games.every((game) => recordOf(game)) || findErased(logGames)) {
      return unread("The top scores cannot be judged without a log of every game.");
    }
    const rankings = rankingsOf(observed);
    if (rankings.length === 0) {
      return unread("Not enough games could be won and logged with their scores to fill a table.");
    }
    const all = asking.flatMap(listingsIn);
    // What is listed unasked may be something else, such as the latest games.
    const listings = [
      all.filter(({ wanted, rows }) => wanted && rows.length > 0),
      all.filter(({ wanted }) => !wanted),
      all,
    ].find((some) => some.length > 0);
    if (!listings) {
      const summary = "No way to ask for the top scores was found.";
      return needsSetting("top", summary, asking[0].play.last.printed);
    }
    const faults =
      rankings.map((ranking) =>
        [wrongOrder, wrongRows].flatMap((wrong) =>
          listings.flatMap((listing) => wrong(listing, ranking) ?? [])
        )
      ).sort((a, b) => a.length - b.length)[0];
    if (faults.length > 0) {
      const [{ game, step, wanted }] = listings;
      const screens = game.play.steps.slice(Math.max(step - 1, 0), step + 1);
      // Games that came with the program take places in its table.
      const { path } = recordOf(logGames.games[0])!;
      const hasOwnGames = /\d\.\d/.test(
        new TextDecoder().decode(observed.sizes.allowed[0].files[path]),
      );
      const isTop = wanted || screens.some(({ printed }) => ABOUT_SCORES.test(printed));
      return isTop && !hasOwnGames
        ? faults.find(({ verdict }) => verdict === "fail") ?? faults[0]
        : unread("Earlier games were listed, but not as the top scores.", screens.at(-1)!.printed);
    }
    if (!rankings.some((ranking) => new Set(ranking.map(({ score }) => score)).size > 2)) {
      return unread("The games were logged with equal scores, so their order shows nothing.");
    }
    const amounts = [...new Set(listings.flatMap(({ wanted }) => wanted ?? []))].sort().join(", ");
    return pass(
      `It listed ${NAMES.length} games in order and as they were logged${
        amounts && `, for n of ${amounts}`
      }.`,
    );
  },
};
