// The checks `welcome` and `menu`.

import { exampleOf } from "../../../lib/core/schema.ts";
import { fail, type Finding, note, pass, unread } from "../../../lib/report/result.ts";
import type { Facts } from "../reading/reader.ts";
import { printedBy } from "../playing/key_trial.ts";
import { leadingEntries, trailingEntries } from "../reading/menu.ts";
import { readOpening } from "../reading/opening.ts";
import { ALL_ITEMS, withoutNumbers } from "../reading/tokens.ts";
import { SETTINGS } from "../adapter.ts";
import { isPlayed, namesOf, type Observed, soonest } from "./evidence.ts";

export function judgeWelcome({ entrance: { opening, lexer }, rulesOnRequest }: Observed): Finding {
  const printed = printedBy(opening, 0);
  const { hasWelcome } = readOpening(printed, lexer);
  const { pairs, mayHaveRules } = readOpening(`${printed}\n${rulesOnRequest}`, lexer);
  const hasNoRules = pairs < 5 && !mayHaveRules;
  const rule = "The game starts by printing a welcome and the rules of play.";
  if (!hasWelcome) {
    const expected = `a welcome${hasNoRules ? " and the rules" : ""}, before the first pick`;
    return fail("It opens without a welcome.", opening.evidence({ rule, expected, printed }));
  }
  // The assignment asks for the rules, but its own example run leaves them out.
  if (hasNoRules) {
    const expected = "which item beats which, before the first pick";
    return note("It opens without the rules.", opening.evidence({ rule, expected, printed }));
  }
  if (pairs === 10) return pass("It opens with a welcome and the rules.");
  return unread(`Rules were found for ${pairs} of the 10 pairs of items.`, printed);
}

const MENU_RULE = "Every round shows a menu of the five items, and what to type for each.";

export function judgeMenu({ entrance: { lexer, keys, source }, facts, reader }: Observed): Finding {
  const rounds = facts.filter(({ round }) =>
    !round.previous || isPlayed(reader.read(round.previous))
  );
  const unnamed = ({ round }: Facts): number[] => {
    const named = lexer.items(round.before);
    return ALL_ITEMS.filter((item) => !named.includes(item));
  };
  const isKeyed = ({ round }: Facts): boolean =>
    keys.every((key) =>
      lexer.itemOf(key) || round.before.toLowerCase().includes(key.toLowerCase())
    );
  const evidence = ({ round }: Facts, expected: string) =>
    round.play.evidence({ rule: MENU_RULE, expected, printed: round.before }, round.typed - 1);

  const lacking = rounds.filter((round) => unnamed(round).length > 0);
  if (lacking.length > 1) {
    const first = soonest(lacking);
    const { before, previous } = first.round;
    const listed = [...leadingEntries(before), ...trailingEntries(before)].map(({ key }) => key);
    if (keys.every((key) => listed.includes(key)) || source === "adapter" && !previous) {
      const summary = `No name was found in the menu for ${namesOf(unnamed(first))}.`;
      return unread(summary, before, exampleOf(SETTINGS, "names"));
    }
    const always = ALL_ITEMS.filter((item) =>
      lacking.every((round) => unnamed(round).includes(item))
    );
    const summary = always.length > 0 && always.length < 3 && new Set(lacking.map(({ round }) =>
          round.pick
        )).size > 2
      ? `The menu leaves out ${namesOf(always)}.`
      : previous
      ? "The menu is not shown again for every round."
      : "No menu of the five items is shown.";
    return fail(summary, evidence(first, "all five items and their keys, before the next pick"));
  }
  const keyless = rounds.filter((round) => !isKeyed(round));
  if (keyless.length > 1) {
    const first = soonest(keyless);
    const found = evidence(first, `each item beside its key: ${keys.join(", ")}`);
    return /# ?(-|to|\.\.) ?#/.test(withoutNumbers(first.round.before))
      ? note("The menu gives a range of numbers, but not which item each one is.", found)
      : fail("The menu does not say what to type for each item.", found);
  }
  return pass(`Every round offers the five items: ${keys.join(", ")}.`);
}
