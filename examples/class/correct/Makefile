CFLAGS = -Wall -O2

game: main.o game.o
	$(CC) main.o game.o -o RPSLS

main.o game.o: game.h
