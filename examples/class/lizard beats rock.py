import random

BEATS = {
    "Rock": ["Scissors"],
    "Paper": ["Rock", "Spock"],
    "Scissors": ["Paper", "Lizard"],
    "Lizard": ["Paper", "Spock", "Rock"],
    "Spock": ["Rock", "Scissors"],
}
MENU = dict(zip("12345", BEATS))


def main():
    print("Welcome! Scissors cut paper, paper covers rock, rock crushes lizard,")
    print("lizard poisons Spock, Spock smashes scissors, scissors behead lizard,")
    print("lizard eats paper, paper disproves Spock, Spock melts rock, rock crushes scissors.")
    results = []
    while True:
        print(*(f"[{key}] {item}" for key, item in MENU.items()), "[0] Quit")
        key = input("> ").strip()
        if key == "0":
            break
        if key in MENU:
            player, computer = MENU[key], random.choice(list(BEATS))
            result = "tie" if player == computer else "win" if computer in BEATS[player] else "lose"
            print(f"Player: {player}  Computer: {computer}  You {result}!")
            results.append(result)
    for label, result in [("Wins", "win"), ("Ties", "tie"), ("Losses", "lose")]:
        print(f"{label}: {results.count(result)}")
    print("Rounds played:", len(results))
    if results:
        length = next(n for n, each in enumerate(results[::-1] + [""]) if each != results[-1])
        kind = {"win": "winning", "tie": "tying", "lose": "losing"}[results[-1]]
        print(f"{length}-game {kind} streak")


main()
