// Compares a program's dialogues with the model's. Answers go in, and findings come out.

import { quote } from "../../../core/text.ts";
import { describeTyped, details } from "../../../report/details.ts";
import { type Meanings, settle } from "../../../report/phrases.ts";
import { type Evidence, fail, type Finding, pass, type Phrase } from "../../../report/result.ts";
import { describeResults } from "../reading/describe.ts";
import { withoutPrompt, wordingOf } from "../reading/lines.ts";
import type { Model } from "../test.ts";
import {
  compareFlow,
  crashIn,
  finished,
  lacksYesOrNo,
  mayWantMore,
  stoppedAtClosing,
} from "./flow.ts";
import { compareNumbers } from "./numbers.ts";
import { compareOutcomes, OUTCOME_RULE, type Saying } from "./outcomes.ts";
import { type Dialogue, type Objection, objectTo, repliesOf } from "./replies.ts";
import { compareText } from "./text.ts";

/** Makes the evidence for an objection, from the game behind it. */
type Witness = (objection: Objection) => Evidence;

/** The same finding, but with no points at stake and nothing for a phrase to settle. */
export function leftOpen(finding: Finding, why: string): Finding {
  return { verdict: "unread", summary: why, details: details(finding) };
}

/** The first failure, or else the first doubt. */
function findingOf(objections: readonly Objection[], witness: Witness): Finding | undefined {
  const inOrder = objections.toSorted((a, b) => a.at - b.at);
  const first = inOrder.find(({ verdict }) => verdict === "fail") ?? inOrder[0];
  const found = first && fail(first.summary, witness(first));
  return first?.verdict === "unread" ? leftOpen(found, first.summary) : found;
}

function phrasesOf(sayings: readonly Saying[], witness: Witness): Phrase[] {
  const kinds = Map.groupBy(
    sayings.filter(({ phrase }) => phrase),
    ({ phrase, reply }) => `${phrase}\n${reply.round.outcome!.name}`,
  );
  return [...kinds.values()].map(([{ reply, phrase, alike, isKnown = false }]) => {
    const { name, among } = reply.round.outcome!;
    const shown = details(fail("", witness(objectTo(reply, "fail", "", OUTCOME_RULE, name))));
    const outcomes = among.map((each) => each.name);
    return { text: phrase!, outcomes, expected: name, alike, isKnown, details: shown };
  });
}

/** Unknown words may be an answer, unless they are among the program's `complaints` at bad input. */
function lastAnswer(
  { rounds, ends }: Dialogue,
  objections: readonly Objection[],
  sayings: readonly Saying[],
  complaints: readonly string[],
): "right" | "possible" | "none" {
  const { size } = rounds.at(-1)!.numbers;
  const wrong = objections.filter(({ at }) => at === ends.at(-1)).length;
  if (size > 0) return wrong === 0 ? "right" : wrong < size ? "possible" : "none";
  const last = sayings.find(({ reply }) => reply.at === ends.at(-1));
  if (last?.isKnown) return "right";
  const printed = last?.phrase ? last.reply.printed : "";
  const hasWords = withoutPrompt(printed, true).trim() !== "";
  return hasWords && !complaints.includes(wordingOf(printed)) ? "possible" : "none";
}

function compareAll(
  dialogues: readonly Dialogue[],
  meanings: Meanings,
  witness: Witness,
): Finding[] {
  const replies = dialogues.flatMap(repliesOf);
  const sayings = compareOutcomes(replies);
  const objections = compareNumbers(replies);
  const complaints = replies.filter(({ round }) => round.asksAgain)
    .map(({ printed }) => wordingOf(printed));
  return dialogues.map((dialogue) => {
    const crash = crashIn(dialogue);
    if (crash) return fail(crash.summary, witness(crash));
    const said = sayings.filter(({ reply }) => reply.dialogue === dialogue);
    const own = objections.filter((each) => each.dialogue === dialogue);
    const certain = [
      ...compareFlow(dialogue, dialogues, lastAnswer(dialogue, own, said, complaints)),
      ...own,
      ...said.flatMap(({ phrase, objection }) => !phrase && objection || []),
      ...compareText(dialogue),
    ];
    const typed = describeTyped(dialogue.rounds.flatMap(({ inputs }) => inputs));
    const otherwise = findingOf(certain, witness) ??
      pass(`Given ${typed}, it is right: ${describeResults(dialogue)}.`);
    const phrases = phrasesOf(said, witness);
    if (otherwise.verdict === "fail" || phrases.length === 0) return otherwise;
    const found = findingOf(
      said.flatMap(({ phrase, objection }) => phrase && objection || []),
      witness,
    );
    return settle({ ...found ?? otherwise, wording: { phrases, otherwise } }, meanings);
  });
}

/** Nothing but the meaning of a phrase can keep it from passing. */
export function isSound({ verdict, wording }: Finding): boolean {
  return verdict !== "fail" && (wording?.otherwise.verdict ?? verdict) === "pass";
}

/** Only a game that chance ends, and that ends where the model's does, shows that it drew the same. */
function drawsAlike(
  chance: Model["chance"],
  dialogues: readonly Dialogue[],
  findings: readonly Finding[],
): boolean {
  const ending = dialogues.filter(({ rounds }) => !rounds.at(-1)!.asksAgain);
  const alike = ending.filter((each) =>
    finished(each) || isSound(findings[dialogues.indexOf(each)])
  );
  return chance === "ending" && alike.length > ending.length / 2;
}

/** A finding for each dialogue. A program that may have been misunderstood fails only by crashing. */
export function compare(
  dialogues: readonly Dialogue[],
  chance: Model["chance"],
  meanings: Meanings,
  witness: Witness,
): Finding[] {
  const findings = compareAll(dialogues, meanings, witness);
  const passed = findings.filter(({ verdict }) => verdict === "pass").length;
  const isOtherChance = chance !== "none" && passed < findings.length &&
    !drawsAlike(chance, dialogues, findings);
  return findings.map((finding, n) => {
    const dialogue = dialogues[n];
    if (crashIn(dialogue) && !(isOtherChance && stoppedAtClosing(dialogue))) return finding;
    if (isOtherChance) {
      return leftOpen(
        finding,
        "It may draw its chance in another way than the model, so their answers cannot be compared.",
      );
    }
    if (finding.evidence && lacksYesOrNo(dialogue, finding.evidence.typed.length)) {
      return leftOpen(finding, "It asks for a yes or a no, and the model does not.");
    }
    if (passed === 0 && !isSound(finding) && dialogues.every(mayWantMore)) {
      const question = quote(dialogue.steps.at(-1)!.printed.trim().split("\n").at(-1)!);
      return leftOpen(
        finding,
        `It seems to need more inputs than the model, and waits at ${question}.`,
      );
    }
    return finding;
  });
}
