import { itemName } from "../../../games/rpsls/rules/items.ts";
import { allOf } from "../../../lib/core/text.ts";
import { menuReadings } from "../../../lib/judge/referee/prompts/offers.ts";
import { fail, note, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck } from "../playing/observe.ts";
import { earliest, isPlayed, type RoundReading } from "../reading/reader.ts";
import { ALL_ITEMS, withoutNumbers } from "../reading/tokens.ts";
import { evidenceBeforePick } from "./evidence.ts";
import { suggestNames } from "./suggestions.ts";

const RULE = "Every round shows a menu of the five items, and what to type for each.";

export const menuCheck: RpslsCheck = {
  id: "menu",
  title: "Every round shows the five items and their keys",
  judge({ start, facts, reader }) {
    const { lexer, keys, source } = start;
    const rounds = facts.filter(({ round }) =>
      !round.previous || isPlayed(reader.read(round.previous))
    );
    const unnamed = ({ round }: RoundReading): number[] => {
      const named = lexer.items(round.before);
      return ALL_ITEMS.filter((item) => !named.includes(item));
    };
    const isKeyed = ({ round }: RoundReading): boolean =>
      keys.every((key) =>
        lexer.itemOf(key) || round.before.toLowerCase().includes(key.toLowerCase())
      );

    const lacking = rounds.filter((round) => unnamed(round).length > 0);
    if (lacking.length > 1) {
      const first = earliest(lacking);
      const { before, previous } = first.round;
      const listed = menuReadings(before).slice(0, 2).flat()
        .filter(({ label }) => /\p{L}{2}|[^\p{ASCII}]/u.test(label)).map(({ key }) => key);
      if (keys.every((key) => listed.includes(key)) || source === "adapter" && !previous) {
        const summary = `No name was found in the menu for ${allOf(unnamed(first).map(itemName))}.`;
        return unread(summary, before, suggestNames(start));
      }
      const expected = "all five items and their keys, before the next pick";
      const evidence = evidenceBeforePick(first, RULE, expected);
      const neverNamed = ALL_ITEMS.filter((item) =>
        lacking.every((round) => unnamed(round).includes(item))
      );
      const picks = new Set(lacking.map(({ round }) => round.pick));
      if (neverNamed.length > 0 && neverNamed.length < 3 && picks.size > 2) {
        return fail(`The menu leaves out ${allOf(neverNamed.map(itemName))}.`, evidence);
      }
      if (previous) return fail("The menu is not shown again for every round.", evidence);
      return fail("No menu of the five items is shown.", evidence);
    }
    const keyless = rounds.filter((round) => !isKeyed(round));
    if (keyless.length > 1) {
      const first = earliest(keyless);
      const found = evidenceBeforePick(first, RULE, `each item beside its key: ${keys.join(", ")}`);
      return /# ?(-|to|\.\.) ?#/.test(withoutNumbers(first.round.before))
        ? note("The menu gives a range of numbers, but not which item each one is.", found)
        : fail("The menu does not say what to type for each item.", found);
    }
    return pass(`All ${rounds.length} rounds offered the five items: ${keys.join(", ")}.`);
  },
};
