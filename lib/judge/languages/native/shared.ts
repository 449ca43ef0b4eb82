// What C, C++ and ARMv8 have in common: their sources become objects, which one linker joins.

import { stemOf } from "../../file_kinds.ts";
import type { Language, Source, SourceTree } from "../language.ts";
import { C_COMMENTS, replaceInCode } from "../syntax.ts";
import { compileAll } from "./compile.ts";
import { programLeft } from "./program_left.ts";
import { readSanitizerReport, WITH_SANITIZER_OPTIONS } from "./sanitizer_report.ts";
import { HOST_TOOLS } from "./tools.ts";
import { ALLOWANCES, HEADERS, LIBRARIES, toolFiles } from "./wrappers.ts";

export const NATIVE = {
  libraries: LIBRARIES,
  comments: C_COMMENTS,
  buildCommand:
    /(?<![\w.-])(?:(?:aarch64-linux-gnu-)?(?:m4|gcc|g\+\+|cc|clang|(?:as|ld)(?=.* -o )) [^`]*\.(?:c|cpp|asm|s|o|m4)\b[^`]*|(?:(?:ba)?sh |\.\/)[\w./-]+\.sh\b)/i,
  errors: {
    missing: [
      /fatal error: (?!(?:windows|conio)\.h)(\S+): No such file or directory\n.*#\s*include\s*</i,
      /cannot find (-l\w+|S?crt\w+\.o)/,
      /cannot execute '(\w+)'/,
    ],
    elsewhere: [
      /\b(\w+_s|(?!__attribute__)_+[a-z]\w*|errno_t|nullptr|constexpr)\b/i,
      /\b(getche?|kbhit|clrscr|Sleep|itoa|str(cmpi|n?icmp|lwr|upr|rev|lcpy|lcat))\b/,
      /\b(arc4random\w*|srand(om)?dev|fpurge|strtonum|(windows|conio|stdafx|pch)\.h)\b/i,
      /did you forget to '#include|is not a member of 'std'|\[-fpermissive\]|\[-Wnarrowing\]/,
    ],
    // A `&` among parameters may be meant for a C++ compiler.
    certain: /: error: (expected(?!.*before '&')|stray|missing terminating|unterminated)/,
  },
  imports: ({ code }: Source): string[] =>
    [...code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)].map(([, name]) => stemOf(name)),
  build: (project) => compileAll(project, project.tree.sources, project.hints.functions),
  programLeft,
  toolFiles,
} satisfies Partial<Language>;

export const C_FAMILY = {
  ...NATIVE,
  headers: HEADERS,
  tools: HOST_TOOLS,
  filler: /#[ \t]*include.*|\b(?:import|using) .*|\b(?:const|static)\b|[{};]/,
  start: /\bmain\s*\(/,
  definitions:
    /^(?!static\b)(?:\w[\w \t*&:<>,]{0,80}[ \t*&:])?(\w+) ?\([^;{}()]*\)\s*(?:const\s*)?\{/gm,
  random: /\b(rand|[dlm]rand48|[Rr]andom)\s*\(|<random>/,
  allowances: ALLOWANCES,
  sanitizers: { prefix: WITH_SANITIZER_OPTIONS, readReport: readSanitizerReport },
  /** Under a provided start, the student's own `main` is one more function. */
  adapt: (text: string, _source: Source, { entry }: SourceTree): string =>
    entry?.isProvided ? replaceInCode(text, C_COMMENTS, /\bmain(?=\s*\()/, "own_main") : text,
} satisfies Partial<Language>;
