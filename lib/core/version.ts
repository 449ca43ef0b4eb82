/** Repeats deno.json, which the packed tarball does not hold. A test keeps the two equal. */
export const VERSION = "1.0.0";
