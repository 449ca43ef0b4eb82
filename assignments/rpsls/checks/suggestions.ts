// The adapter that an `unread` suggests, filled from the program's own screens.

import { findWinner, itemName } from "../../../games/rpsls/rules/items.ts";
import { ABOUT_QUITTING } from "../../../lib/judge/referee/prompts/answers.ts";
import { keysFor, keysLabelled, menuReadings } from "../../../lib/judge/referee/prompts/offers.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import { OUTCOME_NAMES } from "../adapter.ts";
import type { GameStart } from "../playing/start.ts";
import type { RoundReading } from "../reading/reader.ts";
import { countEach } from "../reading/round.ts";
import { Lexer } from "../reading/tokens.ts";

/** The word that the menu has beside an item's key, if it calls the item by no known name. */
export function suggestNames({ opening, keys }: GameStart): string | undefined {
  const known = new Lexer().items(readQuestion(opening.screen).screen);
  const offers = menuReadings(readQuestion(opening.screen).screen).flat();
  const names = keys.flatMap((key, index) => {
    const word = offers.find((offer) => offer.key === key)?.label.match(/\p{L}{2,}/u)?.[0];
    return word && !known.includes(index + 1) ? [[itemName(index + 1).toLowerCase(), [word]]] : [];
  });
  return names.length > 0 ? JSON.stringify({ names: Object.fromEntries(names) }) : undefined;
}

/** A key that the program offers for quitting. Its other words have all been tried in vain. */
export function suggestQuit({ opening, keys, lexer }: GameStart): string | undefined {
  const text = opening.printed();
  const key = [...keysFor(ABOUT_QUITTING, text), ...keysLabelled(ABOUT_QUITTING, text)]
    .find((key) => !keys.includes(key) && !lexer.itemOf(key));
  return key && JSON.stringify({ quit: [key] });
}

/** For each outcome that the rules give, the commonest phrase that the other rounds lack. */
export function suggestOutcomes(facts: readonly RoundReading[]): string | undefined {
  const phrasesOf = (rounds: readonly RoundReading[]): string[] =>
    rounds.flatMap(({ printed }) => printed.match(/[^\d\s.,!?:;|][^\d\n.,!?:;|]{0,60}/g) ?? [])
      .map((phrase) => phrase.trim());
  const known = facts.filter(({ computer }) => computer);
  const outcomes = Object.entries(OUTCOME_NAMES).flatMap(([name, outcome]) => {
    const own = known.filter(({ round, computer }) =>
      findWinner(round.pick, computer!) === outcome
    );
    const others = phrasesOf(known.filter((round) => !own.includes(round)));
    const [best] = [...countEach(phrasesOf(own).filter((phrase) => !others.includes(phrase)))]
      .sort((a, b) => b[1] - a[1]);
    return best?.[1] >= own.length / 4 ? [[name, [best[0]]]] : [];
  });
  return outcomes.length === Object.keys(OUTCOME_NAMES).length
    ? JSON.stringify({ outcomes: Object.fromEntries(outcomes) })
    : undefined;
}
