import { itemName } from "../../../games/rpsls/rules/items.ts";
import { readQuestion } from "../../../lib/judge/referee/prompts/question.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck, RpslsObserved } from "../playing/observe.ts";
import type { GameStart } from "../playing/start.ts";
import { earliest, isPlayed, pairName, type RoundReading } from "../reading/reader.ts";
import { fractionOf, isDeterminedBy } from "../reading/round.ts";
import { type Lexer, nonEmptyLines, withoutNumbers } from "../reading/tokens.ts";
import { evidenceBeforePick, evidenceOfRound } from "./evidence.ts";
import { suggestNames } from "./suggestions.ts";

const RULE = "Each round shows the player's pick and the computer's, both by name.";

/** What may stand for an item whose name is unknown: a round's other words, and its drawings. */
function marksOf({ printed }: RoundReading, lexer: Lexer): string[] {
  return nonEmptyLines(printed).flatMap((line) => {
    const tokens = lexer.tokens(line);
    if (tokens.every(({ kind }) => kind === "symbol")) return [line];
    return tokens.filter(({ kind, item }) => kind === "word" && !item).map(({ text }) => text);
  }).filter((mark) => !/^(null|none|undefined|unknown|invalid|error)$/.test(mark));
}

/** Whether these rounds share some word or drawing that most other rounds lack. */
function haveOwnMark(
  some: readonly RoundReading[],
  all: readonly RoundReading[],
  lexer: Lexer,
): boolean {
  const having = (facts: readonly RoundReading[], mark: string): number =>
    fractionOf(facts, (round) => marksOf(round, lexer).includes(mark));
  const others = all.filter((round) => !some.includes(round));
  return marksOf(some[0], lexer).some((mark) =>
    having(some, mark) > 0.9 && having(others, mark) < 0.35
  );
}

function unknownName(facts: RoundReading, whose: string, start: GameStart): Finding {
  const summary = `${whose} pick may be shown, but not by a name that is known.`;
  return unread(summary, facts.printed, suggestNames(start));
}

function judgePlayer(
  played: readonly RoundReading[],
  { start }: RpslsObserved,
): Finding | undefined {
  const { lexer, keys } = start;
  const misnamed = played.filter(({ player, round }) => player && player !== round.pick);
  if (misnamed.length > 2) {
    const first = earliest(misnamed);
    const [meant, shown] = [first.round.pick, first.player!].map(itemName);
    const summary = `Typing ${keys[first.round.pick - 1]} for ${meant} shows the pick as ${shown}.`;
    const { offers } = readQuestion(start.opening.screen);
    const hasOtherKeys = offers.some(({ key, label }) =>
      lexer.items(label)[0] && !keys.includes(key)
    );
    if (start.source === "names" && hasOtherKeys) return unread(summary, first.printed);
    return fail(summary, evidenceOfRound(first, RULE, `${meant} as the player's pick`));
  }
  const unshown = played.filter(({ player }) => !player);
  if (unshown.length <= 2) return undefined;
  const first = earliest(unshown);
  const expected = `the name ${itemName(first.round.pick)}, as the player's pick`;
  const evidence = evidenceOfRound(first, RULE, expected);
  const always = unshown.length > played.length / 2 ? "" : " always";
  const summary = `The player's pick is not${always} shown by name`;
  if (keys.every((key) => lexer.itemOf(key))) {
    return note(`${summary}, except as it was typed.`, evidence);
  }
  const isNamedTie = ({ round, computer, printed }: RoundReading): boolean =>
    computer === round.pick && lexer.namedIn(nonEmptyLines(printed)).includes(computer);
  if (unshown.every(isNamedTie)) return note("A tie names only the computer's pick.", evidence);
  const same = unshown.filter(({ round }) => round.pick === first.round.pick);
  const isOfItem =
    same.length > 0.5 * played.filter(({ round }) => round.pick === first.round.pick).length;
  if (isOfItem && haveOwnMark(same, played, lexer)) {
    return unknownName(first, "The player's", start);
  }
  return fail(`${summary}.`, evidence);
}

/** If some item is never named and one pair goes several ways, a name may stand for other items. */
function doubtNames(played: readonly RoundReading[]): Finding | undefined {
  const told = played.filter(({ computer, stated }) => computer && stated);
  const isDoubtful = new Set(played.flatMap(({ computer }) => computer ?? [])).size < 5 &&
    !isDeterminedBy(told, pairName, ({ stated }) => stated!.outcome);
  const summary =
    "The name that is shown may not be the computer's pick: one pair goes several ways.";
  return isDoubtful ? unread(summary, told[0].printed) : undefined;
}

function judgeComputer(
  played: readonly RoundReading[],
  { start, reader }: RpslsObserved,
): Finding | undefined {
  const { lexer } = start;
  const misnamed = played.filter(({ shown, computer }) => shown && computer && shown !== computer);
  if (misnamed.length > 2) {
    const first = earliest(misnamed);
    const [shown, meant] = [first.shown!, first.computer!].map(itemName);
    return fail(
      `The computer's ${meant}, which decided the round, is shown as ${shown}.`,
      evidenceOfRound(first, RULE, `${meant} as the computer's pick`),
    );
  }
  const isHidden = reader.source === "hidden";
  const unshown = played.filter(({ isUnnamed }) => isUnnamed);
  if (unshown.length <= 2) return doubtNames(played);
  const first = earliest(unshown);
  const byPick = [...Map.groupBy(unshown, ({ round }) => round.pick).values()];
  const known = unshown.filter(({ computer }) => computer);
  const groups = isHidden
    ? [...Map.groupBy(known, ({ computer }) => computer).values()]
    : [unshown];
  const mayBeShown = isHidden && known.length === 0
    ? byPick.some((same) => new Set(same.map(({ printed }) => withoutNumbers(printed))).size > 4)
    : groups.some((same) => haveOwnMark(same, isHidden ? known : played, lexer)) &&
      new Set(unshown.map(({ stated }) => stated?.outcome)).size > 1;
  const others = ({ printed, round }: RoundReading): number[] =>
    [...new Set(lexer.namedIn(nonEmptyLines(printed)))].filter((item) => item !== round.pick);
  // Other items are named, but it is not known which of them is the computer's.
  const isAmbiguous =
    fractionOf(unshown, (facts) => others(facts).length > (isHidden ? 0 : 1)) > 0.5 &&
    new Set(unshown.flatMap(others)).size > 2;
  if (mayBeShown || isAmbiguous) return unknownName(first, "The computer's", start);
  return fail(
    `The computer's pick is ${isHidden ? "not" : "not always"} shown by name.`,
    evidenceOfRound(first, RULE, "the name of the computer's pick"),
  );
}

export const picksCheck: RpslsCheck = {
  id: "picks",
  title: "Both picks are shown by name, and the player's is the one typed",
  judge(observed) {
    const played = observed.facts.filter(isPlayed);
    if (played.length < 5) {
      const screen = observed.facts[0]?.round.reply;
      return unread("No pick could be read.", screen, suggestNames(observed.start));
    }
    const found = [judgePlayer(played, observed), judgeComputer(played, observed)];
    const worst = found.find((one) => one?.verdict === "fail") ??
      found.find((one) => one?.verdict === "unread");
    if (worst) return worst;
    if (observed.reader.source === "early") {
      const rule = "The game is only fair if the player picks without seeing the computer's pick.";
      const expected = "the computer's pick after the player's";
      const evidence = evidenceBeforePick(earliest(played), rule, expected);
      return note("The computer's pick is shown before the player picks.", evidence);
    }
    return found.find(Boolean) ?? pass(`Both picks were shown by name in ${played.length} rounds.`);
  },
};
