import type { Games } from "../lib/replay/run.ts";
import { bomber } from "./bomber.ts";
import { rpsls } from "./rpsls.ts";

export const GAMES: Games = new Map([rpsls, bomber].map(({ name, main }) => [name, main]));
