// The order of play: learn the controls, play at random, learn the wording, then steer.

import { abnormalEnd } from "../../../lib/referee/play.ts";
import type { Launcher } from "../../../lib/referee/referee.ts";
import type { Observed } from "../checks/evidence.ts";
import { type Facts, learnReader } from "../reading/reader.ts";
import { share } from "../reading/round.ts";
import { probeBadInput } from "./bad_input.ts";
import type { Entrance } from "./start.ts";
import { findExits } from "./quitting.ts";
import { followsRealClock } from "./pin.ts";
import { Routes } from "./prompts.ts";
import { playScripts, settlePairs, shortenCrash, uncoverPicks } from "./steering.ts";
import { Survey } from "./series.ts";
import { explore } from "./key_trial.ts";
import { rulesKeys } from "../reading/questions.ts";
import { ALL_ITEMS } from "../reading/tokens.ts";
import type { Adapter } from "../adapter.ts";

const USUAL_ROUNDS = 480;
const MOST_ROUNDS = 1500;

/** Whether some item is a quarter off its share, but not so far that the matter is settled. */
function looksUneven(facts: readonly Facts[]): boolean {
  const furthest = Math.max(
    ...ALL_ITEMS.map((item) => Math.abs(5 * share(facts, ({ computer }) => computer === item) - 1)),
  );
  return furthest > 0.25 && furthest < 0.6;
}

/** What each screen of the opening prints when it is asked for the rules that it offers. */
async function askForRules(table: Launcher, { opening, lexer }: Entrance): Promise<string> {
  let printed = "";
  for (const [index, step] of opening.steps.entries()) {
    const from = { pin: opening.setup.pin, inputs: opening.inputs.slice(0, index) };
    for (const key of rulesKeys(step.printed, lexer)) {
      const { last } = await explore(table, from, key);
      if (!abnormalEnd(last)) printed += `${last.printed}\n`;
    }
  }
  return printed;
}

/** Undefined if no round came to an end. */
export async function observe(
  table: Launcher,
  adapter: Adapter,
  entrance: Entrance,
): Promise<Observed | undefined> {
  const controls = { table, adapter, entrance, routes: new Routes(table, entrance) };
  const rulesOnRequest = await askForRules(table, entrance);
  const safeItem = 1 + entrance.trial.plays.findIndex(({ last }) => !abnormalEnd(last));
  const exits = await findExits(controls, safeItem);
  const survey = new Survey(controls, exits.working?.exit);

  table.announce("playing at random");
  const rounds = await survey.playAtRandom(USUAL_ROUNDS);
  if (rounds.length === 0) return undefined;
  let reader = learnReader(rounds, entrance.lexer, adapter);
  let facts = rounds.map(reader.read);
  if (looksUneven(facts)) facts = (await survey.playAtRandom(MOST_ROUNDS)).map(reader.read);
  let unsteered = facts;
  if (reader.source === "experiment") {
    table.announce("finding the computer's picks");
    const uncovered = await uncoverPicks(survey, reader);
    if (uncovered.length > 0) {
      reader = learnReader(uncovered, entrance.lexer, adapter);
      facts = uncovered.map(reader.read);
      unsteered = facts.filter(({ round }) => round.pick === safeItem);
    }
  }
  table.announce("bringing about every pair");
  facts = [...facts, ...(await settlePairs(survey, facts)).map(reader.read)];
  await shortenCrash(survey);
  table.announce("bringing about each streak");
  await playScripts(survey, unsteered, reader);
  table.announce("typing bad input");
  const probes = await probeBadInput(controls, survey.exit);
  return {
    entrance,
    rulesOnRequest,
    reader,
    facts,
    unsteered,
    followsRealClock: await followsRealClock(table, unsteered),
    sittings: survey.sittings,
    exits,
    probes,
  };
}
