// What a waiting Bomber asks for: a position, or one of the questions that any game may ask.

import { ABOUT_SCORES } from "../../../lib/judge/referee/prompts/answers.ts";
import { readMenuEntries } from "../../../lib/judge/referee/prompts/offers.ts";
import { type Question, readQuestion } from "../../../lib/judge/referee/prompts/question.ts";

export interface Prompt extends Question {
  readonly isPosition?: boolean;
}

const POSITION =
  /\bx\b\W{0,3}(and )?\by\b|\b[xy]\b\s*(\(.*\))?\s*[:=?>]|\brow\b|\bcol(umn)?\b|co-?ord|position|location|\bwhere\b/i;

export function readPrompt(printed: string): Prompt {
  const question = readQuestion(printed);
  const text = question.text.split("\n").at(-1)!;
  const [entry] = readMenuEntries(text);
  // A menu's entry may speak of a position, and a prompt for one may go on to offer other keys.
  const isInMenu = entry && readMenuEntries(question.screen).length > 1 &&
    !POSITION.test(text.split(entry.label)[0]) && !/\b(x\W+y|row\W+(and )?col\w*)\W*$/i.test(text);
  const isPosition = question.kind !== "yes-no" && POSITION.test(text) && !isInMenu &&
    !/^\W*(press|hit) \W?(enter|return|any)/i.test(text);
  return isPosition
    ? { ...question, text, key: `position ${question.prompt}`, isPosition }
    : question;
}

/** The form of a move that some text shows, such as `drop {x}/{y}` for "drop X/Y". */
export function moveShownIn(text: string): string | undefined {
  const form = /(?:\b(\w+) )?[<[]?\b(?:x|row)[>\]]?([ ,/;:-]{1,2})[<[]?(?:y|col(?:umn)?)\b/gi;
  const [, verb, gap] = [...text.matchAll(form)].at(-1) ?? [];
  return gap && `${verb ? `${verb} ` : ""}{x}${gap}{y}`;
}

/** The commands with an amount that lines about the scores show, such as `best {n}` for "best N". */
export function commandsShownIn(text: string): string[] {
  const about = text.split("\n").filter((line) => ABOUT_SCORES.test(line)).join("\n");
  const forms = about.matchAll(/\b([a-z]+)(?:( ?)(?:[<[]\w+[>\]]|\d+\b)|( )[nk]\b)/gi);
  return [...new Set(forms.map(([, word, gap, space]) => `${word}${gap ?? space}{n}`))].slice(0, 4);
}
