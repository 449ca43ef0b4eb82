// Outcomes in words. They pass on the model's own words, and what those don't settle is not guessed.

import { quote } from "../../core/text.ts";
import {
  type Line,
  shapesOf,
  typedNumerals,
  withoutEchoes,
  withoutShared,
} from "../reading/lines.ts";
import { type Outcome, SILENCE } from "../reading/results.ts";
import { says, termsOf } from "../reading/words.ts";
import { type Objection, objectTo, type Reply } from "./replies.ts";

export const OUTCOME_RULE = "It must tell the outcome, in any words.";

/** What a program said where the model has an outcome. */
export interface Saying {
  readonly reply: Reply;
  readonly outcome: Outcome;
  /** Its lines that tell this answer from all. It is empty for silence. */
  readonly shapes: readonly string[];
  /** Those as one phrase, or nothing if no meaning that a person gave it would change the verdict. */
  readonly text: string;
  /** The model's words show that it is right. */
  readonly isKnown: boolean;
  /** The words are wrong unless a person says otherwise. */
  readonly objection?: Objection;
}

/** A program whose words never change may answer with a number, such as 1 or 0. */
function withNumbers({ lines, typed }: Reply): string[] {
  const echoes = [...typedNumerals(typed).values()].map(({ value }) => value);
  return lines.map(({ shape, numerals }: Line) => {
    const left = numerals.values();
    return shape.replaceAll("#", () => {
      const { value, text } = left.next().value!;
      return echoes.includes(value) ? "#" : text;
    });
  });
}

function isVaried(answers: readonly (readonly string[])[]): boolean {
  return withoutShared(answers).some((shapes) => shapes.length > 0);
}

/** The lines of each reply that could tell its outcome. `all` shows what is only a menu or a sign-off. */
function tellingShapes(replies: readonly Reply[], all: readonly Reply[]): string[][] {
  const plain = (shapes: (reply: Reply) => string[]): string[][] =>
    withoutEchoes(
      replies.map((reply) => ({ shapes: shapes(reply), inputs: reply.typed.toReversed() })),
    );
  const masked = plain(({ lines }) => shapesOf(lines));
  if (replies[0].round.outcome!.among.length === 1) {
    const usual = all.filter(({ round }) => round.numbers.size > 0).map(({ lines }) =>
      shapesOf(lines)
    );
    const isWording = (shape: string): boolean =>
      usual.length > 0 && usual.every((shapes) => shapes.includes(shape));
    return masked.map((shapes) =>
      shapes.every(isWording) ? shapes : shapes.filter((shape) => !isWording(shape))
    );
  }
  const hasNumbers = replies[0].round.numbers.size > 0;
  const varied = [masked, ...hasNumbers ? [] : [plain(withNumbers)]].find(isVaried);
  return varied ? withoutShared(varied) : masked;
}

/** The one outcome that a phrase says in the model's words. */
function readingOf(
  text: string,
  among: readonly Outcome[],
  everywhere: ReadonlySet<string>,
): Outcome | undefined {
  const found = among.filter((outcome) => {
    const rivals = among.filter((other) => other !== outcome).flatMap(({ wordings }) => wordings);
    return outcome.wordings.some((wording) =>
      wording === text || wording !== "" && text !== "" &&
        (rivals.length > 0 ? rivals : [""]).every((rival) =>
          says(termsOf(text), termsOf(wording), termsOf(rival), everywhere)
        )
    );
  });
  return found.find(({ wordings }) => wordings.includes(text)) ??
    (found.length === 1 ? found[0] : undefined);
}

/** Whether an outcome is another with words added, which may be an extra of the model's. */
function addsTo(longer: Outcome, shorter: Outcome): boolean {
  return shorter.wordings.map((wording) => termsOf(wording).said).some((said) =>
    said.size > 0 && longer.wordings.some((wording) => said.isSubsetOf(termsOf(wording).said))
  );
}

/** Whether a program could tell two outcomes apart by its numbers, in the same words. */
function differInNumbers(a: Outcome, b: Outcome): boolean {
  const [first, second] = [a, b].map(({ wordings }) => wordings[0].split("#").length);
  return first !== second;
}

function sayingsOf(
  replies: readonly Reply[],
  all: readonly Reply[],
  isOnlyResult: boolean,
): Saying[] {
  const { among } = replies[0].round.outcome!;
  const shapes = tellingShapes(replies, all);
  const byText = Map.groupBy(replies.keys(), (n) => shapes[n].join(" / "));
  const terms = [...byText.keys()].map((text) => termsOf(text).said);
  const everywhere = terms.length > 1
    ? terms.reduce((a, b) => a.intersection(b))
    : new Set<string>();
  return [...byText].flatMap(([text, places]) => {
    const outcomes = places.map((n) => replies[n].round.outcome!);
    const read = readingOf(text, among, everywhere);
    // Words that never change are no outcome, unless there is nothing else for them to be.
    const isShown = byText.size > 1 || among.length === 1 || !!read ||
      (isOnlyResult && text !== "");
    // If they are unknown, they are taken for the outcome that costs the fewest tests.
    const tests = (outcome: Outcome): number =>
      new Set(places.filter((_, n) => outcomes[n] === outcome).map((n) => replies[n].dialogue))
        .size;
    const meant = read && outcomes.includes(read)
      ? read
      : among.toSorted((a, b) => tests(b) - tests(a))[0];
    return places.map((n): Saying => {
      const [reply, outcome] = [replies[n], replies[n].round.outcome!];
      const object = (verdict: Objection["verdict"], summary: string): Objection =>
        objectTo(reply, verdict, summary, OUTCOME_RULE, outcome.name);
      const saying = { reply, outcome, shapes: shapes[n], text, isKnown: read === outcome };
      if (saying.isKnown) return saying;
      const name = quote(outcome.name);
      if (!isShown || (text === "" && byText.size === 1 && among.length > 1)) {
        if (outcome.name === SILENCE) return { ...saying, text: "", isKnown: true };
        return {
          ...saying,
          text: "",
          objection: object("unread", `No words were found that could mean ${name}.`),
        };
      }
      if (text === "") {
        return { ...saying, objection: object("fail", `It says nothing where ${name} is right.`) };
      }
      if (meant === outcome || addsTo(outcome, meant) || addsTo(meant, outcome)) return saying;
      if (reply.round.numbers.size > 0 && differInNumbers(outcome, meant)) return saying;
      const also = meant === read ? "" : `, and the same for ${quote(meant.name)}`;
      const summary = `It says ${quote(text)} where ${name} is right${also}.`;
      // Nobody need be asked about words that are the model's own.
      return { ...saying, text: meant === read ? "" : text, objection: object("fail", summary) };
    });
  });
}

/** What the program said in each round that has an outcome. */
export function readOutcomes(replies: readonly Reply[]): Saying[] {
  const worded = replies.filter(({ round }) => round.outcome);
  const choices = Map.groupBy(worded, ({ round }) => round.outcome!.among);
  const isOnlyResult = choices.size === 1 && replies.every(({ round }) => round.numbers.size === 0);
  return [...choices.values()].flatMap((alike) => {
    return sayingsOf(alike, replies, isOnlyResult);
  });
}

/** An answer that needs no particular words must still be given, and not be another outcome's. */
export function compareUnworded(
  replies: readonly Reply[],
  sayings: readonly Saying[],
): Objection[] {
  const telling = [...Map.groupBy(sayings, ({ outcome }) => outcome.among).values()]
    .filter((alike) =>
      isVaried(alike.map(({ shapes }) => shapes)) && alike[0].outcome.among.length > 1
    )
    .flat().filter(({ text }) => text !== "");
  const speaks = replies.some(({ lines }) => lines.length > 0);
  return replies.filter(({ round }) => !round.outcome && round.printed !== "").flatMap(
    (reply) => {
      const { round, lines, isWaiting } = reply;
      const fail = (
        summary: string,
      ): Objection[] => [objectTo(reply, "fail", summary, OUTCOME_RULE, round.printed)];
      if (lines.length === 0 && !isWaiting && !round.asksAgain && speaks) {
        // A farewell is not demanded, but only a person can tell one from a result.
        const verdict = round.numbers.size > 0 ? "fail" : "unread";
        return [objectTo(reply, verdict, "It ends with no answer.", OUTCOME_RULE, round.printed)];
      }
      const shapes = shapesOf(lines);
      const other = telling.find((saying) =>
        saying.reply.round.question === round.question &&
        saying.shapes.every((shape) => shapes.includes(shape))
      );
      return other
        ? fail(`It says ${quote(other.text)} here, as it does for ${quote(other.outcome.name)}.`)
        : [];
    },
  );
}
