// The words in which a program says its outcomes, and which of them are the model's own.

import { shapesOf, typedNumerals, withoutEchoes, withoutShared } from "../reading/lines.ts";
import type { Outcome } from "../reading/rounds.ts";
import { says, termsOf } from "../reading/words.ts";
import type { Reply } from "./replies.ts";

/** One phrase of a program's, and everywhere that it is said. */
export interface Utterance {
  /** Its lines that tell this answer from others. There are none for silence. */
  readonly shapes: readonly string[];
  readonly text: string;
  readonly replies: readonly Reply[];
  /** The outcome that it says in the model's words. */
  readonly reading?: Outcome;
}

/** A program whose words never change may answer with a number, such as 1 or 0. */
function withNumbers({ lines, typed }: Reply): string[] {
  const echoes = [...typedNumerals(typed).values()].map(({ value }) => value);
  return lines.map(({ shape, numerals }) => {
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

/** A lone outcome has no rival to show what is only a menu or a sign-off. The usual answers do. */
function withoutUsual(shapes: string[], all: readonly Reply[]): string[] {
  const usual = all.filter(({ round }) => round.numbers.size > 0).map(({ lines }) =>
    shapesOf(lines)
  );
  const own = shapes.filter((shape) => usual.some((others) => !others.includes(shape)));
  return own.length > 0 ? own : shapes;
}

/** The lines of each reply that could tell its outcome. */
function tellingShapes(replies: readonly Reply[], all: readonly Reply[]): string[][] {
  const plain = (shapes: (reply: Reply) => string[]): string[][] =>
    withoutEchoes(
      replies.map((reply) => ({ shapes: shapes(reply), inputs: reply.typed.toReversed() })),
    );
  const masked = plain(({ lines }) => shapesOf(lines));
  const { outcome, numbers } = replies[0].round;
  if (outcome!.among.length === 1) return masked.map((shapes) => withoutUsual(shapes, all));
  const varied = [masked, ...numbers.size > 0 ? [] : [plain(withNumbers)]].find(isVaried);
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

/** `replies` are those among `all` that choose between the same outcomes. */
export function utterancesIn(replies: readonly Reply[], all: readonly Reply[]): Utterance[] {
  const { among } = replies[0].round.outcome!;
  const shapes = tellingShapes(replies, all);
  const byText = Map.groupBy(replies.keys(), (n) => shapes[n].join(" / "));
  const terms = [...byText.keys()].map((text) => termsOf(text).said);
  const everywhere = terms.length > 1
    ? terms.reduce((a, b) => a.intersection(b))
    : new Set<string>();
  return [...byText].map(([text, places]) => ({
    text,
    shapes: shapes[places[0]],
    replies: places.map((n) => replies[n]),
    reading: readingOf(text, among, everywhere),
  }));
}
