// Understanding a typed line, which `ask` has trimmed and put in lower case.
// In TypeScript: parseCommand in games/bomber/lines/commands.ts.

.include "bomber.inc"
.global isQuit, parseWhole, parseTop, parsePosition

.equ USUAL_TOP, 10

// isQuit(line)
// Result: whether it asks to leave.
routine isQuit, "line"
        branchIfText line, .Ldecided, "q"
        branchIfText line, .Ldecided, "quit"
        branchIfText line, .Ldecided, "exit"
.Ldecided:
        return
endRoutine

// parseWhole(text)
// Result: x0 is the number, and x1 whether the text was digits alone.
routine parseWhole
        call    scanWhole
        cbz     x1, .LnotWhole
        ldrb    byteW, [x1]
        cbnz    byte, .LnotWhole
        return  x0, TRUE
.LnotWhole:
        return  0, FALSE
endRoutine

// parseTop(line)
// Result: how many scores "top" or "top K" asks for, or 0 if the line is neither.
routine parseTop, "line", "rest"
        branchIfText line, .LusualTop, "top"
        loadText x1, "top"
        call    afterPrefix, line
        cbz     x0, .LnotTop
        mov     rest, x0
        call    skipBlanks, rest
        branchIf x0, eq, rest, .LnotTop
        call    parseWhole
        return
.LusualTop:
        return  USUAL_TOP
.LnotTop:
        return  0
endRoutine

// skipMark(text, mark): skips that character, if it is next, and the blanks after it.
// Result: x0 is the rest of the text, and x1 whether the character was there.
routine skipMark, "text mark"
        ldrb    byteW, [text]
        branchIf byte, ne, mark, .Labsent
        add     x0, text, 1
        call    skipBlanks
        return  x0, TRUE
.Labsent:
        return  text, FALSE
endRoutine

// parsePosition(line, board): reads "0 1", "0,1" or "(0, 1)".
// Result: x0 is the row and x1 the column; x0 is -1 if the line is no position on the board.
routine parsePosition, "line board", "isOpen row col"
        call    skipMark, line, '('
        mov     isOpen, x1
        call    scanWhole
        cbz     x1, .LnotPosition
        mov     row, x0
        call    skipBlanks, x1          // With no separator, no digit is left for the column.
        call    skipMark, x0, COMMA
        call    scanWhole
        cbz     x1, .LnotPosition
        mov     col, x0
        call    skipBlanks, x1
        call    skipMark, x0, ')'
        branchIf x1, ne, isOpen, .LnotPosition
        ldrb    byteW, [x0]
        cbnz    byte, .LnotPosition

        ldp     temp, other, [board, BOARD_ROWS]
        branchIf row, hs, temp, .LnotPosition
        branchIf col, hs, other, .LnotPosition
        return  row, col
.LnotPosition:
        return  -1
endRoutine
