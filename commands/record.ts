export { record as run } from "../lib/replay/record/program.ts";
