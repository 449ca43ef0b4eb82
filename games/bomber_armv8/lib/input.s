// Prompting for a line and reading it.
// In TypeScript: createDialogue in lib/core/dialogue.ts.

.include "bomber.inc"
.global ask

.equ MOST_HELD, LONGEST_LINE + 4        // A byte order mark and a CR do not count.

// nextByte(host): refills the buffer with whatever one read gives, however little.
// Result: the next byte of stdin, or -1 at its end.
routine nextByte, "host", "next end"
        ldp     next, end, [host, HOST_INPUT_NEXT]
        branchIf next, lo, end, .Ltake
        ldr     temp, [host, HOST_INPUT_IS_OVER]
        cbnz    temp, .Lover
        ldr     x0, [host, HOST_OUT]    // The player must see the prompt before we wait.
        call    flush
        ldr     next, [host, HOST_INPUT]
        call    transfer, SYS_READ, STDIN, next, BUFFER_BYTES
        tbnz    x0, 63, .Lunreadable
        cbz     x0, .Lover
        add     end, next, x0
.Ltake:
        ldrb    byteW, [next], 1
        stp     next, end, [host, HOST_INPUT_NEXT]
        return  byte
.Lover:
        setField host, HOST_INPUT_IS_OVER, TRUE
        return  -1
.Lunreadable:
        loadText x1, "cannot read the input: "
        call    failWithCause
endRoutine

// readLine(host): a line that is too long is read to its end, but not kept, and becomes "...".
// Result: the line without its ending, or 0 at the end of input.
routine readLine, "host", "line end length last"
        add     line, host, HOST_LINE
        mov     end, line
        mov     length, 0
.LreadByte:
        call    nextByte, host
        mov     last, x0
        tbnz    last, 63, .LlineEnded
        branchIf last, eq, LF, .LlineEnded
        add     length, length, 1
        mov     temp, MOST_HELD
        branchIf length, hi, temp, .LreadByte
        mov     byte, '?'               // A NUL would end the text early. This is its echo anyway.
        cmp     last, 0
        csel    byte, byte, last, eq
        strb    byteW, [end], 1
        b       .LreadByte

.LlineEnded:
        strb    wzr, [end]
        ldr     temp, [host, HOST_LINES_READ]
        cbnz    temp, .LdropEnding
        loadText x1, "\357\273\277"     // A byte order mark.
        call    afterPrefix, line
        cbz     x0, .LdropEnding
        mov     line, x0
        sub     length, length, 3
.LdropEnding:
        tbnz    last, 63, .LlastLine
        cbz     length, .Lread
        ldrb    byteW, [end, -1]
        branchIf byte, ne, CR, .LcheckLength
        strb    wzr, [end, -1]
        sub     length, length, 1
        b       .LcheckLength
.LlastLine:
        cbnz    length, .LcheckLength
        return  0
.LcheckLength:
        branchIf length, ls, LONGEST_LINE, .Lread
        ldr     temp, =0x2e2e2e         // Three dots and a NUL.
        str     temp, [line]
.Lread:
        addTo   host, HOST_LINES_READ, 1
        return  line
endRoutine

// trimBlanks(line): cuts off the spaces and tabs around it, in place.
// Result: its new start.
routine trimBlanks, "line", "length"
        call    skipBlanks, line
        mov     line, x0
        call    textLength, line
        mov     length, x0
.Lshorten:
        strb    wzr, [line, length]
        subs    length, length, 1
        b.lt    .Ltrimmed
        ldrb    byteW, [line, length]
        branchIf byte, eq, SPACE, .Lshorten
        branchIf byte, eq, TAB, .Lshorten
.Ltrimmed:
        return  line
endRoutine

// ask(host, prompt): prints the prompt, reads a line, and echoes it if stdin is no terminal.
// Result: the line, trimmed and in lower case. The end of input reads as "quit".
routine ask, "host prompt", "out line"
        ldr     out, [host, HOST_OUT]
        call    putText, out, prompt
        call    readLine, host
        cbz     x0, .LendOfInput
        call    trimBlanks
        mov     line, x0
        ldr     temp, [host, HOST_ECHOES]
        cbz     temp, .Lanswered
        call    putPrintable, out, line, TRUE
        print   out, "\n"
.Lanswered:
        call    lowerAscii, line
        return  line
.LendOfInput:
        print   out, "\n"
        loadText x0, "quit"
        return
endRoutine
