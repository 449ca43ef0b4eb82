// The row and column numbers of a board on a terminal.
// In TypeScript: ruler, markPitch in games/bomber/lines/terminal_board.ts.

.include "bomber.inc"
.global gutterWidth, markPitch, putRuler

// lastDigits(length)
// Result: how many digits the number of the last row, or column, has.
routine lastDigits, "length"
        sub     x0, length, 1
        call    countDigits
        return
endRoutine

// gutterWidth(board)
// Result: the columns that the row numbers take.
routine gutterWidth, "board"
        ldr     x0, [board, BOARD_ROWS]
        call    lastDigits
        add     x0, x0, 1
        return
endRoutine

// markPitch(board)
// Result: the columns that a mark takes: room for its number where the window allows, else less.
routine markPitch, "board", "cols widest"
        ldr     cols, [board, BOARD_COLS]
        call    windowColumns
        mov     widest, x0
        call    gutterWidth, board
        sub     widest, widest, x0
        sdiv    widest, widest, cols
        call    lastDigits, cols
        add     x0, x0, 1
        branchIf x0, le, widest, .Lpitched
        mov     x0, 1
        cmp     widest, 2
        cinc    x0, x0, ge
.Lpitched:
        return
endRoutine

// putPlace(out, number, place, width): one digit of a number, counted from 0 at its last, or a
// space if it has none there.
routine putPlace, "out number place width", "digit"
        cbz     place, .Ldigit
.LdropDigit:
        divide  other, digit, number, 10
        mov     number, other
        subs    place, place, 1
        b.ne    .LdropDigit
        cbnz    number, .Ldigit
        call    putSpaces, out, width
        return
.Ldigit:
        divide  other, digit, number, 10
        call    putWhole, out, digit, width
        return
endRoutine

// putRuler(board, out, pitch): the column numbers. Where they would touch, their digits are
// stacked, to be read downwards.
routine putRuler, "board out pitch", "cols digits place col"
        ldr     cols, [board, BOARD_COLS]
        call    lastDigits, cols
        mov     digits, x0
        sub     place, digits, 1
.Lline:
        call    gutterWidth, board
        mov     x1, x0
        call    putSpaces, out
        mov     col, 0
.Lcolumn:
        branchIf digits, hs, pitch, .Lstacked
        call    putWhole, out, col, pitch
        b       .LnextColumn
.Lstacked:
        call    putPlace, out, col, place, pitch
.LnextColumn:
        add     col, col, 1
        branchIf col, lo, cols, .Lcolumn
        call    putByte, out, LF
        branchIf digits, lo, pitch, .Lruled
        subs    place, place, 1
        b.ge    .Lline
.Lruled:
        return
endRoutine
