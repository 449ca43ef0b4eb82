import { exampleOf } from "../../../lib/core/schema.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import { itemName } from "../../../games/rpsls/rules/items.ts";
import type { Facts } from "../reading/reader.ts";
import { share } from "../reading/round.ts";
import { namedIn } from "../reading/glance.ts";
import { type Lexer, linesOf, withoutNumbers } from "../reading/tokens.ts";
import { SETTINGS } from "../adapter.ts";
import { evidenceOf, isPlayed, type Observed, soonest } from "./evidence.ts";

const RULE = "Each round shows the player's pick and the computer's, both by name.";

/** A round's words that are no item's known name, and the lines of its drawings. */
function marksOf({ printed }: Facts, lexer: Lexer): string[] {
  return linesOf(printed).flatMap((line) => {
    const tokens = lexer.tokens(line);
    if (tokens.every(({ kind }) => kind === "symbol")) return [line];
    return tokens.filter(({ kind, item }) => kind === "word" && !item).map(({ text }) => text);
  }).filter((mark) => !/^(null|none|undefined|unknown|invalid|error)$/.test(mark));
}

/** Whether these rounds share some word or drawing that most other rounds lack. */
function haveOwnMark(some: readonly Facts[], all: readonly Facts[], lexer: Lexer): boolean {
  const having = (facts: readonly Facts[], mark: string): number =>
    share(facts, (round) => marksOf(round, lexer).includes(mark));
  const others = all.filter((round) => !some.includes(round));
  return marksOf(some[0], lexer).some((mark) =>
    having(some, mark) > 0.9 && having(others, mark) < 0.35
  );
}

function strangeName(facts: Facts, whose: string): Finding {
  const summary = `${whose} pick may be shown, but not by a name that is known.`;
  return unread(summary, facts.printed, exampleOf(SETTINGS, "names"));
}

function judgePlayer(played: readonly Facts[], { entrance }: Observed): Finding | undefined {
  const { lexer, keys } = entrance;
  const misnamed = played.filter(({ player, round }) => player && player !== round.pick);
  if (misnamed.length > 2) {
    const first = soonest(misnamed);
    const { pick } = first.round;
    return fail(
      `Typing ${keys[pick - 1]} for ${itemName(pick)} shows the player's pick as ${
        itemName(first.player!)
      }.`,
      evidenceOf(
        first,
        "The pick shown for the player is the one that was typed.",
        `${itemName(pick)} as the player's pick`,
      ),
    );
  }
  const unshown = played.filter(({ player }) => !player);
  if (unshown.length <= 2) return undefined;
  const first = soonest(unshown);
  const evidence = evidenceOf(
    first,
    RULE,
    `the name ${itemName(first.round.pick)}, as the player's pick`,
  );
  const summary = `The player's pick is ${
    unshown.length > played.length / 2 ? "not" : "not always"
  } shown by name`;
  if (keys.every((key) => lexer.itemOf(key))) {
    return note(`${summary}, except as it was typed.`, evidence);
  }
  const same = unshown.filter(({ round }) => round.pick === first.round.pick);
  const isOfItem =
    same.length > 0.5 * played.filter(({ round }) => round.pick === first.round.pick).length;
  if (isOfItem && haveOwnMark(same, played, lexer)) return strangeName(first, "The player's");
  return fail(`${summary}.`, evidence);
}

function judgeComputer(
  played: readonly Facts[],
  { entrance: { lexer }, reader }: Observed,
): Finding | undefined {
  const isHidden = reader.source === "experiment";
  const unshown = isHidden ? played : played.filter(({ computer }) => !computer);
  if (unshown.length <= 2) return undefined;
  const first = soonest(unshown);
  const byPick = [...Map.groupBy(unshown, ({ round }) => round.pick).values()];
  const known = unshown.filter(({ computer }) => computer);
  const groups = isHidden
    ? [...Map.groupBy(known, ({ computer }) => computer).values()]
    : [unshown];
  const mayBeShown = isHidden && known.length === 0
    ? byPick.some((same) => new Set(same.map(({ printed }) => withoutNumbers(printed))).size > 4)
    : groups.some((same) => haveOwnMark(same, isHidden ? known : played, lexer)) &&
      new Set(unshown.map(({ said }) => said?.outcome)).size > 1;
  const others = ({ printed, round }: Facts): number[] =>
    [...new Set(namedIn(linesOf(printed), lexer))].filter((item) => item !== round.pick);
  // Other items are named, and which of them is the computer's was not found out.
  const isAmbiguous = share(unshown, (facts) => others(facts).length > (isHidden ? 0 : 1)) > 0.5 &&
    new Set(unshown.flatMap(others)).size > 2;
  if (mayBeShown || isAmbiguous) return strangeName(first, "The computer's");
  return fail(
    `The computer's pick is ${isHidden ? "not" : "not always"} shown by name.`,
    evidenceOf(first, RULE, "the name of the computer's pick"),
  );
}

export function judgePicks(observed: Observed): Finding {
  const played = observed.facts.filter(isPlayed);
  if (played.length < 5) {
    const screen = observed.facts[0]?.round.reply;
    return unread("No pick could be read.", screen, exampleOf(SETTINGS, "names"));
  }
  const found = [judgeComputer(played, observed), judgePlayer(played, observed)];
  const worst = (["fail", "unread"] as const).map((verdict) =>
    found.find((one) => one?.verdict === verdict)
  ).find(Boolean);
  if (worst) return worst;
  if (observed.reader.source === "early") {
    const { play, before, typed } = soonest(played).round;
    const rule = "The game is only fair if the player picks without seeing the computer's pick.";
    const evidence = play.evidence({
      rule,
      expected: "the computer's pick after the player's",
      printed: before,
    }, typed - 1);
    return note("The computer's pick is shown before the player picks.", evidence);
  }
  return found.find(Boolean) ?? pass("Both picks are shown by name.");
}
