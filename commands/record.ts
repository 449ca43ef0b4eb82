export { record as run } from "../lib/replay/recording/command.ts";
