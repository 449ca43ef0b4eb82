import { fail, note, pass, unread } from "../../../lib/report/result.ts";
import type { RpslsCheck } from "../playing/observe.ts";
import { readOpening, withoutHeadings } from "../reading/opening.ts";

export const welcomeCheck: RpslsCheck = {
  id: "welcome",
  title: "It opens with a welcome and the rules",
  judge({ start: { opening, lexer }, rulesOnRequest, facts }) {
    const printed = opening.printed();
    const { hasWelcome } = readOpening(printed, lexer);
    const { pairs, mayHaveRules } = readOpening(`${printed}\n${rulesOnRequest}`, lexer);
    const hasNoRules = pairs < 5 && !mayHaveRules;
    const rule = "The game starts by printing a welcome and the rules of play.";
    if (!hasWelcome) {
      const expected = `a welcome${hasNoRules ? " and the rules" : ""}, before the first pick`;
      return fail("It opens without a welcome.", opening.evidence({ rule, expected, printed }));
    }
    const prompt = printed.trimEnd().split(/[.!\n]/).at(-1)!;
    const later = facts.find(({ round }) => round.previous)?.round.before ?? prompt;
    if (!readOpening(withoutHeadings(printed, later, lexer), lexer).hasWelcome) {
      return unread("All that may be a welcome is a prompt, or comes with every round.", printed);
    }
    // The assignment asks for the rules, but its own example run leaves them out.
    if (hasNoRules) {
      const expected = "which item beats which, before the first pick";
      return note("It opens without the rules.", opening.evidence({ rule, expected, printed }));
    }
    if (pairs === 10) return pass("It opens with a welcome and the rules.");
    return unread(`Rules were found for ${pairs} of the 10 pairs of items.`, printed);
  },
};
