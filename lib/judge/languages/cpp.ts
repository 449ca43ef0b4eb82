import type { Language } from "./language.ts";
import { AS_CPP } from "./native/wrappers.ts";
import { C_FAMILY } from "./native/shared.ts";
import { C_COMMENTS, replaceInCode, withoutComments } from "./syntax.ts";

const SOURCES = /\.(cpp|cc|cxx)$/i;
/** What no C compiler takes: a header with no ending, or a namespace. */
const ONLY_CPP = /#[ \t]*include[ \t]*<(\w+|bits\/stdc\+\+\.h)>|\busing namespace\b|\bstd::/;

export const cpp: Language = {
  ...C_FAMILY,
  name: "C++",
  sources: SOURCES,
  grammar: "cpp",
  allowances: C_FAMILY.allowances.filter((allowance) => allowance !== AS_CPP),
  compiler: {
    driver: "g++",
    command: (_folder, _source, name, flags) => ["g++", "-x", "c++", ...flags, "-c", name],
  },

  recognises({ path, text }) {
    if (!/\.c$/i.test(path)) return SOURCES.test(path);
    return ONLY_CPP.test(withoutComments(text, C_COMMENTS, () => "")) &&
      !text.includes("__cplusplus");
  },

  adapt(text, source, tree) {
    // Visual C++ takes a main that returns nothing.
    const standard = replaceInCode(text, C_COMMENTS, /\bvoid(?=\s+main\s*\()/, "int");
    return C_FAMILY.adapt(standard, source, tree);
  },
};
