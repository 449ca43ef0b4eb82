// Buffered output of bytes and texts.
// In TypeScript: Stdout in lib/hosts/stdout.ts.

.include "bomber.inc"
.global openWriter, send, flush, putByte, putText, putSpaces, putPrintable

// openWriter(file)
// Result: a new Writer.
routine openWriter, "file"
        ldr     x0, =WRITER_BYTES
        call    allocate
        str     file, [x0, WRITER_FILE]
        return
endRoutine

// send(writer): writes all that is buffered, in as many writes as the kernel needs.
// Result: 0, or the negated error number of a write that failed, now or before.
routine send, "writer", "file next left"
        ldp     file, left, [writer, WRITER_FILE]
        str     xzr, [writer, WRITER_LENGTH]
        add     next, writer, WRITER_BUFFER
.LwriteMore:
        cbz     left, .Lsent
        call    transfer, SYS_WRITE, file, next, left
        tbnz    x0, 63, .Lfailed
        add     next, next, x0
        sub     left, left, x0
        b       .LwriteMore
.Lfailed:
        str     x0, [writer, WRITER_ERROR]
.Lsent:
        ldr     x0, [writer, WRITER_ERROR]
        return
endRoutine

// flush(writer): sends, and ends the program if a vital Writer has failed.
routine flush, "writer"
        call    send, writer
        cbz     x0, .Lflushed
        ldr     temp, [writer, WRITER_IS_VITAL]
        cbz     temp, .Lflushed
        branchIf x0, eq, -EPIPE, .LreaderHasGone
        loadText x1, "cannot write the output: "
        call    failWithCause
.LreaderHasGone:
        syscall SYS_EXIT_GROUP, STATUS_OK
.Lflushed:
        return
endRoutine

// putByte(writer, value)
routine putByte, "writer value"
        addTo   writer, WRITER_LENGTH, 1
        add     other, writer, WRITER_BUFFER - 1
        mov     byte, value
        strb    byteW, [other, temp]
        branchIf temp, lo, BUFFER_BYTES, .Lput
        call    flush, writer
.Lput:
        return
endRoutine

// putText(writer, text)
routine putText, "writer text"
.LnextByte:
        ldrb    byteW, [text], 1
        cbz     byte, .LtextPut
        call    putByte, writer, byte
        b       .LnextByte
.LtextPut:
        return
endRoutine

// putSpaces(writer, amount): none if the amount is below 1.
routine putSpaces, "writer amount"
.LnextSpace:
        subs    amount, amount, 1
        b.lt    .LspacesPut
        call    putByte, writer, SPACE
        b       .LnextSpace
.LspacesPut:
        return
endRoutine

// putPrintable(writer, text, keepsTabs): a user's text, which must not drive the terminal.
// Control characters become "?", and invalid bytes U+FFFD.
routine putPrintable, "writer text keepsTabs", "code", 8
.LnextCharacter:
        call    decodeCharacter, text
        cbz     x0, .LprintablePut
        mov     text, x1
        mov     code, REPLACEMENT
        tbnz    x0, 63, .LputCharacter
        mov     code, x0
        cbz     keepsTabs, .LcheckControl
        branchIf code, eq, TAB, .LputCharacter
.LcheckControl:
        call    isControl, code
        cbz     x0, .LputCharacter
        mov     code, '?'
.LputCharacter:
        str     xzr, [sp]
        call    encodeCharacter, sp, code
        call    putText, writer, sp
        b       .LnextCharacter
.LprintablePut:
        return
endRoutine
