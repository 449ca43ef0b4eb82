// Which items a round names, and whose they are. The player's slot is the one that follows the
// keys. The computer's is one that does not.

import { type Side, type Sides, usualSide } from "./claims.ts";
import { type Lexer, linesOf } from "./tokens.ts";
import { FILLERS, SPEAKER } from "./vocabulary.ts";
import { follows, remembering, type Round } from "./round.ts";
import { commonSlots, type Mention, mentionsOf, type Slot } from "./slots.ts";

export interface Picks {
  /** The item that is shown as the player's, if any is. */
  readonly player?: number;
  readonly computer?: number;
  /** No other item than the player's is named, so the computer's is taken to be the same. */
  readonly isImplied?: boolean;
}

/** One way to read the picks of any round. */
export interface PickReader {
  read(round: Round): Picks;
  readonly sides: Sides;
  /** It is only for a program that no likelier reading fits. */
  readonly isLastResort?: boolean;
  /** Where the computer's pick is found. */
  readonly source: "labelled" | "wording" | "early" | "experiment";
}

const MOST_ROUNDS = 0.7;

/** Whether a slot goes its own way. That of the winning item agrees with the player half the time. */
function isFree({ variety, agreement }: Slot): boolean {
  return variety > 1 && agreement < 0.45;
}

/** The slot in which the opening gives away the computer's first pick. */
function findEarlySlot(rounds: readonly Round[], lexer: Lexer): Slot | undefined {
  const firsts = rounds.filter(({ previous }) => !previous);
  return commonSlots(firsts, ({ before }) => mentionsOf(linesOf(before), lexer), 1)
    .find(({ variety }) => variety > 1);
}

function findPlayerSlot(slots: readonly Slot[]): Slot | undefined {
  const mine = slots.find((slot) => slot.side === 1 && slot.variety > 1);
  const theirs = slots.find((slot) => slot.side === -1 && !slot.label.includes("player2"));
  const others = mine ? slots.filter((slot) => slot !== theirs) : slots;
  const exact = others.filter(({ agreement }) => agreement > 0.98);
  if (exact.length > 0) return exact.find(({ side }) => side === 1) ?? exact[0];
  if (mine && theirs) return mine;
  const led = others.filter(({ seen, variety }) =>
    variety >= 4 && follows(seen, ([round]) => round.pick, ([, item]) => item)
  );
  return led.find(({ side }) => side === 1) ??
    (slots.filter(({ variety }) => variety > 1).length > 1
      ? led.find(({ side, label }) => !side || label.some((word) => SPEAKER.has(word)))
      : undefined);
}

/** A program's own labels settle who "I" and "Player 2" are, and what the computer is called. */
function learnSides(player?: Slot, computer?: Slot): Sides {
  const learnt = new Map<string, Side>();
  const [name] = computer?.label.filter((word) => !FILLERS.has(word)) ?? [];
  if (name && !usualSide(name) && !player?.label.includes(name)) learnt.set(name, -1);
  if (player?.label.some((word) => SPEAKER.has(word)) && !player.label.includes("you")) {
    if (player.side === -1) SPEAKER.forEach((word) => learnt.set(word, 1));
  }
  if (player?.label.includes("player2") || computer?.label.includes("player1")) {
    learnt.set("player2", 1).set("player1", -1);
  }
  return (word) => learnt.get(word) ?? usualSide(word);
}

/** The ways to read these rounds, the likeliest first. The last one needs no name to be shown. */
export function pickReaders(
  rounds: readonly Round[],
  body: (round: Round) => string[],
  lexer: Lexer,
): PickReader[] {
  const early = findEarlySlot(rounds, lexer);
  const isEarly = ({ context }: Mention): boolean => early?.name.startsWith(`${context} `) ?? false;
  const mentions = remembering((round) => {
    const found = mentionsOf(body(round), lexer);
    const next = round.asksAgain ? found.findLast(isEarly) : undefined;
    return found.filter((mention) => mention !== next);
  });
  const slots = commonSlots(
    rounds.filter((round) => mentions(round).length > 0),
    mentions,
    MOST_ROUNDS,
  );
  const player = findPlayerSlot(slots);
  const fixed = slots.filter(({ variety }) => variety === 1);
  const itemIn = (round: Round, slot?: Slot): number | undefined =>
    mentions(round).find((mention) => mention.slot === slot?.name)?.item;
  const varying = (round: Round): number[] =>
    mentions(round).filter(({ slot }) => !fixed.some(({ name }) => name === slot))
      .map(({ item }) => item);
  const shown = (round: Round): number | undefined =>
    itemIn(round, player) ?? varying(round).find((item) => item === round.pick);

  function byWording(round: Round): Picks {
    const named = varying(round);
    const mine = shown(round);
    const others = new Set(named.filter((item) => item !== round.pick && item !== mine));
    if (others.size > 0) {
      return { player: mine, computer: others.size > 1 ? undefined : [...others][0] };
    }
    const isImplied = named.length < 2 && !/\bboth\b/i.test(round.reply);
    return {
      player: mine,
      computer: named.findLast((item) => item !== mine) ?? mine ?? round.pick,
      isImplied,
    };
  }

  const bySlot = (slot: Slot): PickReader => ({
    isLastResort: !isFree(slot) || slot === player,
    source: slot.side === -1 ? "labelled" : "wording",
    sides: learnSides(player, slot),
    read(round) {
      const computer = itemIn(round, slot);
      if (computer) return { player: shown(round), computer };
      // Where ties are named here too, a gap is no tie.
      const guess = byWording(round);
      return guess.isImplied && slot.agreement > 0.1 ? { player: guess.player } : guess;
    },
  });
  const others = slots.filter((slot) => slot !== player)
    .sort((a, b) => Number(b.side === -1) - Number(a.side === -1));

  const sides = learnSides(player, early);
  const announced = (round: Round): Picks => ({
    player: shown(round),
    computer: mentionsOf(linesOf(round.before), lexer).findLast(isEarly)?.item,
  });
  return [
    ...early?.side === -1 ? [{ source: "early", sides, read: announced } as const] : [],
    ...others.filter(isFree).slice(0, 3).map(bySlot),
    ...others.filter((slot) => !isFree(slot) && slot.side === -1).slice(0, 1).map(bySlot),
    { source: "wording", sides, read: byWording },
    ...others.filter((slot) => !isFree(slot) && slot.side !== -1).slice(0, 2).map(bySlot),
    ...player && isFree(player) ? [bySlot(player)] : [],
    ...early ? [{ source: "early", sides, read: announced } as const] : [],
    {
      isLastResort: true,
      source: "experiment",
      sides,
      read: (round) => ({ player: shown(round), computer: round.foreseen }),
    },
  ];
}
