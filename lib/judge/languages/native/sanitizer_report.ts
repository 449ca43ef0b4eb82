// Reads where and why a sanitizer stopped a program.

import { posix } from "node:path";
import type { MemoryError } from "../language.ts";

const OPTIONS = "abort_on_error=1:color=never:print_stacktrace=1";
const ADDRESS_OPTIONS = [
  ...["verify_asan_link_order", "detect_leaks", "detect_odr_violation", "print_legend"]
    .map((name) => `${name}=0`),
  ...["handle_abort", "handle_sigill", "allocator_may_return_null", "detect_stack_use_after_return"]
    .map((name) => `${name}=1`),
].join(":");

/** What goes before a command, so that a memory error ends it as a crash does. */
export const WITH_SANITIZER_OPTIONS: readonly string[] = [
  "/usr/bin/env",
  `ASAN_OPTIONS=${OPTIONS}:${ADDRESS_OPTIONS}`,
  `UBSAN_OPTIONS=${OPTIONS}`,
];

const START = /ERROR: AddressSanitizer: |: runtime error: /;
/** The first that matches gives the words that follow "it". `$1` is what the pattern caught. */
const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^index (\S+) out of bounds for type '[^[]*\[(\d+)/, "uses index $1 of an array of $2"],
  [/^index (\S+) out of bounds/, "uses index $1, which is outside its array"],
  [/^.*null pointer|points to the zero page/, "uses a null pointer"],
  [
    /^heap-buffer-overflow[^]*? (\d+)-byte region/,
    "ACCESSES outside a block of $1 bytes that it allocated",
  ],
  [/^\S*buffer-\w+flow[^]*?'(\w+)'.* <== /, "ACCESSES outside the variable $1"],
  [/^global-buffer-overflow[^]*?variable '(\w+)'/, "ACCESSES outside the variable $1"],
  [/^\S*buffer-\w+flow/, "ACCESSES outside an array"],
  [/^heap-use-after-free/, "ACCESSES memory that it has already freed"],
  [/^stack-use-after/, "ACCESSES a local variable that no longer exists"],
  [/^attempting double-free/, "frees the same memory twice"],
  [/^attempting free/, "frees something that malloc did not give it"],
  [/^stack-overflow/, "runs out of stack, through endless recursion or too large a local array"],
  [/^FPE/, "divides a whole number by zero"],
  [/^ABRT/, "aborts, as after a failed assert or an uncaught exception"],
  [/^\S+-param-overlap/, "copies between places that overlap"],
  [/^(SEGV|BUS)[^]*WRITE memory/, "writes through a pointer to memory that it may not change"],
  [/^(SEGV|BUS)/, "follows a pointer that leads to no memory of its own"],
];

/** The first error in a program's output, at the innermost line under the folder of its build. */
export function readSanitizerReport(output: string, folder: string): MemoryError | undefined {
  const report = output.split(START).at(1) ?? "";
  const frame = new RegExp(`^ +#\\d+ .* ${RegExp.escape(folder)}/(.+?):(\\d+)`, "m");
  // The stacks after the first tell where the memory came from.
  const [, path, line] = frame.exec(report.split(/\n\r?\n/)[0]) ?? [];
  if (!path) return undefined;
  const [pattern, words] = CAUSES.find(([pattern]) => pattern.test(report)) ??
    [/^/, "misuses memory"];
  const cause = words.replace(/\$(\d)/g, (_, group) => pattern.exec(report)![group])
    .replace("ACCESSES", /^WRITE of/m.test(report) ? "writes" : "reads");
  return { path: posix.normalize(path), line: Number(line), cause };
}
