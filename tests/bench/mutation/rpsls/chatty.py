"""Asks for a name and whether to go on, counts its keys from 0, and answers in sentences."""
import random

# Each item beats the two before it, going round.
ITEMS = ["rock", "Spock", "paper", "lizard", "scissors"]
RULES = """Scissors cut paper, paper covers rock, rock crushes lizard, lizard poisons Spock,
Spock smashes scissors, scissors decapitate lizard, lizard eats paper,
paper disproves Spock, Spock vaporises rock, and rock crushes scissors."""


def ask(question, at_end):
    try:
        return input(question).strip()
    except EOFError:
        return at_end


def computer_pick():
    return random.randint(0, 4)


def human_pick():
    while True:
        print(" | ".join(f"{item} = {key}" for key, item in enumerate(ITEMS)))
        answer = ask("Which will it be (9 ends the match)? ", "9")
        if answer == "9":
            return None
        if answer in ("0", "1", "2", "3", "4"):
            return int(answer)
        print("Sorry, I didn't get that.")


def find_winner(human, computer):
    gap = (human - computer) % 5
    if gap == 0:
        return 0
    return 1 if gap <= 2 else -1


def report(results):
    won, tied, lost = results.count(1), results.count(0), results.count(-1)
    print(f"Over {len(results)} rounds you had {won} wins, {lost} losses and {tied} ties.")
    if not results:
        return
    length = 0
    for result in reversed(results):
        if result != results[-1]:
            break
        length += 1
    kind = {1: "winning", 0: "tying", -1: "losing"}[results[-1]]
    print(f"You leave on a {kind} streak of {length}.")


def main():
    print("Welcome, challenger! These are the rules.")
    print(RULES)
    name = ask("What should I call you? ", "") or "stranger"
    results = []
    while True:
        human = human_pick()
        if human is None:
            break
        computer = computer_pick()
        result = find_winner(human, computer)
        print(f"You chose {ITEMS[human]} and I chose {ITEMS[computer]}.")
        print({1: "You won that one!", 0: "We tied.", -1: "You lost that one."}[result])
        results.append(result)
        again = ask("Another round? [y/n] ", "n").lower()
        if again in ("n", "no"):
            break
    report(results)
    print(f"So long, {name}.")


main()
