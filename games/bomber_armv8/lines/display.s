// Printing the board: bare for a pipe, and with row and column numbers for a terminal.
// In TypeScript: displayGame in games/bomber/lines/display.ts.

.include "bomber.inc"
.global displayGame

// markOf(tile)
// Result: the character that stands for it once it is uncovered.
routine markOf, "tile"
        mov     x0, '-'
        branchIf tile, lt, 0, .Lmarked
        mov     x0, '+'
        subs    tile, tile, TILE_REWARD
        b.lt    .Lmarked
        loadText temp, "$*BLST"
        ldrb    w0, [temp, tile]
.Lmarked:
        return
endRoutine

// putTile(board, out, view, index): a mark takes one column, and a value VALUE_WIDTH.
routine putTile, "board out view index", "tile"
        ldp     temp, other, [board, BOARD_TILES]
        ldrsh   tile, [temp, index, lsl 1]
        branchIf view, eq, SHOW_VALUES, .Lvalue
        ldrb    byteW, [other, index]
        cbnz    byte, .Lmark
        call    putByte, out, 'X'
        return
.Lvalue:
        branchIf tile, gt, LARGEST_VALUE, .Lspecial
        call    putHundredths, out, tile, VALUE_WIDTH
        return
.Lspecial:
        call    putSpaces, out, VALUE_WIDTH-1
        branchIf tile, le, TILE_EXIT, .Lmark
        call    putByte, out, '?'       // A pack stays a surprise.
        return
.Lmark:
        call    markOf, tile
        mov     byte, x0
        call    putByte, out, byte
        return
endRoutine

// putBoardRow(board, out, view, row, gap): with so many spaces between its tiles.
routine putBoardRow, "board out view row gap", "index left"
        ldr     left, [board, BOARD_COLS]
        mul     index, row, left
.Ltile:
        call    putTile, board, out, view, index
        add     index, index, 1
        subs    left, left, 1
        b.eq    .LendOfRow
        cbz     gap, .Ltile
        call    putSpaces, out, gap
        b       .Ltile
.LendOfRow:
        call    putByte, out, LF
        return
endRoutine

// displayBare(board, out, view)
routine displayBare, "board out view", "row gap"
        cmp     view, SHOW_VALUES
        cset    gap, eq
        mov     row, 0
.LbareRow:
        call    putBoardRow, board, out, view, row, gap
        add     row, row, 1
        ldr     temp, [board, BOARD_ROWS]
        branchIf row, lo, temp, .LbareRow
        return
endRoutine

// displayNumbered(board, out, view)
routine displayNumbered, "board out view", "row gutter pitch gap"
        call    gutterWidth, board
        mov     gutter, x0
        mov     pitch, VALUE_WIDTH + 1
        mov     gap, 1
        branchIf view, eq, SHOW_VALUES, .Lruler
        call    markPitch, board
        mov     pitch, x0
        sub     gap, pitch, 1
.Lruler:
        call    putRuler, board, out, pitch
        mov     row, 0
.LnumberedRow:
        sub     x2, gutter, 1
        call    putWhole, out, row
        add     x1, gap, 1
        call    putSpaces, out
        call    putBoardRow, board, out, view, row, gap
        add     row, row, 1
        ldr     temp, [board, BOARD_ROWS]
        branchIf row, lo, temp, .LnumberedRow
        return
endRoutine

// displayGame(board, host, view): SHOW_VALUES prints every value, SHOW_MARKS the player's view.
routine displayGame, "board host view", "out"
        ldr     out, [host, HOST_OUT]
        ldr     temp, [host, HOST_HAS_TERMINAL]
        cbnz    temp, .Lnumbered
        call    displayBare, board, out, view
        return
.Lnumbered:
        call    displayNumbered, board, out, view
        return
endRoutine
