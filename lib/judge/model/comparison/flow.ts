// When a program ends or asks again, and whether its rounds are still the model's.

import { quote } from "../../../core/text.ts";
import { questionKey } from "../../../report/questions.ts";
import type { Dialogue } from "../playing.ts";
import type { AnsweredTest } from "../test.ts";
import type { Doubt, Objection } from "./objection.ts";
import { aboutSilence } from "./questions.ts";
import { isRefusal } from "./rounds.ts";
import { isChecked, isSaid, type Line, tokensOf } from "./tokens.ts";
import type { Trial } from "./trials.ts";
import {
  asks,
  groups,
  keysOn,
  linesIn,
  menuIn,
  promptOf,
  promptStart,
  type Turn,
} from "./turns.ts";

const RULE = "It must ask for input where the model solution does, and only there.";

/** A prompt's form for several values at once, such as YYYY-MM-DD or hh:mm. */
const DATE_OR_TIME = /\b(?:y+|mm?|dd?|hh)([-/.:])(?:yy+|mm?|dd?|ss)\b/i;

function promptIn({ lines }: Turn): string {
  return lines.at(-1)?.part === "prompt" ? lines.at(-1)!.shape : "";
}

/** Whether the program repeats a prompt where the model does not. A bare ">" may ask anything. */
export function asksAgainAlone({ model, student }: Trial, at: number): boolean {
  const prompt = promptIn(student[at]);
  return at > 0 && model[at].next !== "asks again" && /\p{L}/u.test(prompt) &&
    prompt === promptIn(student[at - 1]);
}

/** The keys of the model's first menu that the program's lacks, or offers for another of its entries. */
function keysNotOffered(trials: readonly Trial[]): string[] {
  const [wanted, shown] = trials.values().flatMap(
    ({ model, student, dialogue }) => {
      const at = student.findIndex((_, n) => model[n + 1]?.isChoice);
      return at < 0 ? [] : [model[0].test.answers[at].printed, dialogue.replies[at]].map(menuIn);
    },
  );
  if (!shown || shown.size < 2) return [];
  const shares = (key: string, words: readonly string[] = []): number =>
    words.filter((word) => wanted.get(key)!.includes(word)).length;
  const keys = [...wanted.keys()];
  return keys.filter((key) =>
    !shown.has(key) ||
    keys.some((other) => shares(other, shown.get(key)) > shares(key, shown.get(key)))
  );
}

/** For each test, the first turn after which the program asks for something else than the model. */
export function partings(trials: readonly Trial[]): (number | undefined)[] {
  const lacking = keysNotOffered(trials);
  const asked = trials.map(({ model, student }) =>
    student.map((turn, at) => {
      const wanted = model[at + 1]?.question ??
        (turn.next === "asks again" ? turn.question : promptIn(model[at]));
      return {
        at,
        wanted,
        shown: turn.next === "ends" ? "" : promptIn(turn),
        key: model[at + 1]?.isChoice ? model[at + 1].choice : "",
      };
    }).filter(({ shown }) => shown !== "")
  );
  // What the program most often asks for each of the model's questions.
  const usual = new Map(
    groups(asked.flat(), ({ wanted, shown }) => [wanted, shown]).reverse().sort((a, b) =>
      a.length - b.length
    ).map(([{ wanted, shown }]) => [wanted, shown]),
  );
  const prompts = new Set(usual.values());
  return asked.map((each) =>
    each.find(({ wanted, shown, key }) =>
      lacking.includes(key) || (shown !== usual.get(wanted) && (key !== "" || prompts.has(shown)))
    )?.at
  );
}

/**
 * The first reply to an input that may not be what the program asked for: it had asked a later
 * question of the model's, or offered other keys or a form, or paused, or the input was our own guess.
 */
export function firstMisunderstood({ inputs, answers }: AnsweredTest, dialogue: Dialogue): number {
  const { replies, endsOnGuess } = dialogue;
  const prompts = answers.map(({ printed }) => promptOf(printed));
  const firstAt = new Map(prompts.map((prompt, at) => [prompt, at] as const).reverse());
  const own = replies.map(promptOf);
  const asked = replies.slice(0, -1).findIndex((screen, at) => {
    const [prompt, key] = [own[at], inputs[at]?.trim().toLowerCase() ?? ""];
    // A pause that asks for nothing shows itself when the usual question comes one input late.
    const usual = own[firstAt.get(prompts[at])!];
    if (usual !== "" && usual !== prompt && usual === own[at + 1] && !asks(screen)) return true;
    const joint = DATE_OR_TIME.exec(screen.slice(promptStart(screen)))?.[1];
    if (joint && !key.includes(joint)) return true;
    const isEarly = prompt !== "" && firstAt.get(prompt)! > at && answers[at].next === "waits";
    const keys = keysOn(screen);
    return isEarly || (keys.size > 1 && !keys.has(key) && keysOn(answers[at].printed).has(key));
  });
  return asked >= 0 ? asked + 1 : endsOnGuess ? replies.length - 1 : Infinity;
}

export function endsAlike({ dialogue, model }: Trial): boolean {
  return model.at(-1)!.next === "ends" && dialogue.replies.length === model.length &&
    dialogue.isOver && !dialogue.crash;
}

/** A program that neither mostly ends with the model nor gets an answer right may want other inputs. */
export function isInStep(trials: readonly Trial[]): boolean {
  const sound = trials.filter(({ dialogue }) => !dialogue.crash);
  return 2 * sound.filter(endsAlike).length >= sound.length ||
    sound.some(({ rounds }) =>
      rounds.some(({ pairs, missing }) =>
        !missing.some(({ isValue }) => isValue) && pairs.some(([token]) => isChecked(token))
      )
    );
}

function doubt(difference: string, student: string, model: string): Doubt {
  return { key: questionKey(student, model), text: `${difference} Is that right?`, student, model };
}

/** An exit status counts where the test names it, or the model's tells failure from success. */
function statusIn({ dialogue: { stop }, model }: Trial, all: readonly Trial[]): Objection[] {
  const { status, expectedStatus } = model[0].test;
  if (status === undefined || stop.kind !== "exited" || stop.status === status) return [];
  const tells = all.some(({ model: [{ test }] }) => (test.status ?? status) !== status) ||
    (all.length === 1 && status !== 0);
  if (expectedStatus === undefined && !(tells && (status === 0 || stop.status === 0))) return [];
  const [shown, wanted] = [stop.status, status].map((each) =>
    `(the exit status of ${each === 0 ? "success" : "failure"})`
  );
  return [{
    at: model.length - 1,
    summary: `Its exit status is ${stop.status}, and the model's is ${status}.`,
    rule: "It must end with the model solution's exit status.",
    expected: `status ${status}`,
    ground: expectedStatus === undefined
      ? doubt("The exit status differs.", shown, wanted)
      : "proof",
  }];
}

type Fault = readonly [summary: string, ground: Objection["ground"]];

/** The program is over, and the model is not. */
function endsSooner(
  { dialogue: { replies, stop }, model, rounds }: Trial,
  all: readonly Trial[],
  parting?: number,
): Fault | undefined {
  const [at, left] = [replies.length - 1, model.length - replies.length];
  const isAnswerLeft = tokensOf(linesIn(model.slice(at + 1))).some(isChecked);
  const asksAgain = model[parting ?? at].next === "asks again";
  // A program need not copy a model's closing "Again?", or its endless loop.
  const neverEnds = all.every((each) => each.model.at(-1)!.next !== "ends");
  if (!isAnswerLeft && left <= 2 && (!asksAgain || (left === 0 && neverEnds))) return undefined;
  // A program that refuses to start may be asking for an argument or a file.
  const isRefusing = stop.kind !== "exited" || (stop.status !== 0 && replies[0].trim() !== "");
  if (at === 0) return ["It ends before it reads anything.", isRefusing ? "none" : "proof"];
  const summary = `It ends where the model asks ${asksAgain ? "again" : "for more"}.`;
  if (!isAnswerLeft && left > 0 && !isRefusal(model[at].lines) && !rounds.at(-1)!.missing.length) {
    return [
      summary,
      doubt("It has given every answer, and ends sooner.", "(it ends)", "(it asks for more)"),
    ];
  }
  return [summary, isInStep(all) && (parting === undefined || asksAgain) ? "proof" : "none"];
}

/** The model has ended, and the program waits. */
function goesOn(
  { dialogue: { replies }, student, rounds }: Trial,
  all: readonly Trial[],
  parting?: number,
): Fault | undefined {
  const [last, { model, missing, extra }] = [student.at(-1)!, rounds.at(-1)!];
  const wanted = tokensOf(model).filter(isChecked);
  const goes = "It goes on where the model ends.";
  if (wanted.length === 0 || missing.length < wanted.length) {
    return [goes, doubt(goes, "(it asks for more)", "(it ends)")];
  }
  const asksAgain = student.slice(0, -1).some((turn) => promptIn(turn) === promptIn(last));
  // Unknown words may be its answer, unless a number is due.
  const isRefused = last.lines.length > 0 &&
    (extra.length === 0 || wanted.some(({ numeral }) => numeral));
  if (asksAgain && isRefused && parting === undefined && all.some(endsAlike)) {
    return ["It asks again where the model does not.", "proof"];
  }
  if (asksAgain && last.lines.some(isSaid)) return undefined;
  return [
    `It seems to need more input than the model, and waits at ${
      quote(replies.at(-1)!.trim().split("\n").at(-1)!)
    }.`,
    "none",
  ];
}

/** To ask again is to refuse an input, even with no complaint. But a menu comes again in any case. */
export function silenceIn({ model, student, dialogue }: Trial): Objection[] {
  const complaintIn = ({ lines }: Turn): Line[] => lines.filter(({ part }) => part === "complaint");
  const at = student.slice(0, dialogue.isOver ? -1 : undefined).findIndex((turn, n) =>
    n > 0 && isRefusal(model[n].lines) && model[n + 1]?.isChoice &&
    complaintIn(turn).length === 0 &&
    ["", promptIn(student[n - 1])].includes(promptIn(turn))
  );
  if (at < 0) return [];
  const ground = aboutSilence(complaintIn(model[at]));
  return [{
    at,
    summary: "",
    rule: "It must say that the input is wrong, in any words.",
    expected: ground.model,
    ground,
  }];
}

export function flowIn(trial: Trial, all: readonly Trial[], parting?: number): Objection[] {
  const { isOver, replies } = trial.dialogue;
  const at = replies.length - 1;
  const { next } = trial.model[at];
  if (isOver && next === "ends") return statusIn(trial, all);
  const passesOver: Fault | undefined = parting === at && next === "asks again"
    ? ["It goes on where the model asks again.", "none"]
    : undefined;
  const [summary, ground] =
    (isOver
      ? endsSooner(trial, all, parting)
      : next === "ends"
      ? goesOn(trial, all, parting)
      : passesOver) ?? [];
  const expected = next === "ends" ? "an answer, and the end" : "another question";
  return summary && ground ? [{ at, summary, ground, rule: RULE, expected }] : [];
}
