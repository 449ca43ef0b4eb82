// Which items a round names, and whose they are. A slot is a place in a program's wording where an
// item is named, such as after "Computer chose". The player's slot follows the key that was typed,
// and the computer's does not.

import { type PlayerSide, type SideOfWord, usualSide } from "./claims.ts";
import { fractionOf, isDeterminedBy, memoized, type PlayedRound } from "./round.ts";
import { ALL_ITEMS, type Lexer, nonEmptyLines, type Token } from "./tokens.ts";
import { COMPUTER, FILLERS, SPEAKER } from "./vocabulary.ts";

interface Picks {
  /** The item that is shown as the player's, if any is. */
  readonly player?: number;
  readonly computer?: number;
  /** The item under the computer's label, if that only repeats the player's. */
  readonly shown?: number;
  /** No other item than the player's is named, so the computer's is taken to be the same. */
  readonly isImplied?: boolean;
  /** The round may as well be a refusal, or hold a name that is not known. */
  readonly mayBeNoTie?: boolean;
}

/** One way to read the picks of any round. */
export interface PickReader {
  read(round: PlayedRound): Picks;
  readonly sides: SideOfWord;
  /** It is only for a program that no likelier reading fits. */
  readonly isLastResort?: boolean;
  /** The computer's pick has its label, has none, comes before the player's, or is not shown. */
  readonly source: "labelled" | "unlabelled" | "early" | "hidden";
}

/** A slot is part of the wording if this fraction of the rounds have it. */
const COMMON = 0.7;

interface Mention {
  readonly item: number;
  /** The wording before it. */
  readonly context: string;
  /** The context, numbered in case the wording comes twice. */
  readonly slot: string;
  /** The words between the previous item or sentence and this one. */
  readonly label: readonly string[];
}

interface Slot {
  readonly name: string;
  readonly label: readonly string[];
  /** Whose item its label says it is. */
  readonly side?: PlayerSide;
  /** The rounds that have it, each with the item named there. */
  readonly seen: readonly (readonly [PlayedRound, number])[];
  /** How many different items it names. */
  readonly variety: number;
  /** How often it names the item that was typed. */
  readonly agreement: number;
}

function sideOf(label: readonly string[]): PlayerSide | undefined {
  const sides = new Set(label.flatMap((word) => usualSide(word) ?? []));
  return sides.size === 1 ? [...sides][0] : undefined;
}

function labelAt(tokens: readonly Token[], index: number): string[] {
  const start = tokens.findLastIndex((token, at) =>
    at < index && (token.item || /^[!?,;]$/.test(token.text))
  );
  return tokens.slice(start + 1, index).filter(({ kind }) => kind === "word")
    .map(({ text }) => text);
}

function mentionsOf(lines: readonly string[], lexer: Lexer): Mention[] {
  const mentions: Mention[] = [];
  let heading: string[] = [];
  for (const line of lines) {
    const tokens = lexer.isList(line) ? [] : lexer.tokens(line);
    const hasOnlyItems = tokens.every(({ kind, item }) => item || kind !== "word");
    let last: number | undefined;
    tokens.forEach(({ item }, index) => {
      if (!item) return;
      const own = labelAt(tokens, index);
      // A name beside its picture is one mention.
      if (item === last && own.length === 0 && tokens[index - 1].item) {
        if (/\P{L}/u.test(tokens[index - 1].text + tokens[index].text)) return;
      }
      const label = hasOnlyItems && last === undefined ? heading : own;
      const context = label.length > 0 ? `${sideOf(label)} ${label.slice(-2)}` : last ? "§" : "^";
      const repeats = mentions.filter((mention) => mention.context === context).length;
      mentions.push({ item, context, slot: `${context} ${repeats}`, label });
      last = item;
    });
    if (last || !hasOnlyItems) heading = last ? [] : labelAt(tokens, tokens.length);
  }
  return mentions;
}

/** The slots that at least this part of the rounds have, in the order of the wording. */
function commonSlots(
  rounds: readonly PlayedRound[],
  mentions: (round: PlayedRound) => readonly Mention[],
  least: number,
): Slot[] {
  const all = rounds.flatMap((round) => mentions(round).map((mention) => ({ round, mention })));
  return [...Map.groupBy(all, ({ mention }) => mention.slot)]
    .filter(([, found]) => found.length >= least * rounds.length)
    .map(([name, found]) => {
      const { label } = found[0].mention;
      const seen = found.map(({ round, mention }) => [round, mention.item] as const);
      return {
        name,
        label,
        side: sideOf(label),
        seen,
        variety: new Set(seen.map(([, item]) => item)).size,
        agreement: fractionOf(seen, ([round, item]) => round.pick === item),
      };
    });
}

/** Whether a slot ignores the player's pick. The winning item's slot matches it half the time. */
function isIndependent({ variety, agreement }: Slot): boolean {
  return variety > 1 && agreement < 0.45;
}

/** The slot in which the opening gives away the computer's first pick. */
function findEarlySlot(rounds: readonly PlayedRound[], lexer: Lexer): Slot | undefined {
  const firsts = rounds.filter(({ previous }) => !previous);
  return commonSlots(firsts, ({ before }) => mentionsOf(nonEmptyLines(before), lexer), 1)
    .find(({ variety }) => variety > 1);
}

function findPlayerSlot(slots: readonly Slot[]): Slot | undefined {
  const mine = slots.find((slot) => slot.side === 1 && slot.variety > 1);
  const theirs = slots.find((slot) => slot.side === -1 && !slot.label.includes("player2"));
  const others = mine ? slots.filter((slot) => slot !== theirs) : slots;
  const exact = others.filter(({ agreement }) => agreement > 0.98);
  if (exact.length > 0) return exact.find(({ side }) => side === 1) ?? exact[0];
  if (mine && theirs) return mine;
  const following = others.filter(({ seen, variety }) =>
    variety >= 4 && isDeterminedBy(seen, ([round]) => round.pick, ([, item]) => item)
  );
  return following.find(({ side }) => side === 1) ??
    (slots.filter(({ variety }) => variety > 1).length > 1
      ? following.find(({ side, label }) => !side || label.some((word) => SPEAKER.has(word)))
      : undefined);
}

/** A program's own labels settle who "I" and "Player 2" are, and what the computer is called. */
function learnSides(player?: Slot, computer?: Slot): SideOfWord {
  const learnt = new Map<string, PlayerSide>();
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
  rounds: readonly PlayedRound[],
  roundLines: (round: PlayedRound) => string[],
  lexer: Lexer,
): PickReader[] {
  const early = findEarlySlot(rounds, lexer);
  const isEarly = ({ context }: Mention): boolean => early?.name.startsWith(`${context} `) ?? false;
  const mentions = memoized((round) => {
    const found = mentionsOf(roundLines(round), lexer);
    const next = round.asksAgain ? found.findLast(isEarly) : undefined;
    return found.filter((mention) => mention !== next);
  });
  const slots = commonSlots(rounds.filter((round) => mentions(round).length > 0), mentions, COMMON);
  const player = findPlayerSlot(slots);
  const fixed = slots.filter(({ variety }) => variety === 1);
  const itemIn = (round: PlayedRound, slot?: Slot): number | undefined =>
    mentions(round).find((mention) => mention.slot === slot?.name)?.item;
  const varying = (round: PlayedRound, except?: Slot): number[] =>
    mentions(round).filter(({ slot }) => ![...fixed, except].some((other) => other?.name === slot))
      .map(({ item }) => item);
  const labelled = slots.filter(({ label, side }) =>
    side === -1 && label.some((word) => COMPUTER.has(word))
  );
  const theirs = labelled.find(isIndependent);
  const echo = player?.side === 1 && !slots.some(isIndependent)
    ? labelled.find(({ agreement }) => agreement > 0.98)
    : undefined;
  const shown = (round: PlayedRound): number | undefined =>
    itemIn(round, player) ?? varying(round, theirs).find((item) => item === round.pick);
  // If most items are named against the player, the others may go by names that are not known.
  const opposing = new Set(
    rounds.flatMap((round) => varying(round).filter((item) => item !== round.pick)),
  ).size;
  const lacksName = opposing > ALL_ITEMS.length / 2 && opposing < ALL_ITEMS.length;

  function byWording(round: PlayedRound): Picks {
    const named = varying(round);
    const mine = shown(round);
    const others = new Set(named.filter((item) => item !== round.pick && item !== mine));
    if (others.size > 0) {
      const computer = others.size > 1 ? undefined : [...others][0];
      return { player: mine, computer, shown: itemIn(round, echo) };
    }
    const isImplied = (named.length < 2 || lacksName) && !/\bboth\b/i.test(round.reply);
    return {
      player: mine,
      computer: named.findLast((item) => item !== mine) ?? mine ?? round.pick,
      isImplied,
      mayBeNoTie: isImplied && (!mine || lacksName),
    };
  }

  const bySlot = (slot: Slot): PickReader => ({
    isLastResort: !isIndependent(slot) || slot === player,
    source: slot.side === -1 ? "labelled" : "unlabelled",
    sides: learnSides(player, slot),
    read(round) {
      const computer = itemIn(round, slot);
      if (computer) return { player: shown(round), computer };
      // If this slot is filled in ties too, a round without it is not a tie.
      const guess = byWording(round);
      return guess.isImplied && slot.agreement > 0.1 ? { player: guess.player } : guess;
    },
  });
  const others = slots.filter((slot) => slot !== player)
    .sort((a, b) => Number(b.side === -1) - Number(a.side === -1));

  const sides = learnSides(player, early);
  const announced = (round: PlayedRound): Picks => ({
    player: shown(round),
    computer: mentionsOf(nonEmptyLines(round.before), lexer).findLast(isEarly)?.item,
  });
  return [
    ...early?.side === -1 ? [{ source: "early", sides, read: announced } as const] : [],
    ...others.filter(isIndependent).slice(0, 3).map(bySlot),
    ...others.filter((slot) => !isIndependent(slot) && slot.side === -1).slice(0, 1).map(bySlot),
    { source: "unlabelled", sides, read: byWording },
    ...others.filter((slot) => !isIndependent(slot) && slot.side !== -1).slice(0, 2).map(bySlot),
    ...player && isIndependent(player) ? [bySlot(player)] : [],
    ...early ? [{ source: "early", sides, read: announced } as const] : [],
    {
      isLastResort: true,
      source: "hidden",
      sides,
      read: (round) => ({ player: shown(round), computer: round.predicted }),
    },
  ];
}
