// The words of a phrase, and whether they say one outcome rather than another.

const FILLER = new Set(
  ("the an is are was were be been it its it's this that that's you your you're of to in as " +
    "and has have do does too very quite so please").split(" "),
);
const NEGATION = /^(not|no|non|never|cannot|neither|nor|(is|are|was|does|do|ca|wo)nt)$|n't$/;
/** A word keeps a sign after it, as a grade does. A symbol may be an outcome too. */
const WORD = /[\p{L}\p{M}]+(?:'\p{L}+)?(?:[+-]+(?![\p{L}#>]))?|(?![$€£])\p{S}+|(?<![\d.])\d+/gu;
const CLOSING_NO = /[:?=-] ?(no|false)$/;

function stemOf(word: string): string {
  return word.length < 4
    ? word
    : word.replace(/ies$/, "y").replace(/(?<=ss|x|[cs]h)es$|(?<!s)s$/, "");
}

/** The words that carry meaning, as stems. */
export function wordsOf(text: string): string[] {
  const words = text.replaceAll("’", "'").replace(/(?<!\S)a (?=\p{L})(?!grade)/gu, "").match(WORD);
  return (words ?? []).filter((word) => !FILLER.has(word)).map(stemOf);
}

export interface Terms {
  /** The words of each clause. One that is negated starts with "not ". */
  readonly clauses: readonly (readonly string[])[];
  /** All of those. */
  readonly said: ReadonlySet<string>;
  /** Those, and the later words of a negated clause, which say nothing either way. */
  readonly mentioned: ReadonlySet<string>;
}

/** `phrase` has " / " between its lines. */
export function termsOf(phrase: string): Terms {
  const mentioned = new Set<string>();
  const clauses = phrase.split(" / ").flatMap((line) =>
    line.split(/[,.!?;:] /).map((clause) => {
      const words = [...CLOSING_NO.test(line) ? ["not"] : [], ...wordsOf(clause)];
      for (const word of words) if (!NEGATION.test(word)) mentioned.add(word);
      const at = words.findIndex((word) => NEGATION.test(word));
      if (at < 0) return words;
      const negated = words.slice(at).find((word) => !NEGATION.test(word));
      if (negated && !words.slice(0, at).includes(negated)) mentioned.delete(negated);
      return [...words.slice(0, at), negated ? `not ${negated}` : words.at(-1)!];
    })
  );
  const said = new Set(clauses.flat());
  return { clauses, said, mentioned: mentioned.union(said) };
}

/** Whether two wordings differ only in filler or plurals. */
export function isSameWording(a: string, b: string): boolean {
  const [first, second] = [a, b].map((phrase) => wordsOf(phrase).join(" "));
  return a === b || (first !== "" && first === second);
}

/**
 * Whether a program's words say one wording and not its rival: they hold all that sets one of its
 * clauses apart, and nothing that sets the rival apart. `everywhere` is what the program says
 * whatever the outcome.
 */
export function says(
  { said }: Terms,
  wording: Terms,
  rival: Terms,
  everywhere: ReadonlySet<string>,
): boolean {
  const telling = said.difference(everywhere);
  if (!rival.said.difference(wording.mentioned).isDisjointFrom(telling)) return false;
  const apart = wording.clauses.map((words) => words.filter((word) => !rival.mentioned.has(word)))
    .filter((words) => words.length > 0);
  // The rival only adds to this wording, so other words may be the program's way to add the same.
  if (apart.length === 0) return wording.said.isSubsetOf(said) && telling.isSubsetOf(wording.said);
  const inOrder = (words: readonly string[]): boolean =>
    [...said].filter((word) => words.includes(word)).join() === [...new Set(words)].join();
  return apart.some((words) => inOrder(words) && words.some((word) => telling.has(word)));
}
