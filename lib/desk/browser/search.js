// Finding a student by a name that is typed on a plain keyboard.

/** Letters that Unicode does not take apart, as people type them. @type {Record<string, string>} */
const SPELLED = {
  Æ: "AE",
  Œ: "OE",
  Þ: "TH",
  Ð: "D",
  Đ: "D",
  Ø: "O",
  Ł: "L",
  Ħ: "H",
  Ŋ: "N",
  Ə: "E",
};

/** Without case, accents or marks. An ʻokina and its like count as letters, but are typed as marks. @param {string} text */
function plain(text) {
  return text.toUpperCase().normalize("NFKD").replace(/[^\p{L}\p{N}]|[\u02b0-\u02ff]/gu, "")
    .replace(/./gu, (letter) => SPELLED[letter] ?? letter);
}

/** German and Nordic names are also typed with two letters for one. @param {string} name */
function spelledOut(name) {
  return name.normalize().replace(/[äöüø]/gi, "$&e").replace(/å/gi, "aa");
}

/**
 * A test for a name that has every word of the query, in any order.
 * @param {string} query
 * @returns {(name: string) => boolean}
 */
export function matcher(query) {
  const words = query.split(/[\s,]+/).map(plain).filter(Boolean);
  return (name) =>
    words.every((word) => plain(name).includes(word) || plain(spelledOut(name)).includes(word));
}
