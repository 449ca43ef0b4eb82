// Faults to plant, under the one check that each should fail.

import { findWinner } from "../../../games/rpsls/rules/items.ts";
import { type Faults, NAMES } from "./fake_game.ts";

const CRASH = { kind: "killed", signal: "SIGSEGV" } as const;
const ITEMS = [1, 2, 3, 4, 5];

export const FAULTS: Record<string, Record<string, Faults>> = {
  welcome: {
    "no opening at all": { wording: () => ({ welcome: "", rules: () => "", opening: [] }) },
    "only the round's heading": {
      wording: () => ({ welcome: "-- Round 1 --\nPick one:\n", rules: () => "", opening: [] }),
    },
    "only a menu of one item a line": {
      wording: () => ({
        welcome: "",
        rules: () => "",
        menu: () => `${NAMES.map((name, i) => `${i + 1} for ${name}\n`).join("")}0 to quit: `,
      }),
    },
    "no welcome": { wording: () => ({ welcome: "", opening: [] }) },
  },
  menu: {
    "a question in place of the menu": {
      wording: ({ menu }) => ({ menu: (score) => score.rounds > 0 ? "Again? " : menu(score) }),
    },
    "one item is left out, and its name picks another": {
      wording: () => ({
        keys: [..."rpslk"],
        menu: () => "[r] Rock [p] Paper [s] Scissors [l] Lizard [0] Quit: ",
      }),
      badInput: (line) => line ? "rpsl".indexOf(line[0].toLowerCase()) + 1 : undefined,
    },
    "only the first menu": {
      wording: ({ menu }) => ({ menu: (score) => score.rounds > 0 ? "Next: " : menu(score) }),
    },
  },
  picks: {
    "the player's name is one off": {
      scene: ({ you, top, under }, names) => {
        const next = names[(names.indexOf(you) + 1) % 5];
        return { you: next, top: top === you ? next : top, under: under === you ? next : under };
      },
    },
    "the computer's pick is sometimes blank": {
      scene: ({ cpu, any }) => ({ cpu: any(cpu, cpu, cpu, cpu, "") }),
    },
    "one wrong name in one pair": {
      scene: ({ you, cpu }) => ({ cpu: you === "Paper" && cpu === "Spock" ? you : cpu }),
    },
    "the computer's Spock is always shown as Lizard": {
      scene: ({ cpu }) => ({ cpu: cpu === "Spock" ? "Lizard" : cpu }),
    },
    "the computer's label has the player's pick": {
      wording: () => ({
        round: ({ you, top, under, by }) =>
          `You threw ${you}.\nThe CPU threw ${you}.\n` +
          by(`${top} cuts ${under}. You win!\n`, "A tie.\n", `${top} eats ${under}. You lose.\n`),
      }),
    },
    "numbers for names": {
      wording: () => ({
        round: ({ you, cpu, by }) =>
          `Human: ${NAMES.indexOf(you) + 1}, Computer: ${NAMES.indexOf(cpu) + 1} => You ${
            by("win", "tie", "lose")
          }!\n`,
      }),
    },
    "the picks are swapped": { scene: ({ you, cpu }) => ({ you: cpu, cpu: you }) },
    "the computer's pick is hidden": {
      scene: ({ cpu, top, under }) => ({
        cpu: "something",
        top: top === cpu ? "it" : top,
        under: under === cpu ? "it" : under,
      }),
    },
  },
  winner: {
    "one wrong pair": {
      outcome: (right, pick, computer) => pick === 4 && computer === 5 ? -1 : right,
    },
    "one pair and its mirror": {
      outcome: (right, pick, computer) =>
        pick + computer === 7 && pick * computer === 10 ? -right : right,
    },
    "one tie is a win": { outcome: (right, pick) => right === 0 && pick === 5 ? 1 : right },
    "every tie is a loss": { outcome: (right) => right || -1 },
    "every verdict inverted": { outcome: (right) => -right || 0 },
    "the player never wins": { outcome: (right) => -Math.abs(right) || 0 },
    "a second pick decides": {
      outcome: (_, pick, __, { random }) => findWinner(pick, 1 + random(5)),
    },
    "a tie prints nothing": {
      wording: ({ round }) => ({ round: (scene) => scene.outcome === 0 ? "" : round(scene) }),
    },
    "a tie after every loss": {
      wording: ({ round }) => ({ round: (scene) => round(scene) + scene.by("", "", "A tie.\n") }),
    },
    "one key is refused": { refuses: (pick) => pick === 5 },
    "a crash on one pick": { round: (pick) => pick === 1 ? CRASH : undefined },
    "a crash on one pair": {
      round: (pick, computer) => pick === 3 && computer === 2 ? CRASH : undefined,
    },
    "a crash on the computer's Spock": {
      round: (_, computer) => computer === 5 ? CRASH : undefined,
    },
    "a hang on one pick": { round: (pick) => pick === 4 ? { kind: "timeout" } : undefined },
    "a flood on one pick": { round: (pick) => pick === 5 ? { kind: "flood" } : undefined },
  },
  random: {
    "never Spock": { computer: (_, __, ___, { random }) => 1 + random(4) },
    "always Rock": { computer: () => 1 },
    "Rock twice as often": { computer: (_, __, ___, { random }) => random(6) || 1 },
    "always the winning answer": {
      computer: (_, pick) => ITEMS.find((item) => findWinner(item, pick) > 0)!,
    },
    "cheats one round in two": {
      computer: (fair, pick, _, { random }) =>
        random(2) ? fair : ITEMS.filter((item) => findWinner(item, pick) > 0)[random(2)],
    },
    "copies the player": { computer: (_, pick) => pick },
    "copies the player's last pick": { computer: (_, __, last) => last.pick },
    "never ties": { computer: (_, pick, __, { random }) => (pick + random(4)) % 5 + 1 },
    "a remainder of eight": { computer: (_, __, ___, { random }) => 1 + random(8) % 5 },
    "a counter": { computer: (_, __, last) => last.computer % 5 + 1 },
    "picks once": { computer: (fair, _, last) => last.computer || fair },
  },
  statistics: {
    "one round too many": { closing: ({ rounds }) => ({ rounds: rounds + 1 }) },
    "ties are not counted": { closing: () => ({ ties: 0 }) },
    "ties count as losses too": { closing: ({ losses, ties }) => ({ losses: losses + ties }) },
    "wins and losses swapped": { closing: ({ wins, losses }) => ({ wins: losses, losses: wins }) },
    "a row of numbers that has every count somewhere": {
      wording: () => ({ totals: () => `Totals: ${[...Array(130).keys()].join(" ")}\n` }),
    },
    "the last round is lost by one way of leaving": {
      wording: () => ({ between: ["Again? (y/n) ", "y", "n"] }),
      declined: (before) => before,
    },
    "a second game keeps only the ties": {
      wording: () => ({
        another: ["Play again? (y/n) ", "y", "n"],
        kept: ({ ties }) => ({ ties }),
      }),
    },
    "no totals": { wording: () => ({ totals: () => "" }) },
  },
  streak: {
    "never resets": { score: (score, before) => void (score.streak = before.streak + 1) },
    "a first winning streak is one too long": {
      closing: ({ streak, wins, rounds }) => ({ streak: wins === rounds ? streak + 1 : streak }),
    },
    "resets to 0": {
      closing: ({ streak, rounds }) => ({ streak: streak === rounds ? streak : streak - 1 }),
    },
    "a tie does not end it": {
      score(score, { streak, kind }) {
        if (score.kind === 0 && kind !== 0) Object.assign(score, { streak, kind });
      },
    },
    "the longest, not the current": { closing: ({ longest }) => ({ streak: longest }) },
    "winning and losing swapped": { closing: ({ kind }) => ({ kind: -kind }) },
    "tying is called losing": { closing: ({ kind }) => ({ kind: kind || -1 }) },
    "the kind of the first round": { closing: ({ firstKind }) => ({ kind: firstKind ?? 0 }) },
    "no streak": { wording: () => ({ streak: () => "" }) },
  },
  quit: {
    "a crash with no rounds": { quit: ({ rounds }) => rounds === 0 ? CRASH : undefined },
    "a crash with no losses": { quit: ({ losses }) => losses === 0 ? CRASH : undefined },
    "not before a round": { quit: ({ rounds }) => rounds === 0 ? "ignore" : undefined },
    "the key does nothing": { quit: () => "ignore" },
    "a hang": { quit: () => ({ kind: "timeout" }) },
  },
};
