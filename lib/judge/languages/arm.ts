// ARMv8 assembly, perhaps with m4's macros. On another processor it is cross-built, and run by qemu.

import { posix } from "node:path";
import type { Language } from "./language.ts";
import { signsOfCompiler } from "./native/compiler_output.ts";
import { NATIVE } from "./native/shared.ts";
import { ARM_TOOLS } from "./native/tools.ts";
import { C_COMMENTS, replaceInCode } from "./syntax.ts";

const SOURCES = /\.(asm|s)$/i;
const INTEL = /%[re][a-d]x|%[re][sb]p|\bmov\s+[re][a-d]x\b/;
const M4 = { name: "m4" };

export const arm: Language = {
  ...NATIVE,
  name: "ARMv8",
  sources: SOURCES,
  grammar: "armasm",
  tools: [...ARM_TOOLS, M4],
  filler: /\.cfi_.*|[#,]/,
  hasMnemonics: true,
  start: /\b(main|_start)[ \t]*:/,
  definitions: /\.globa?l\s+(\w+)/g,
  random: /\bbl\s+(rand|random)\b/,
  signsOfCompiler,

  compiler: {
    driver: "gcc",
    isForArm: true,
    command(folder, { text }, name, flags) {
      const usesMacros = /\.asm$/i.test(name) || /^[ \t]*(define|include)\(/m.test(text);
      if (!usesMacros) return ["gcc", ...flags, "-c", name];
      folder.require(M4);
      const expanded = `.${posix.basename(name)}.s`;
      return ["sh", "-c", 'm4 "$0" > "$1" && gcc -c "$@"', name, expanded, ...flags];
    },
  },

  /** Leaves out assembly for another processor, and what `m4` or a compiler made of another source. */
  recognises({ path, text }, all) {
    if (!SOURCES.test(path) || INTEL.test(text)) return false;
    if (!path.endsWith(".s")) return true;
    const macroFile = path.replace(/s$/, "asm").toLowerCase();
    return !/^\t\.ident\t/m.test(text) &&
      !all.some((other) => other.path.toLowerCase() === macroFile);
  },

  adapt: (text, _source, { entry }) =>
    entry?.isProvided ? replaceInCode(text, C_COMMENTS, /\b(?:main|_start)\b/, "own_main") : text,
};
