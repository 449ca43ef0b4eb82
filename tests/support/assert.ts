// The one module that tests take assertions from, in the role of `@std/assert`.
export {
  deepEqual,
  doesNotMatch,
  equal,
  match,
  notEqual,
  ok,
  rejects,
  throws,
} from "node:assert/strict";
