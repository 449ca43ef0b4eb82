// Everyday words, in lower case and without accents. They suggest what to try and say which side a
// phrase favours. What a program means by a phrase is found by playing it.

export function foldText(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function words(...lists: string[]): ReadonlySet<string> {
  return new Set(foldText(lists.join(" ")).split(" "));
}

/** The items in menu order, with the usual misspellings. */
export const ITEM_WORDS: readonly RegExp[] = [
  "rocks?|stone|piedra|pierre|stein|pedra|sasso|pietra|steen|sten|kamien|камень|🪨|✊",
  "papers?|papel|papier|feuille|carta|papper|papir|бумага|📄|✋",
  "s[cs]?i[sz]+[oe]u?rs?|tijeras?|ciseaux?|schere|tesoura|forbic[ei]|schaar|sax|saks|nozyce|ножницы|✂|✌",
  "li[sz]+[ae]rds?|lagart(o|ija)|lezard|(eid)?echse|lucertola|hagedis|odla|jaszczurka|ящерица|🦎",
  "spo(ck|k|c)s?|спок|🖖",
].map((forms) => new RegExp(`^(${forms})$`, "u"));

/** The answer to a program that asks for a name. */
export const PLAYER_NAME = "Alex";

export const PLAYER = words(
  `you your yours ye yer thou player human user player1 ${PLAYER_NAME}`,
  "tu tú usted jugador humano usuario toi vous joueur humain du dich dir sie spieler mensch",
  "você jogador hai giocatore utente jij speler spelare ty gracz ты вы игрок",
);

export const COMPUTER = words(
  "computer cpu pc ai bot robot machine opponent enemy rival house comp com program player2",
  "computadora computador ordenador máquina ordinateur ordi adversaire rechner gegner",
  "dator datorn komputer компьютер",
);

/** It is the computer that speaks, unless the program labels the player's pick so. */
export const SPEAKER = words("i me my mine yo j moi ich eu io ho ik я");

export interface Verbs {
  /** These need to be told whose result it is. */
  readonly ofSubject: ReadonlySet<string>;
  /** Alone, these are the player's result. */
  readonly bare: ReadonlySet<string>;
  /** These are the player's result by their grammar. */
  readonly addressed: ReadonlySet<string>;
}

export const WINNING: Verbs = {
  ofSubject: words(
    "wins winner victor victorious beat beats defeats prevail prevails triumph triumphs champion",
    "gana ganó ganador gagnant remporte gewinnt gewinner sieger vence vencedor ganha",
    "vince vincitore wint winnaar vinner wygrywa победил выиграл победитель",
  ),
  bare: words(
    "win won victory ganado victoria gagné victoire gewonnen gewinne sieg ganhou venceu vitória",
    "vinto vittoria vann vinst wygrana победа победили выиграли",
  ),
  addressed: words("ganaste ganas gagnes gagnez gewinnst vinci wygrałeś wygrywasz"),
};

export const LOSING: Verbs = {
  ofSubject: words(
    "loses looses loser beaten pierde perdió perd verliert verlierer perde verliest förlorar",
    "przegrywa проиграл",
  ),
  bare: words(
    "lose loose lost loss defeat perdido derrota perdu défaite verloren niederlage perdeu perso",
    "sconfitta förlorade förlust przegrana поражение проиграли",
  ),
  addressed: words("perdiste pierdes perds perdez verlierst perdi przegrałeś przegrywasz"),
};

export const TYING = words(
  "tie tied draw drawn drew stalemate deadlock empate empataste empatou égalité nul unentschieden",
  "gleichstand pareggio gelijkspel gelijk oavgjort remis ничья",
);

/** Words that change nothing in an outcome. */
export const FILLERS = words(
  "a an the it its s be been is was are re have has ve this that one we both round game time hand result",
  "outcome for and so just again la el il le l lo o der die das den ha has hast hat haben habe avez",
  "as ai est es ist é un une ein het de resultado résultat ergebnis match",
);

/** These join an outcome to an item or a side: "You lose to the computer". */
export const LINKS = words("to with against by");

/** With these, a phrase about winning is not an outcome. */
export const HEDGES = words(
  "not no t never nobody neither none almost nearly if when unless until will ll would could can",
  "may might should let next last previous hope bet think thought streak row total far",
  "pas ne nicht kein keiner não non niet inte nie не",
);

export const CHEERFUL = words(
  "congratulations congrats nice great good well hooray hurray huzzah yay awesome bravo success",
  ":)  🎉 🏆 😀 😎 ✅",
);

export const GLOOMY = words(
  "sorry bad ouch oops unlucky unfortunately better alas boo tough shame crushed :( 😢 😞 💀 ❌",
);

/** How words for the counts of wins, ties and losses begin. */
export const COUNT_WORDS = [
  [1, /^(win|won$|victo|gana|gagn|gewinn|gewonn|sieg|vit|vint|vinc|ganh|vinst|wygr|побед)/],
  [0, /^(tie(s|d|ing)?$|tying|draw|drew|empat|egalit|nul|unentsch|remis|paregg|gelijk|oavgj|ничь)/],
  [
    -1,
    /^(loo?s[est]|losing|defeats?$|derrot|perd|pers[aeio]$|defait|niederl|verl|sconf|forlu|przegr|пораж)/,
  ],
] as const;

export const STREAK = /streak|in a row|consecutiv|straight|racha|serie|sequencia|folge/;

export const GREETING =
  /\b(welcome|hello|hi|hey|greetings|play|game|bienvenid\w*|bienvenue|willkommen|benvenut\w*|bem|welkom)\b/;

export const RULES_WORDS =
  /\b(rules?|instructions?|help|how to play|regl[ae]s|regeln|regras|regole)\b/i;

export const SPELLED_NUMBER = /\b(two|twice|three|four|five|six|seven|eight|nine|ten|eleven)\b/g;
