// Correct programs, many of them written to mislead a reader.

import { NAMES, USUAL, type Wording } from "./fake_game.ts";

const menu = (text: string) => () => text;
const LOWER = NAMES.map((name) => name.toLowerCase());
const ART = ["(@)", "[_]", "8<", "~=>", "\\V/"];

/** Every check passes on these. */
export const WORDINGS: Record<string, Partial<Wording>> = {
  usual: {},
  "one item a line, from 0": {
    keys: ["0", "1", "2", "3", "4"],
    quit: "9",
    menu: (s) =>
      `\nRound ${s.rounds + 1}\n${NAMES.map((n, i) => `  [${i}] ${n}\n`).join("")}  [9] Exit\n> `,
    round: ({ you, cpu, by }) =>
      `Computer chose ${cpu}\nPlayer chose ${you}\nWinner: ${by("Player", "nobody", "Computer")}\n`,
    totals: (s) => `Played  Won  Lost  Drawn\n${s.rounds}  ${s.wins}  ${s.losses}  ${s.ties}\n`,
    streak: (s, by) => `Streak: ${by("W", "D", "L")}${s.streak}\n`,
  },
  "keys after the names, in another order": {
    keys: ["1", "3", "5", "4", "2"],
    quit: "6",
    menu: menu("Rock=1 Spock=2 Paper=3 Lizard=4 Scissors=5 Quit=6\nWell? "),
    round: ({ you, cpu, by }) => `${you} vs ${cpu} -> ${by("WIN", "TIE", "LOSS")}\n`,
    totals: (s) => `${s.rounds} games: ${s.wins} won ${s.ties} tied ${s.losses} lost\n`,
    streak: (s, by) => `You ${by("won", "tied", "lost")} the last ${s.streak} in a row.\n`,
  },
  "letters inside the names": {
    keys: ["r", "p", "s", "l", "k"],
    quit: "q",
    menu: menu("(R)ock, (P)aper, (S)cissors, (L)izard, Spoc(K) or (Q)uit? "),
    round: ({ you, cpu, by }) =>
      `I picked ${cpu} and you picked ${you}.\n${by("You beat me!", "We tied.", "I win!")}\n`,
    totals: (s) => `You won ${s.wins}, I won ${s.losses}, and we tied ${s.ties} of ${s.rounds}.\n`,
    streak: (s, by) =>
      `${by("You are", "We are", "I am")} on a ${s.streak}-game ${
        by("winning", "tying", "winning")
      } streak.\n`,
  },
  "names for keys, and a name": {
    names: LOWER,
    keys: LOWER,
    quit: "quit",
    opening: [["What is your name? "]],
    menu: menu("Type rock, paper, scissors, lizard or spock, or 'quit' to stop: "),
    round: ({ you, cpu, top, under, by }) =>
      by(
        `Your ${top} smashes the computer's ${under}. Alex wins!\n`,
        `You both chose ${you}, so nobody wins.\n`,
        `The computer's ${cpu} smashes your ${under}. Computer wins!\n`,
      ),
  },
  "a mode, pauses and a confirmation": {
    opening: [
      ["Press Enter to start..."],
      ["1. Two players\n2. Against the computer\nMode: ", "2"],
    ],
    between: ["Press Enter to continue"],
    leaving: [["Are you sure? (y/n) ", "y"], ["Press Enter to see how you did"]],
  },
  "a question between rounds": {
    quit: "9",
    menu: menu("(1) Rock (2) Paper (3) Scissors (4) Lizard (5) Spock (9) That will do\n> "),
    between: ["Another round? (yes/no) ", "yes", "no"],
    round: ({ you, cpu, by, ...s }) =>
      `HUMAN      ${you.toUpperCase()}\nMACHINE    ${cpu.toUpperCase()}\n` +
      `*** ${by("HUMAN WINS", "DRAW", "MACHINE WINS")} ***\nWins ${s.wins} Losses ${s.losses}\n`,
  },
  "a question that yes ends": { between: ["Do you want to stop now? [y/n] ", "n", "y"] },
  "a countdown, drawings and a rival called Spock": {
    round: ({ you, cpu, by }) =>
      `Rock...\nPaper...\nScissors...\nLizard...\nSpock!\n${
        ART[NAMES.indexOf(you)]
      }\nYou throw ${you}\n` +
      `${ART[NAMES.indexOf(cpu)]}\nMr Spock throws ${cpu}\n${
        by("You win.", "Stalemate.", "You lose.")
      }\n`,
  },
  "taunts that speak of winning": {
    round: ({ you, cpu, by, any, ...s }) =>
      `${
        any("Can you win this one?", "I never lose.", "May the best player win!", "Here goes.")
      }\n` +
      `You chose ${you}. I chose ${cpu}.\n` +
      by(
        "You won! I will win next time.",
        "No winner.",
        "You didn't win. You can't win them all.",
      ) +
      `\n${s.wins > s.losses ? "You are winning" : "You are losing"} overall.\n`,
  },
  "several phrases for each outcome": {
    round: ({ you, cpu, by, any }) =>
      `${any("You go with", "Your move:")} ${you}\n${
        any("The CPU answers", "Against you stands")
      } ${cpu}\n` +
      by(
        any("Victory!", "The point is yours.", "You win."),
        any("Dead heat.", "It's a draw."),
        any("Defeat!", "You were crushed.", "That one hurt."),
      ) + "\n",
  },
  "no word for winning": {
    round: ({ you, cpu, by }) =>
      `[${you}] [${cpu}] ${by("Point to you", "Even", "Point to the computer")}\n`,
  },
  "the item wins": {
    round: ({ you, cpu, top, by }) =>
      `Computer: ${cpu} | You: ${you} | ${by(`${top} wins`, "Tie", `${top} wins`)}\n`,
  },
  "beaten by": {
    round: ({ you, cpu, by }) =>
      `Your ${you} ${by("beats", "ties with", "is beaten by")} my ${cpu}.\n`,
  },
  "the author is the player": {
    round: ({ you, cpu, by }) => `Me: ${you}  Computer: ${cpu}  ${by("I win", "Tie", "I lose")}\n`,
  },
  "the player is the second": {
    round: ({ you, cpu, by }) =>
      `Player 1: ${cpu}\nPlayer 2: ${you}\n${by("Player 2 wins", "Tie", "Player 1 wins")}\n`,
  },
  "a rival with a name, a hint and a history": {
    round: ({ you, cpu, by, any }) =>
      `Tip: try ${any(...NAMES)} some time.\nYou played ${you}. Sheldon played ${cpu}.\n` +
      `${by("Sheldon loses.", "Tie.", "Sheldon wins.")}\n`,
    totals: (s) => `You: ${s.wins}\nSheldon: ${s.losses}\nTies: ${s.ties}\nTotal: ${s.rounds}\n`,
  },
  "labels after the picks": {
    round: ({ you, cpu, by }) =>
      `${cpu} (computer) vs ${you} (you)\nResult: ${by("win", "tie", "loss")}\n`,
  },
  "a table with both results": {
    round: ({ you, cpu, by }) =>
      `| Computer | You |\n| ${cpu} | ${you} |\n${
        by("You win, computer loses", "Tie", "Computer wins, you lose")
      }\n`,
  },
  "rules on request, in a table": {
    rules: () => "",
    menu: menu("1 Rock\n2 Paper\n3 Scissors\n4 Lizard\n5 Spock\n0 Quit\nChoice: "),
    opening: [
      ["Do you want to read the rules? (y/n) ", "y"],
      [
        "Rock: Scissors, Lizard\nPaper: Rock, Spock\nScissors: Paper, Lizard\nLizard: Spock, Paper\n" +
        "Spock: Scissors, Rock\nPress Enter",
      ],
    ],
  },
  "numbered rules": {
    rules: (names) =>
      USUAL.rules(names).split("\n", 10).map((rule, i) => `${i + 1}. ${rule}\n`).join(""),
    menu: menu(
      "Enter 1 for Rock, 2 for Paper, 3 for Scissors, 4 for Lizard, 5 for Spock, -1 to quit\n",
    ),
    quit: "-1",
  },
  "more statistics than were asked for": {
    totals: (s) =>
      `Your record against the computer: ${s.wins} wins, ${s.losses} losses, ${s.ties} ties\n` +
      `That is ${(100 * s.wins / s.rounds).toFixed(1)}% of ${s.rounds} rounds. ` +
      `${s.wins > s.losses ? "You win" : "You lose"} the match!\nLongest streak: ${s.longest}\n`,
    streak: ({ streak }, by) =>
      `Win streak: ${by(streak, 0, 0)}, tie streak: ${by(0, streak, 0)}, losing streak: ${
        by(0, 0, streak)
      }\n`,
  },
  "no known word for any outcome": {
    welcome: "#  #  ##  #\n####  ##  #\n",
    quit: "7",
    menu: menu("1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock 7) Abandon ship: "),
    round: ({ you, cpu, by }) =>
      `Sailor: ${you}. Kraken: ${cpu}. ${by("Plunder!", "Becalmed.", "Overboard!")}\n`,
    totals: (s) =>
      `${s.wins > s.losses ? "You win" : "You lose"}! Best item: Rock.\n${USUAL.totals(s)}`,
    streak: (s, by) =>
      by(`You won ${s.streak}`, `You drew ${s.streak}`, `Kraken won ${s.streak}`) + " in a row\n",
  },
  "rules in the menu, and a streak over two lines": {
    welcome: "LIZARD - SPOCK\n",
    rules: () => "",
    keys: ["a", "b", "c", "d", "e"],
    quit: "x",
    menu: menu(
      "a. Rock (beats Scissors, Lizard)\nb. Paper (beats Rock, Spock)\nc. Scissors (beats Paper, Lizard)\n" +
        "d. Lizard (beats Paper, Spock)\ne. Spock (beats Rock, Scissors)\nx. Leave\n? ",
    ),
    totals: (s) =>
      `Wins ........ ${s.wins}\nTies ........ ${s.ties}\nLosses ...... ${s.losses}\nGames ....... ${s.rounds}\n`,
    streak: (s, by) =>
      `Current run: ${s.streak}\nKind: ${by("wins", "ties", "losses")}\nBest run: ${s.longest}\n`,
  },
  "rules in a paragraph, and a history": {
    rules: () =>
      "Scissors cut Paper, which covers Rock, which crushes Lizard, and Lizard\npoisons Spock. Spock smashes Scissors. Scissors behead Lizard. Lizard\neats Paper. Paper disproves Spock. Spock melts Rock. Rock blunts Scissors.\n",
    round: ({ history }) => history.slice(-5).join(""),
  },
  "faces, and the computer's own record": {
    round: ({ you, cpu, by }) => `You: ${you}\nComputer: ${cpu}\n${by(":)", ":|", ":(")}\n`,
    totals: (s) =>
      `The computer's record:\nwins ${s.losses}, ties ${s.ties}, losses ${s.wins}, games ${s.rounds}\n`,
  },
  "suspense, and labels above the numbers": {
    menu: menu("**1** Rock **2** Paper **3** Scissors **4** Lizard **5** Spock **7** Quit\n"),
    quit: "7",
    round: ({ you, cpu, by }) =>
      `You: ${you}\nComputer: ${cpu}\nThe winner is... ${by("you", "nobody", "the computer")}!\n`,
    totals: (s) => `Wins\n${s.wins}\nTies\n${s.ties}\nLosses\n${s.losses}\nRounds\n${s.rounds}\n`,
  },
  "only a running score": {
    opening: [["Type 'begin' when you are ready: ", "begin"]],
    round: ({ you, cpu, wins, losses }) => `${you} meets ${cpu}\nYou ${wins}, machine ${losses}\n`,
  },
  "a match that may end by itself": { welcome: "Time for Rock Paper Scissors!\n", winsNeeded: 10 },
  "a prompt after the match": { endsLate: ({ wins, losses }) => Math.max(wins, losses) === 7 },
  "another game, counted afresh": { another: ["Play again? (y/n) ", "y", "n"] },
  "another game, counted on": {
    another: ["1) New game\n2) Exit\n> ", "1", "2"],
    kept: (score) => score,
  },
  "questions in words that are not known": {
    opening: [["Valmis? Kirjoita aloita: ", "aloita"]],
    between: ["Jatketaanko, k vai e? ", "k", "e"],
    leaving: [["Varmasti? Kirjoita kyllä: ", "kyllä"]],
  },
  "only the counts tell the outcome": {
    round: ({ you, cpu, ...s }) =>
      `You: ${you}, Computer: ${cpu}\nWins: ${s.wins}\nTies: ${s.ties}\nLosses: ${s.losses}\n`,
  },
  "one prompt for every menu": {
    menu: menu("1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock 0) Quit\nChoice: "),
    between: ["1) Another round\n2) Finish\nChoice: ", "1", "2"],
    leaving: [["Are you sure?\n1) Yes\n2) No\nChoice: ", "1"]],
  },
  "a farewell that reads like a round": {
    round: (scene) => USUAL.round(scene) + scene.by("", "You both win.\n", ""),
    leaving: [["You win! Spock salutes you. Press Enter"]],
  },
  "a hub to come back to": {
    opening: [["1. Rules\n2. Play\n3. Exit\nSelect: ", "2"]],
    another: ["1. Rules\n2. Play\n3. Exit\nSelect: ", "2", "3"],
  },
  "a key to quit that no known word goes with": {
    quit: "9",
    menu: menu("1) Rock 2) Paper 3) Scissors 4) Lizard 5) Spock\nWell (9 closes the shop)? "),
    between: ["Again? [y/n] ", "y", "n"],
  },
  "a pick to confirm": {
    confirming: ["Are you sure? (y/n) ", "y"],
  },
  "a pick that yes takes back": { confirming: ["Change your mind? (y/n) ", "n", "y"] },
  "a question after each round that sounds like a confirmation": {
    between: ["What now?\n7 -> That's all.\n8 -> Sure, deal me in!\n", "8", "7"],
  },
  "a list of the rounds at the end": {
    totals: (s, history) => history!.join("") + USUAL.totals(s),
  },
  "a menu from 0, whose last entry is no item": {
    keys: [..."01234"],
    quit: "5",
    menu: menu("0) Rock 1) Paper 2) Scissors 3) Lizard 4) Spock 5) Results: "),
  },
  Spanish: {
    names: ["Piedra", "Papel", "Tijera", "Lagarto", "Spock"],
    welcome: "¡Bienvenido!\n",
    menu: menu("1. Piedra\n2. Papel\n3. Tijera\n4. Lagarto\n5. Spock\n0. Salir\nElige: "),
    round: ({ you, cpu, by }) =>
      `Tú: ${you} - Computadora: ${cpu}\n${
        by("¡Le ganaste a la máquina!", "Empate", "Gana la computadora")
      }\n`,
    between: ["¿Otra vez? (s/n) ", "s", "n"],
    totals: (s) =>
      `Victorias: ${s.wins} Empates: ${s.ties} Derrotas: ${s.losses} Rondas: ${s.rounds}\n`,
    streak: (s, by) => `Racha de ${s.streak} ${by("victorias", "empates", "derrotas")}\n`,
  },
  French: {
    names: ["Pierre", "Feuille", "Ciseaux", "Lézard", "Spock"],
    welcome: "Bienvenue !\n",
    menu: menu("1 : Pierre, 2 : Feuille, 3 : Ciseaux, 4 : Lézard, 5 : Spock, 0 : Quitter ? "),
    round: ({ you, cpu, by }) =>
      `Vous avez choisi ${you}, j'ai choisi ${cpu}. ${
        by("Vous avez gagné !", "Égalité.", "J'ai gagné !")
      }\n`,
    totals: (s) =>
      `${s.wins} victoires, ${s.ties} égalités, ${s.losses} défaites, ${s.rounds} manches\n`,
    streak: (s, by) => `Série : ${s.streak} ${by("victoires", "égalités", "défaites")}\n`,
  },
  German: {
    names: ["Stein", "Papier", "Schere", "Echse", "Spock"],
    keys: ["2", "3", "1", "4", "5"],
    welcome: "Willkommen!\n",
    menu: menu("1 = Schere, 2 = Stein, 3 = Papier, 4 = Echse, 5 = Spock, 0 = Ende\nDeine Wahl: "),
    round: ({ you, cpu, by }) =>
      `Du: ${you}, Rechner: ${cpu}. ${
        by("Du hast gewonnen!", "Unentschieden.", "Du hast leider verloren.")
      }\n`,
    totals: (s) =>
      `Runden: ${s.rounds}, Siege: ${s.wins}, Niederlagen: ${s.losses}, Remis: ${s.ties}\n`,
    streak: (s, by) => `Serie: ${s.streak} ${by("Siege", "Remis", "Niederlagen")}\n`,
  },
  "items with other names": {
    names: ["Boulder", "Parchment", "Shears", "Gecko", "Spock"],
    menu: menu("1) Boulder 2) Parchment 3) Shears 4) Gecko 5) Spock 0) Quit: "),
  },
};

/** No word of it is known, so nothing says which of two phrases is the player's win. */
export const FINNISH: Partial<Wording> = {
  names: ["Kivi", "Paperi", "Sakset", "Lisko", "Spock"],
  welcome: "Tervetuloa!\n",
  menu: menu("1) Kivi 2) Paperi 3) Sakset 4) Lisko 5) Spock 0) Lopeta: "),
  round: ({ you, cpu, by }) =>
    `Sinä: ${you}, Kone: ${cpu}. ${by("Voitit!", "Tasapeli.", "Hävisit.")}\n`,
  totals: (s) => `Voitot ${s.wins}, tasapelit ${s.ties}, tappiot ${s.losses}, erät ${s.rounds}\n`,
  streak: (s, by) => `Putki: ${s.streak} ${by("voittoa", "tasapeliä", "tappiota")}\n`,
};
