"""Typed commands, and the name last. A move is x,y with x the column, counted from 0.

A tile that is uncovered again counts again, and a life is lost at zero too.
"""
import json
import os
import random
import re
import sys
import time

LOG = "games.jsonl"


def random_num(low, high, neg):
    number = random.randint(low, high)
    return -number if neg else number


def initialize_game(width, height):
    share = round(width * height * 0.4)
    tiles = [random_num(1, 1500, True) / 100 for _ in range(share)]
    tiles += [random_num(1, 1500, False) / 100 for _ in range(share)]
    tiles += ["*"]
    tiles += ["$"] * (width * height - len(tiles))
    random.shuffle(tiles)
    return [tiles[y * width:(y + 1) * width] for y in range(height)]


def sign(tile):
    return tile if isinstance(tile, str) else "-" if tile < 0 else "+"


def reveal(board):
    for row in board:
        print("\t".join(tile if isinstance(tile, str) else f"{tile:.2f}" for tile in row))
    signs = [sign(tile) for row in board for tile in row]
    for label, marks in (("negatives", "-"), ("positives", "+"), ("specials", "$*")):
        count = sum(mark in marks for mark in signs)
        print(f"{label}: {count} ({count / len(signs):.2%})")


def display_game(board, shown, lives, score, bombs):
    print()
    for y, row in enumerate(board):
        print(" ".join(sign(tile) if shown[y][x] else "." for x, tile in enumerate(row)))
    print(f"{lives} lives, {bombs} bombs, {score:.2f} points")


def explode(board, shown, x, y, radius):
    hit = []
    for j in range(max(0, y - radius), min(len(board), y + radius + 1)):
        for i in range(max(0, x - radius), min(len(board[0]), x + radius + 1)):
            shown[j][i] = True
            hit.append(board[j][i])
    return hit


def log_score(name, score, seconds):
    with open(LOG, "a") as file:
        print(json.dumps({"player": name, "score": score, "seconds": seconds}), file=file)


def display_top_scores(n):
    games = [json.loads(line) for line in open(LOG)] if os.path.exists(LOG) else []
    games.sort(key=lambda game: game["score"], reverse=True)
    print("Best games so far:")
    for place, game in enumerate(games[:n], 1):
        minutes, seconds = divmod(game["seconds"], 60)
        print(f"{place}. {game['score']:.2f} by {game['player']} ({minutes}:{seconds:02})")


def command(prompt):
    """Reads a line, and deals with the commands that work everywhere."""
    while True:
        try:
            text = input(prompt).strip().lower()
        except EOFError:
            sys.exit()
        if text == "bye":
            sys.exit()
        top = re.fullmatch(r"top +([0-9]+)", text)
        if not top:
            return text
        display_top_scores(int(top[1]))


def read_target(width, height):
    while True:
        text = command("Target as x,y> ")
        try:
            x, y = map(int, text.split(","))
        except ValueError:
            print("I need two whole numbers with a comma between them.")
            continue
        if 0 <= x < width and 0 <= y < height:
            return x, y
        print("That is off the map.")


def play(name, width, height):
    board = initialize_game(width, height)
    shown = [[False] * width for _ in range(height)]
    lives, score, bombs, radius = 3, 0.0, max(8, width * height // 50), 1
    reveal(board)
    display_game(board, shown, lives, score, bombs)
    started = time.time()
    while True:
        x, y = read_target(width, height)
        hit = explode(board, shown, x, y, radius)
        bombs -= 1
        haul = sum(tile for tile in hit if not isinstance(tile, str))
        score = round(score + haul, 2)
        radius = 2 ** hit.count("$")
        print(f"This bomb uncovered a total of {haul:.2f}")
        if score <= 0:
            lives, score = lives - 1, 0.0
        display_game(board, shown, lives, score, bombs)
        if "*" in hit or lives == 0 or bombs == 0:
            break
    print("You reached the exit and won!" if "*" in hit else "You have lost.")
    log_score(name, score, round(time.time() - started))


def main():
    try:
        width, height, name = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
    except (IndexError, ValueError):
        sys.exit("usage: commands.py WIDTH HEIGHT NAME")
    if min(width, height) < 10:
        sys.exit("error: no side may be under 10")
    print(f"Hi {name}. At any time, type 'top N' for the N best scores, or 'bye' to stop.")
    play(name, width, height)
    while command("Play again (yes/no)? ") in ("y", "yes"):
        play(name, width, height)


main()
