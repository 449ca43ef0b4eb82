// A command as one line of text. Quotes group words, and no other character is special.

/** The words of a command, or undefined if a quote is left open. */
export function splitWords(command: string): string[] | undefined {
  const words: string[] = [];
  let word: string | undefined;
  let openQuote: string | undefined;
  for (const character of command) {
    if (character === openQuote) openQuote = undefined;
    else if (openQuote) word += character;
    else if (character === " " || character === "\t") {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else if (character === '"' || character === "'") {
      openQuote = character;
      word ??= "";
    } else word = (word ?? "") + character;
  }
  if (word !== undefined) words.push(word);
  return openQuote ? undefined : words;
}

function quoteWord(word: string): string {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  // Single quotes also keep a shell's hands off, should the line be pasted into one.
  if (/["$`\\!]/.test(word)) return `'${word.replaceAll("'", `'"'"'`)}'`;
  return `"${word}"`;
}

export function joinWords(words: readonly string[]): string {
  return words.map(quoteWord).join(" ");
}

/** cmd.exe knows only double quotes, and expands `%NAME%` even inside them. */
function quoteForWindows(word: string): string {
  if (/^[\w./\\:=+-]+$/.test(word)) return word;
  // A program takes backslashes before a quote for escapes, unless they are doubled.
  const escaped = word.replace(/\\+(?=["%]|$)/g, "$&$&").replaceAll('"', '""');
  return `"${escaped.replaceAll("%", '"^%"')}"`;
}

/** Like `joinWords`, for a command that is to be pasted into cmd.exe. */
export function joinWindowsWords(words: readonly string[]): string {
  return words.map(quoteForWindows).join(" ");
}
