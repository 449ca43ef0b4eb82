import type { Scene } from "./scene.ts";

const PACK_ITEMS = ["B bomb", "L life", "S shield", "T trap"];

const MOVING = [
  "arrows, hjkl or the mouse: aim",
  "HJKL, Page Up, Page Down: a window on",
  "g, G, Home, End: to an edge",
];

/** What the signs on the board mean. */
export function symbolItems({ state: { mode }, showsValues, isRevealed }: Scene): string[] {
  const always = [mode.givesClues ? "$ range 2" : "$ doubles range", "* exit"];
  if (showsValues) {
    return [...always, ...mode.hasPacks ? ["? surprise"] : [], ...isRevealed ? [] : [". bombed"]];
  }
  const covers = mode.givesClues ? ["? maybe the exit", ". not it"] : ["X covered"];
  return [
    ...isRevealed ? [] : covers,
    "+ gain",
    "- loss",
    ...always,
    ...mode.hasPacks ? PACK_ITEMS : [],
    ...mode.givesClues ? ["R radar"] : [],
  ];
}

/** Every key and sign, for a window too small to show them beside the game. */
export function helpItems(scene: Scene): string[][] {
  return [...MOVING.map((line) => [line]), [...scene.keys], [""], symbolItems(scene)];
}
