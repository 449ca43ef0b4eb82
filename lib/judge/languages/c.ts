import type { Language } from "./language.ts";
import { C_FAMILY } from "./native/shared.ts";

export const c: Language = {
  ...C_FAMILY,
  name: "C",
  sources: /\.c$/i,
  grammar: "c",
  compiler: {
    driver: "gcc",
    locksConstants: true,
    // gcc would take a name that ends in a capital C for C++.
    command: (_folder, _source, name, flags) => [
      ...["gcc", ...name.endsWith(".C") ? ["-x", "c"] : []],
      ...[...flags, "-c", name],
    ],
  },
};
