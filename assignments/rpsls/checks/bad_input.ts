import { allOf } from "../../../lib/core/text.ts";
import { isCrash } from "../../../lib/judge/referee/play.ts";
import { note, pass } from "../../../lib/report/result.ts";
import type { RpslsCheck } from "../playing/observe.ts";

export const badPickCheck: RpslsCheck = {
  id: "bad-input",
  title: "Bad input does no harm",
  judge({ harms }) {
    if (harms.length === 0) {
      return pass("A letter, an empty line, numbers beside the menu's and Ctrl-D do no harm.");
    }
    const [{ kind, what, play }, ...others] = harms
      .toSorted((a, b) => Number(isCrash(b.play.last)) - Number(isCrash(a.play.last)));
    const more = others.length > 0
      ? ` It has trouble with ${allOf(others.map(({ kind }) => kind))} too.`
      : "";
    return note(
      `Given ${kind}, the program ${what}.${more}`,
      play.evidence({
        rule: "The assignment does not ask for it, but a mistyped line should do no harm.",
        expected: play.inputs.at(-1) === null ? "the end of the game" : "the question again",
      }),
    );
  },
};
