// Rule 3. Two answers are lined up in order, and every token of each must be accounted for.

import { align, type Pair } from "./align.ts";
import { type OtherForm, otherFormsIn } from "./forms.ts";
import type { ModelOutput } from "./model.ts";
import {
  isAnswer,
  isNegated,
  isResult,
  isSaid,
  isTelling,
  isWord,
  likeness,
  type Line,
  linesWith,
  type Token,
  tokensOf,
} from "./tokens.ts";
import type { Turn } from "./turns.ts";

/** What an unset variable, a missing end of a string or a function that returns nothing prints. */
const GARBAGE = /\p{Cc}|\ufffd{2}|^(None|null|undefined|NaN)$/u;

/** The turns up to one in which the model answers, beside the student's. */
export interface Round {
  /** The model's last turn in it. */
  readonly turn: Turn;
  readonly model: readonly Line[];
  readonly student: readonly Line[];
  readonly pairs: readonly Pair[];
  /** What the student lacks, and what the model lacks. */
  readonly missing: readonly Token[];
  readonly extra: readonly Token[];
  readonly forms: readonly OtherForm[];
}

export function isClean({ missing, extra, forms }: Round): boolean {
  return missing.length + extra.length + forms.length === 0;
}

/** Whether the model has nothing to say here but a complaint, and asks again. */
export function isRefusal(lines: readonly Line[]): boolean {
  return lines.some((line) => line.isComplaint && isSaid(line)) && !tokensOf(lines).some(isAnswer);
}

function pairUp(wanted: readonly Line[], shown: readonly Line[], { literal }: ModelOutput): Pair[] {
  const [a, b] = [wanted, shown].map((lines) =>
    tokensOf(lines.filter((line) => isSaid(line) || line.tokens.some(isAnswer)))
  );
  const lacksNumbers = b.filter(isResult).length < a.filter(isResult).length;
  const shapes = new Set(shown.filter(({ kind }) => kind === "prose").map(({ shape }) => shape));

  /** An echo, a fixed number or a further line may equal an answer by accident. */
  function mayAnswer(first: Token, second: Token): boolean {
    const isInSameWords = first.line.shape === second.line.shape;
    if (!isAnswer(second) && first.line.reply !== second.line.reply) {
      return isInSameWords && !first.isValue;
    }
    if (!first.isValue || isInSameWords) return true;
    if (first.numeral && shapes.has(first.line.shape)) return false;
    return isAnswer(second) ||
      (first.listLength === second.listLength && !second.line.isPrompt &&
        (lacksNumbers || !first.numeral));
  }
  function worth(first: Token, second: Token): number {
    if (likeness(first, second) === "other" || (isAnswer(first) && !mayAnswer(first, second))) {
      return 0;
    }
    if (literal.has(first) && first.text.toLowerCase() !== second.text.toLowerCase()) return 0;
    const answers = Number(isAnswer(first)) + Number(isAnswer(second));
    return 1 + Number(first.line.shape === second.line.shape) + answers * (first.isValue ? 16 : 4);
  }
  const inOrder = align(a, b, worth);

  // An outcome that the model says on a line of its own may stand anywhere in the line of a number.
  const taken = new Set(inOrder.filter(([first]) => isAnswer(first)).flat());
  const labelled = new Set(
    linesWith([...taken].filter(({ numeral, line }) => numeral && line.kind === "prose")),
  );
  if (!wanted.some((line) => labelled.has(line))) return inOrder;
  const outcome = a.filter((token) =>
    isAnswer(token) && !taken.has(token) && !literal.has(token) &&
    !token.line.tokens.some(({ isValue }) => isValue)
  );
  return inOrder.concat(
    align(outcome, b.filter((token) => !taken.has(token) && labelled.has(token.line)), worth),
  );
}

function operationOf({ stem }: Token): string {
  return stem.replace(/^[x×·]$/, "*").replace("÷", "/");
}

/** The signs of arithmetic in lines such as 3 x 4 = 12. */
function operatorsIn(lines: readonly Line[]): Token[] {
  return lines.filter(({ text }) => text.includes("=")).flatMap(({ tokens }) =>
    tokens.filter((token, n) =>
      tokens[n - 1]?.numeral && tokens[n + 1]?.numeral && /^[-+*/]$/.test(operationOf(token))
    )
  );
}

/** The echoes, fixed numbers and signs that the student replaces. They may only be left out. */
function replacedValues(
  wanted: readonly Line[],
  shown: readonly Line[],
  paired: ReadonlySet<Token>,
): Token[] {
  const valuesOf = ({ tokens }: Line): Token[] => tokens.filter(({ isValue }) => isValue);
  const textOf = (line: Line): string =>
    `${line.shape} ${valuesOf(line).map(({ numeral, stem }) => numeral?.value ?? stem)}`;
  const [a, b] = [[wanted, shown], [shown, wanted]].map(([own, other]) => {
    const [shapes, texts] = [new Set(other.map(({ shape }) => shape)), new Set(other.map(textOf))];
    const numbers = new Set(tokensOf(other).map(({ numeral }) => numeral?.value));
    const signs = new Set(operatorsIn(other).map(operationOf));
    return [
      own.filter((line) =>
        line.kind === "prose" && !(line.isPrompt && line.reply > 0) && shapes.has(line.shape) &&
        !texts.has(textOf(line))
      ).flatMap(valuesOf),
      tokensOf(own.filter((line) => isSaid(line) && !line.isComplaint)).filter((token) =>
        token.numeral && !isAnswer(token) && !paired.has(token) && !numbers.has(token.numeral.value)
      ),
      operatorsIn(own).filter((token) => !signs.has(operationOf(token))),
    ];
  });
  return a.flatMap((tokens, n) => tokens.length > 0 && b[n].length > 0 ? tokens.concat(b[n]) : []);
}

/** The student's tokens that have no partner, and are neither wording, an echo nor a label. */
function extrasIn(
  wanted: readonly Line[],
  shown: readonly Line[],
  pairs: readonly Pair[],
  model: ModelOutput,
  usual: ReadonlySet<Line>,
): Token[] {
  const { literal, vocabulary, outcomeWords } = model;
  const paired = new Set(pairs.flat());
  const answers = pairs.filter(([first]) => isAnswer(first));
  const answerIn = new Map(answers.map(([first, { line }]) => [line, first]));
  // If an echo or a counter was paired with a result, no number in such a line can be passed over.
  const inDoubt = new Set(
    answers.filter(([first, second]) => first.numeral && (!isAnswer(second) || second.isCounter))
      .map(([, { line }]) => line.shape),
  );
  const lacksNumber = tokensOf(wanted).some((token) => isResult(token) && !paired.has(token));
  const hasNames = !wanted.some(isSaid) ||
    tokensOf(wanted).some((token) => token.text.length > 1 && literal.has(token));
  const isDrawn = tokensOf(wanted).some((token) =>
    token.kind === "symbol" && isAnswer(token) && token.line.kind !== "prose"
  );
  const bareTexts = new Set(wanted.filter(({ tokens }) => tokens.filter(isWord).every(isAnswer)));

  const topicOf = ({ tokens }: Line): string[] => tokens.filter(isTelling).map(({ stem }) => stem);
  const remarks = new Set(
    wanted.filter(({ tokens }) => !tokens.some(isAnswer)).map((line) => topicOf(line).join()),
  );
  const isComplete = tokensOf(wanted).every((token) => !isAnswer(token) || paired.has(token));
  /** A further line in the words of the model's answers, as a forgotten `else` prints. */
  function isSecondAnswer(line: Line, next?: Line): boolean {
    const topic = topicOf(line);
    return isComplete && answers.length > 0 && isSaid(line) && !line.text.endsWith(":") &&
      next?.kind !== "numbers" &&
      topic.length > 0 && topic.every((stem) => outcomeWords.has(stem)) &&
      !remarks.has(topic.join());
  }

  return shown.flatMap((line, n) => {
    const beside = answerIn.get(line);
    const isText = beside !== undefined && literal.has(beside);
    const isOutcome = beside ? !beside.numeral : isSaid(line) && !line.isComplaint;
    if (beside ? isNegated(line) !== isNegated(beside.line) : isSecondAnswer(line, shown[n + 1])) {
      return line.tokens.filter((token) => !paired.has(token) || token === line.tokens[0]);
    }

    return line.tokens.filter((token) => {
      if (paired.has(token)) return false;
      if (GARBAGE.test(token.text) && !line.isOpening) return true;
      if (token.numeral) {
        return (isAnswer(token) && (!token.isCounter || lacksNumber)) || inDoubt.has(line.shape);
      }
      if (token.isValue && (hasNames || line.kind === "board")) return isAnswer(token);
      if (token.kind === "punctuation") return isAnswer(token) && isText;
      if (vocabulary.has(token.stem) && token.text !== "a") {
        return isAnswer(token) ||
          (isOutcome && token.role !== "echo" && (isWord(token) || !!beside));
      }
      if (!isAnswer(token) || line.isPrompt || line.text.endsWith(":")) return false;
      if (isText && bareTexts.has(beside.line)) return true;
      return token.kind === "symbol" ? isDrawn : !beside && !usual.has(line);
    });
  });
}

/** `usual` are the lines that the student always prints after some choice from a menu. */
export function compareRound(
  turn: Turn,
  wanted: readonly Line[],
  shown: readonly Line[],
  model: ModelOutput,
  usual: ReadonlySet<Line>,
): Round {
  const pairs = pairUp(wanted, shown, model);
  const paired = new Set(pairs.flat());
  const replaced = new Set(
    replacedValues(wanted, shown, paired).filter((token) => !paired.has(token)),
  );
  const extra = new Set(extrasIn(wanted, shown, pairs, model, usual)).union(replaced);
  return {
    turn,
    model: wanted,
    student: shown,
    pairs,
    missing: tokensOf(wanted).filter((token) =>
      (isAnswer(token) && !paired.has(token)) || replaced.has(token)
    ),
    extra: tokensOf(shown).filter((token) => extra.has(token)),
    forms: otherFormsIn(wanted, shown, pairs, model),
  };
}

/** The model's lines that differ, and the student's that stand in their place. */
export function linesApart({ model, student, extra, missing, pairs }: Round): [Line[], Line[]] {
  const differing = new Set(linesWith([...missing, ...extra]));
  const partners = pairs.filter(([a, b]) =>
    isAnswer(a) || (isSaid(a.line) && a.line.shape === b.line.shape)
  );
  const beside = partners.filter((pair) => pair.some(({ line }) => differing.has(line)));
  // Where the model's words are missing, words that would pass for a label may stand for them.
  const paired = new Set(pairs.flat());
  const instead = missing.some(({ isValue }) => !isValue)
    ? tokensOf(student).filter((token) => isWord(token) && isAnswer(token) && !paired.has(token))
    : [];
  const lines = differing.union(new Set(linesWith([...beside.flat(), ...instead])));
  const [wanted, shown] = [model, student].map((each) => each.filter((line) => lines.has(line)));
  if (shown.length > 0) return [wanted, shown];
  // What it says instead may be its wording.
  const used = new Set(linesWith(partners.flat()));
  return [
    wanted,
    student.filter((line) => line.kind === "prose" && !used.has(line) && isSaid(line)),
  ];
}
