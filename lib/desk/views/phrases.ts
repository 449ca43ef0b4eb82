// The words that programs used for an outcome, across the class. The marker settles each once.

import { count } from "../../core/text.ts";
import { plainPhrase } from "../../report/phrases.ts";
import { NO_OUTCOME } from "../fields.ts";
import { detailList } from "../evidence.ts";
import { type Markup, markup } from "../html.ts";
import { Form } from "./form.ts";
import { type ClassToShow, frame, phrasesOf, studentLink } from "./frame.ts";

const NAMES_SHOWN = 6;
const DIGIT_KEYS = 9;

export function phrasesView(shown: ClassToShow): Markup {
  const { sheet } = shown;
  const meanings = sheet.answers instanceof Error ? sheet.answers : sheet.answers.phrases ?? {};
  const written = meanings instanceof Error ? undefined : { phrases: meanings };
  const form = new Form("", written, shown.isWritable);
  const uses = sheet.marks.flatMap((mark) =>
    phrasesOf(mark).map((phrase) => ({ ...phrase, folder: mark.student.id }))
  );
  const groups = [...Map.groupBy(uses, ({ text }) => text).values()].map((same) => ({
    ...same[0],
    outcomes: [...new Set(same.flatMap(({ outcomes }) => outcomes))],
    folders: [...new Set(same.map(({ folder }) => folder))],
    entry: Object.keys(written?.phrases ?? {})
      .findLast((each) => plainPhrase(each) === same[0].text) ?? same[0].text,
  })).sort((a, b) => b.folders.length - a.folders.length);

  const cards = groups.map(({ text, entry, outcomes, folders, details }) => {
    const choices = outcomes.map((outcome, index) =>
      form.button(["phrases", entry], outcome, outcome, index < DIGIT_KEYS ? `${index + 1}` : "")
    );
    const names = folders.slice(0, NAMES_SHOWN).map((each) => markup` ${studentLink(each, sheet)}`);
    // The marker is asked what the words mean, so what they should have meant stays hidden.
    const example = details.filter(({ label }) => label !== "Expected");
    return markup`<article class="check panel phrase" tabindex="-1"><h2>“${text}”</h2>
      <div class="hint">${count(folders.length, "student")}:${names}${
      folders.length > NAMES_SHOWN && " and more"
    }</div>
      <div class="choices">${choices}${
      form.button(["phrases", entry], NO_OUTCOME, NO_OUTCOME, "0")
    }</div>
      ${detailList(example)}</article>`;
  });
  const left = groups.filter(({ entry }) => form.textOf(["phrases", entry]) === "").length;
  const content = markup`<main tabindex="-1" class="narrow"><h1>Phrases</h1>
    <p class="lead"><b>${left} of ${groups.length} left.</b> Say what each one means, and every check
    that rests on it follows. <kbd>e</kbd> chooses the next, and a digit answers.</p>
    <div>${
    meanings instanceof Error && markup`<p class="notice">Mend this first: ${meanings.message}.</p>`
  }</div>
    ${cards}</main>`;
  return frame(shown, "phrases", content);
}
