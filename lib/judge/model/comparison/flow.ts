// When a program ends, asks again or crashes, and whether its rounds are still the model's.

import { quote } from "../../../core/text.ts";
import { questionKey } from "../../../report/questions.ts";
import { type Dialogue, interludeIn } from "../playing.ts";
import { isRefusal, isSaid, type Round } from "./differences.ts";
import type { Objection } from "./objection.ts";
import type { Turn } from "./turns.ts";
import { isAnswer, tokensOf } from "./wording.ts";

const RULE = "It must ask for input where the model solution does, and only there.";

/** One test: the model's turns, the program's, and the rounds that it got through. */
export interface Trial {
  readonly dialogue: Dialogue;
  readonly model: readonly Turn[];
  readonly student: readonly Turn[];
  readonly rounds: readonly Round[];
}

function promptIn(turn?: Turn): string {
  const line = turn?.lines.at(-1);
  return line?.isPrompt ? line.shape : "";
}

/** What the model asks after a turn. */
function askedAfter(model: readonly Turn[], at: number): string {
  return model[at + 1]?.question ??
    (model[at].next === "asks again" ? model[at].question : promptIn(model[at]));
}

/** For each test, the first turn after which the program asks for something else than the model. */
export function partings(trials: readonly Trial[]): (number | undefined)[] {
  const asked = trials.map(({ model, student }) =>
    student.map((turn, at) => ({
      at,
      wanted: askedAfter(model, at),
      shown: promptIn(turn),
      isMenu: model[at + 1]?.isChoice,
    }))
      .filter(({ at, shown }) => model[at].next !== "ends" && shown !== "")
  );
  const usual = new Map(
    [...Map.groupBy(asked.flat(), ({ wanted }) => wanted)].map(([wanted, all]) => [
      wanted,
      [...Map.groupBy(all, ({ shown }) => shown)].sort(([, a], [, b]) => b.length - a.length)[0][0],
    ]),
  );
  const prompts = new Set(usual.values());
  return asked.map((each) =>
    each.find(({ wanted, shown, isMenu }) =>
      shown !== usual.get(wanted) && (isMenu || prompts.has(shown))
    )?.at
  );
}

export function endsAlike({ dialogue, model }: Trial): boolean {
  return model.at(-1)!.next === "ends" && dialogue.replies.length === model.length &&
    dialogue.stop.kind === "exited" && !dialogue.wentOn;
}

export function crashIn({ replies, crash }: Dialogue): Objection | undefined {
  const rule = "A program must answer, and never crash.";
  return crash
    ? {
      at: replies.length - 1,
      summary: `The program ${crash}.`,
      rule,
      expected: "an answer",
      ground: "proof",
    }
    : undefined;
}

function asking(text: string, student: string, model: string): Objection["ground"] {
  return { key: questionKey(student, model), text: `${text} Is that right?`, student, model };
}

/** An exit status counts where the model's tells failure from success. */
function statusIn({ dialogue: { stop }, model }: Trial, all: readonly Trial[]): Objection[] {
  const { status } = model[0].test;
  const tellsFailure = status !== 0 || all.some(({ model: [{ test }] }) => test.status);
  const isConstant = all.length > 1 && all.every(({ model: [{ test }] }) => test.status === status);
  if (
    status === undefined || stop.kind !== "exited" || !tellsFailure || isConstant ||
    (status === 0) === (stop.status === 0)
  ) return [];
  const [shown, wanted] = [stop.status, status].map((each) =>
    `(the exit status of ${each === 0 ? "success" : "failure"})`
  );
  const summary = `Its exit status is ${stop.status}, and the model's is ${status}.`;
  const rule = "Its exit status must tell failure from success.";
  return [{
    at: model.length - 1,
    summary,
    rule,
    expected: `status ${status}`,
    ground: asking("The exit status differs.", shown, wanted),
  }];
}

export function flowIn(trial: Trial, all: readonly Trial[], parting?: number): Objection[] {
  const { dialogue: { replies, stop }, model, student, rounds } = trial;
  const at = replies.length - 1;
  const object = (
    summary: string,
    expected: string,
    ground: Objection["ground"],
  ): Objection[] => [{ at, summary, rule: RULE, expected, ground }];
  const isUnderstood = all.some((each) =>
    endsAlike(each) ||
    each.rounds.some(({ pairs, missing }) =>
      missing.length === 0 && pairs.some(([token]) => isAnswer(token))
    )
  );
  const isOver = stop.kind !== "waiting" || interludeIn(replies[at]) === "offer";
  const last = rounds.at(-1);

  if (isOver && model[at].next !== "ends") {
    const isAnswerLeft = model.slice(at + 1).some(({ lines }) => tokensOf(lines).some(isAnswer));
    const neverEnds = all.every((each) => each.model.at(-1)!.next !== "ends");
    const asksAgain = model[parting ?? at].next === "asks again";
    const isClosing = at === model.length - 1
      ? neverEnds || !asksAgain
      : model.length - at <= 3 && !asksAgain;
    if (!isAnswerLeft && isClosing) return [];
    // A program that refuses to start may be asking for an argument or a file.
    if (at === 0) {
      return object(
        "It ends before it reads anything.",
        "a question",
        stop.kind === "exited" && stop.status !== 0 && replies[0].trim() ? "none" : "proof",
      );
    }
    const summary = `It ends where the model asks ${asksAgain ? "again" : "for more"}.`;
    if (
      isAnswerLeft || isRefusal(model[at].lines) || last?.missing.length ||
      at === model.length - 1
    ) {
      return object(
        summary,
        "another question",
        isUnderstood && (parting === undefined || asksAgain) ? "proof" : "none",
      );
    }
    return object(
      summary,
      "another question",
      asking("It has given every answer, and ends sooner.", "(it ends)", "(it asks for more)"),
    );
  }
  if (isOver) return statusIn(trial, all);
  if (model[at].next !== "ends") {
    return parting === at && model[at].next === "asks again"
      ? object("It goes on where the model asks again.", "the question again", "none")
      : [];
  }
  const wanted = tokensOf(last?.model ?? []).filter(isAnswer);
  const asksAgain = at > 0 &&
    (replies[at].trim() === "" ||
      student.slice(0, at).some((turn) => promptIn(turn) === promptIn(student[at])));
  const isUnanswered = wanted.length > 0 && last!.missing.length >= wanted.length &&
    !last!.extra.some(({ numeral }) => numeral);
  if (
    asksAgain && isUnanswered &&
    (wanted.some(({ numeral }) => numeral) || last!.extra.length === 0) &&
    student[at].lines.length > 0 && parting === undefined && all.some(endsAlike)
  ) {
    return object("It asks again where the model does not.", "an answer", "proof");
  }
  if (isUnanswered && (!asksAgain || !student[at].lines.some(isSaid))) {
    return object(
      `It seems to need more input than the model, and waits at ${
        quote(replies[at].trim().split("\n").at(-1)!)
      }.`,
      "an answer",
      "none",
    );
  }
  return wanted.length > 0 ? [] : object(
    "It goes on where the model ends.",
    "the end",
    asking("It goes on where the model ends.", "(it asks for more)", "(it ends)"),
  );
}
