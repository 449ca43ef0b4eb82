// The game's constants and structures. There are no global variables: routines are passed these.

.include "macros.inc"
.include "linux.inc"

.equ FALSE, 0
.equ TRUE, 1

.equ STATUS_OK, 0
.equ STATUS_FAILED, 1
.equ STATUS_UNUSABLE, 2
.equ STATUS_INTERRUPTED, 130

.equ TAB, 9
.equ LF, 10
.equ CR, 13
.equ SPACE, 32
.equ QUOTE, 34
.equ COMMA, 44
.equ BACKSLASH, 92
.equ REPLACEMENT, 0xfffd                // Stands for bytes that are not UTF-8.
.equ LOWER_CASE_BIT, 0x20

.equ MODE_CLASSIC, 0
.equ MODE_HUNT, 1
.equ MODE_PACKS, 2
.equ MODE_COUNT, 3

// A tile is 16 bits: its value in hundredths, or a code above that range. The codes are in the
// order of the deal: a reward, the exit, and packs with a bomb, a life, a shield and a trap.
.equ LARGEST_VALUE, 1500
.equ TILE_REWARD, LARGEST_VALUE + 1
.equ TILE_EXIT, LARGEST_VALUE + 2
.equ PACK_KINDS, 4
.equ SPECIAL_KINDS, 2 + PACK_KINDS
.equ HUNDREDTHS_PER_POINT, 100
.equ MS_PER_SECOND, 1000

.equ LONGEST_LINE, 4096
.equ LONGEST_RECORD, 1 << 20
.equ BUFFER_BYTES, 65536

.equ ENDING_NONE, 0
.equ ENDING_EXIT, 1
.equ ENDING_LIVES, 2
.equ ENDING_BOMBS, 3

.equ VALUE_WIDTH, 6
.equ SHOW_VALUES, 0
.equ SHOW_MARKS, 1

structure                               // Writer: buffered output to one file.
        field   WRITER_FILE
        field   WRITER_LENGTH
        field   WRITER_ERROR            // Of a write that failed, or 0.
        field   WRITER_IS_VITAL         // Whether such a write ends the program, as for stdout.
        field   WRITER_BUFFER, BUFFER_BYTES
endStructure WRITER_BYTES

structure                               // Host: all that the game knows of the world.
        field   HOST_OUT                // Writers for stdout and stderr.
        field   HOST_ERR
        field   HOST_ENVIRONMENT
        field   HOST_ECHOES             // Whether stdin is no terminal.
        field   HOST_HAS_TERMINAL       // Whether stdout is one.
        field   HOST_CLOCK_IS_FIXED
        field   HOST_LINES_READ
        field   HOST_LOG                // The path of the score log, or 0 if there is none.
        field   HOST_WHY_NO_LOG
        field   HOST_LOG_IS_USUAL       // Whether the player named no other.
        field   HOST_HAS_WARNED         // Of damage in the log.
        field   HOST_INPUT              // A buffer of stdin, and the unread part of it.
        field   HOST_INPUT_NEXT
        field   HOST_INPUT_END
        field   HOST_INPUT_IS_OVER
        field   HOST_LINE, LONGEST_LINE + 8
endStructure HOST_BYTES

structure                               // Words: the command line, sorted but not yet checked.
        field   WORDS_MODE
        field   WORDS_SEED
        field   WORDS_LOG
        field   WORDS_TOP
        field   WORDS_COUNT             // Of positional arguments.
        field   WORDS_NAME
        field   WORDS_ROWS
        field   WORDS_COLS
endStructure WORDS_BYTES

structure                               // Options: the command line.
        field   OPTIONS_NAME            // 0 when there is no game to play.
        field   OPTIONS_ROWS
        field   OPTIONS_COLS
        field   OPTIONS_MODE
        field   OPTIONS_HAS_SEED
        field   OPTIONS_SEED
        field   OPTIONS_LOG
        field   OPTIONS_TOP             // 0 when it is not given.
endStructure OPTIONS_BYTES

structure                               // Generator: PCG32.
        field   GENERATOR_STATE
        field   GENERATOR_INCREMENT
endStructure GENERATOR_BYTES

structure                               // Board
        field   BOARD_ROWS
        field   BOARD_COLS
        field   BOARD_TOTAL
        field   BOARD_NEGATIVE          // How many tiles of each kind it holds.
        field   BOARD_POSITIVE
        field   BOARD_SPECIAL
        field   BOARD_EACH_PACK
        field   BOARD_TILES             // Row by row, 16 bits each.
        field   BOARD_UNCOVERED         // A byte for each tile.
endStructure BOARD_BYTES

structure                               // Game
        field   GAME_BOARD
        field   GAME_NAME
        field   GAME_SEED
        field   GAME_MODE
        field   GAME_LIVES
        field   GAME_SCORE              // A double, in points.
        field   GAME_BOMBS
        field   GAME_SHIELDS
        field   GAME_RANGE
        field   GAME_ENDING
        field   GAME_STARTED_AT         // In milliseconds since 1970.
        field   GAME_ENDED_AT
        field   GAME_MOVE_COUNT
        field   GAME_MOVES              // The address of pairs of row and column.
endStructure GAME_BYTES

structure                               // Turn: what one bomb did.
        field   TURN_POINTS             // A double.
        field   TURN_FELL_TO            // A double: the score that cost a life, or else 0.
        field   TURN_REWARDS            // These six count its special tiles, in the order of codes.
        field   TURN_FOUND_EXIT
        field   TURN_BOMBS
        field   TURN_LIVES
        field   TURN_SHIELDS
        field   TURN_TRAPS
        field   TURN_BLOCKED            // The traps that shields stopped, and the others.
        field   TURN_SPRUNG
endStructure TURN_BYTES

structure                               // Score: what the table needs of a logged game.
        field   SCORE_POINTS            // These five are doubles.
        field   SCORE_SECONDS
        field   SCORE_ROWS
        field   SCORE_COLS
        field   SCORE_VERSION
        field   SCORE_NAME              // These three are texts.
        field   SCORE_RESULT
        field   SCORE_MODE
endStructure SCORE_BYTES

structure                               // Entry: a game's rank, and its line in the log.
        field   ENTRY_POINTS
        field   ENTRY_SECONDS
        field   ENTRY_START
        field   ENTRY_END
        field   ENTRY_IS_LOST_HUNT
endStructure ENTRY_BYTES

structure                               // Table: the games of one mode.
        field   TABLE_MODE
        field   TABLE_MODES_SEEN        // A bit for each mode that the log has games of.
        field   TABLE_TEXTS             // Room for the strings of one line.
        field   TABLE_START             // The first Entry, and the address after the last.
        field   TABLE_END
endStructure TABLE_BYTES

structure                               // Cursor: a place in a line of JSON.
        field   CURSOR_NEXT
        field   CURSOR_END
        field   CURSOR_TEXTS            // Where the next string is decoded to.
endStructure CURSOR_BYTES
