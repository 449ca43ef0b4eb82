// Compares what a program states about each board with the tiles that it shows.

import { quote } from "../../../lib/core/text.ts";
import { fail, type Finding, pass, unread } from "../../../lib/report/result.ts";
import type { PlayedGame } from "../playing/game.ts";
import { groupOf, type TileGroup, type TileSymbols } from "../playing/tiles.ts";
import { readStatements, type Statement } from "../reading/ratios.ts";
import { replyEvidence } from "./evidence.ts";
import type { BomberCheck, ObservedBoards } from "./observed.ts";

const RULE = "The counts and percentages that are stated are those of the board that is shown.";

interface BoardStatement extends Statement {
  readonly game: PlayedGame;
}

type TileFilter = (tile: string) => boolean;

/** What a label may count. "Special" may leave out the exit, and a pack may have its own line. */
function filtersFor(
  kind: TileGroup | undefined,
  symbols: TileSymbols,
  tiles: readonly string[],
): TileFilter[] {
  const is = (group: TileGroup): TileFilter => (tile) => groupOf(tile, symbols) === group;
  if (kind === "negative" || kind === "positive") return [is(kind)];
  const { exit, reward } = symbols;
  const special = is("special");
  return [
    special,
    (tile) => special(tile) && tile !== exit,
    (tile) => special(tile) && tile !== reward,
    (tile) => special(tile) && tile !== exit && tile !== reward,
    (tile) => tile === exit || tile === reward,
    ...[...new Set(tiles.filter(special))].map((one) => (tile: string) => tile === one),
    ...kind ? [] : [is("negative"), is("positive")],
  ];
}

function isRight(
  { game, count, total, share, text }: BoardStatement,
  counts: TileFilter,
  { numericSymbols }: TileSymbols,
): boolean {
  const { tiles } = game.board!;
  const exact = tiles.filter(counts).length;
  const fits = (amount: number): boolean => {
    const wholes = /%|per ?cent/i.test(text) ? [100] : [100, 1];
    const isShareRight = !share ||
      wholes.some((whole) =>
        Math.abs(whole * amount / tiles.length - share.value) < 1.001 * 10 ** -share.decimals
      );
    return (count ?? amount) === amount && (total ?? tiles.length) === tiles.length && isShareRight;
  };
  // A value shown as zero is the fault of another check, and may have been counted either way.
  const slack = tiles.filter((tile) => Number(tile) === 0 && !numericSymbols.has(tile)).length;
  return Array.from({ length: 2 * slack + 1 }, (_, step) => exact - slack + step).some(fits);
}

function failClaim({ game, text, kind = "special" }: BoardStatement, counts: TileFilter): Finding {
  const { tiles, text: board } = game.board!;
  const amount = tiles.filter(counts).length;
  const right = `${amount}/${tiles.length} = ${(100 * amount / tiles.length).toFixed(2)}%`;
  const group = counts("-1") ? "negative" : counts("1") ? "positive" : kind;
  const reply = { ...game.opening, printed: `${board}\n${text}` };
  const evidence = replyEvidence(
    game,
    reply,
    RULE,
    `${right}, counted once the board is complete.`,
  );
  return fail(
    `It states ${quote(text)}, but the ${group} tiles on its board are ${right}.`,
    evidence,
  );
}

export const ratiosCheck: BomberCheck<ObservedBoards> = {
  id: "ratios",
  title: "The stated counts and percentages are those of the board shown",
  judge({ dealt: games, symbols }) {
    const tiles = games.flatMap(({ board }) => board!.tiles);
    const claims = games.flatMap((game) =>
      readStatements(game.opening.printed).map((statement) => ({ ...statement, game }))
    );
    const lines = [...Map.groupBy(claims, ({ key }) => key).values()].map((same) => {
      const [{ kind, total }] = same;
      const [best] = filtersFor(kind, symbols, tiles)
        .map((counts) => ({
          counts,
          wrong: same.filter((claim) => !isRight(claim, counts, symbols)),
        }))
        .sort((a, b) => a.wrong.length - b.wrong.length);
      const isOfBoard = total !== undefined &&
        same.filter(({ game, total }) => total === game.board!.tiles.length).length >
          same.length / 2;
      return { kind, isOfBoard, same, ...best };
    });
    const right = lines.filter(({ wrong, kind, isOfBoard }) =>
      !wrong.length && (kind || isOfBoard)
    );
    // A line that never changes and has no total may be part of the rules.
    const faulty = lines.find(({ wrong, kind, isOfBoard, same }) => {
      if (wrong.length === 0 || !kind) return false;
      const isConstant = new Set(same.map(({ text }) => text)).size === 1;
      const isSole = !right.some((line) => line.kind === kind);
      const isClearlyLabelled = /negativ|positiv|special/i.test(same[0].text) &&
        same.length <= games.length;
      return isOfBoard ||
        (isSole && isClearlyLabelled &&
          (!isConstant || right.length === 0 && /[:=]/.test(same[0].text)));
    });
    if (faulty) return failClaim(faulty.wrong[0], faulty.counts);
    // The assignment counts the exit as special, but a count of the rewards may go by other words.
    const [special, other] = lines.filter(({ kind }) => kind !== "negative" && kind !== "positive");
    const { reward = "", exit } = symbols;
    if (
      special && !other && exit && special.counts(reward) && !special.counts(exit) &&
      /^\W*special( tiles?| cells?)?\W*\d/i.test(special.same[0].text) &&
      !/exit.*\d|\d.*exit/i.test(games[0].opening.printed)
    ) {
      const [counts] = filtersFor("special", symbols, tiles);
      const short = special.same.find((claim) => !isRight(claim, counts, symbols));
      if (short) return failClaim(short, counts);
    }
    const unexplained = lines.find(({ wrong, isOfBoard }) =>
      isOfBoard && wrong.some(({ count, total }) => count !== 0 && count !== total)
    );
    if (unexplained) {
      return unread("It states a count that fits no kind of tile.", unexplained.wrong[0].text);
    }
    if (right.length === 0) {
      return unread("No count or percentage of the tiles was found.", games[0].opening.printed);
    }
    return pass(`What it stated was right for all ${games.length} boards.`);
  },
};
