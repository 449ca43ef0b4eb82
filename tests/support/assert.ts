// The one module that tests take assertions from, in the role of `@std/assert`.
// Deno's named exports `equal`, `deepEqual` and `notEqual` are loose, even from this module.
export {
  deepStrictEqual as deepEqual,
  doesNotMatch,
  match,
  notStrictEqual as notEqual,
  ok,
  rejects,
  strictEqual as equal,
  throws,
} from "node:assert/strict";
