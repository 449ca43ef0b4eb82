// Looking at texts: comparing, scanning and decoding them.

.include "bomber.inc"
.global textLength, sameText, afterPrefix, joinTexts, lowerAscii, skipBlanks, scanWhole
.global decodeCharacter, encodeCharacter, isControl

.equ LAST_CODE_POINT, 0x10ffff
.equ SURROGATE_BLOCK, 0xd800 >> 11
.equ CONTINUATION, 0x80                 // 10xxxxxx: each such byte carries six bits.

// textLength(text)
// Result: its length in bytes.
routine textLength, "text"
        mov     x0, -1
.Lcount:
        add     x0, x0, 1
        ldrb    byteW, [text, x0]
        cbnz    byte, .Lcount
        return
endRoutine

// afterPrefix(text, prefix)
// Result: the rest of the text, or 0 if it does not start with the prefix.
routine afterPrefix, "text prefix"
.Lcompare:
        ldrb    byteW, [prefix], 1
        cbz     byte, .Lmatched
        mov     other, byte
        ldrb    byteW, [text], 1
        branchIf byte, eq, other, .Lcompare
        return  0
.Lmatched:
        return  text
endRoutine

// sameText(text, another)
// Result: whether they are equal.
routine sameText
        call    afterPrefix
        cbz     x0, .Lcompared
        ldrb    byteW, [x0]
        cmp     byte, 0
        cset    x0, eq
.Lcompared:
        return
endRoutine

// joinTexts(first, second)
// Result: a new text of one and then the other.
routine joinTexts, "first second", "length next"
        call    textLength, first
        add     length, x0, 1
        call    textLength, second
        add     x0, x0, length
        call    allocate
        mov     next, x0
.LcopyFirst:
        ldrb    byteW, [first], 1
        strb    byteW, [next], 1
        cbnz    byte, .LcopyFirst
        sub     next, next, 1
.LcopySecond:
        ldrb    byteW, [second], 1
        strb    byteW, [next], 1
        cbnz    byte, .LcopySecond
        return
endRoutine

// lowerAscii(text): turns A to Z into a to z, in place.
routine lowerAscii, "text"
.LnextLetter:
        ldrb    byteW, [text], 1
        cbz     byte, .Llowered
        sub     temp, byte, 'A'
        branchIf temp, hi, 'Z'-'A', .LnextLetter
        orr     byte, byte, LOWER_CASE_BIT
        strb    byteW, [text, -1]
        b       .LnextLetter
.Llowered:
        return
endRoutine

// skipBlanks(text)
// Result: the text after its leading spaces and tabs.
routine skipBlanks
        sub     x0, x0, 1
.LnextBlank:
        ldrb    byteW, [x0, 1]!
        branchIf byte, eq, SPACE, .LnextBlank
        branchIf byte, eq, TAB, .LnextBlank
        return
endRoutine

// scanWhole(text): reads leading digits. A huge number stays at 2^64 - 1 and never wraps around.
// Result: x0 is the number; x1 is the text after it, or 0 if there was no digit.
routine scanWhole, "text", "value rest"
        mov     value, 0
        mov     rest, 0
.LnextDigit:
        ldrb    byteW, [text], 1
        sub     byte, byte, '0'
        branchIf byte, hi, 9, .Lscanned
        mov     rest, text
        mov     temp, 10
        umulh   other, value, temp      // What does not fit in 64 bits...
        mul     value, value, temp
        adds    value, value, byte
        adc     other, other, xzr       // ...with the carry of the addition.
        cbz     other, .LnextDigit
        mov     value, -1
        b       .LnextDigit
.Lscanned:
        return  value, rest
endRoutine

// decodeCharacter(text): decodes the UTF-8 at its start.
// Result: x0 is the code point, or -1 if the bytes are invalid; x1 is the text after them.
routine decodeCharacter, "text", "code following least"
        ldrb    byteW, [text], 1
        mov     code, byte
        branchIf code, lo, CONTINUATION, .Ldecoded
        mvn     temp, code, lsl 56      // The leading ones of the first byte give the length.
        clz     following, temp
        sub     following, following, 1
        cbz     following, .Linvalid
        branchIf following, hi, 3, .Linvalid
        mov     temp, 0x3f
        lsr     temp, temp, following
        and     code, code, temp
        address temp, firstOfLength
        ldr     least, [temp, following, lsl 3]
.LnextContinuation:
        ldrb    byteW, [text]
        eor     byte, byte, CONTINUATION
        branchIf byte, hi, 0x3f, .Linvalid
        orr     code, byte, code, lsl 6
        add     text, text, 1
        subs    following, following, 1
        b.ne    .LnextContinuation

        ldr     temp, =LAST_CODE_POINT
        branchIf code, hi, temp, .Linvalid
        branchIf code, lo, least, .Linvalid
        lsr     temp, code, 11
        branchIf temp, eq, SURROGATE_BLOCK, .Linvalid
.Ldecoded:
        return  code, text
.Linvalid:
        return  -1, text
endRoutine

// encodeCharacter(place, code): stores a code point as UTF-8.
// Result: the place after it.
routine encodeCharacter, "place code", "following shift"
        mov     byte, code
        mov     shift, 0
        branchIf code, lo, CONTINUATION, .LstoreByte
        address other, firstOfLength
        mov     following, 4
.Lshorten:
        sub     following, following, 1
        ldr     temp, [other, following, lsl 3]
        branchIf code, lo, temp, .Lshorten
        mov     temp, 6
        mul     shift, following, temp
        lsr     byte, code, shift
        mov     temp, -CONTINUATION     // Shifting brings in a leading one for each byte to follow.
        asr     temp, temp, following
        orr     byte, byte, temp
.LstoreByte:
        strb    byteW, [place], 1
        subs    shift, shift, 6
        b.lt    .Lencoded
        lsr     byte, code, shift
        and     byte, byte, 0x3f
        orr     byte, byte, CONTINUATION
        b       .LstoreByte
.Lencoded:
        return  place
endRoutine

// isControl(code)
// Result: whether it is U+0000 to 001F or U+007F to 009F.
routine isControl
        sub     temp, x0, 0x7f
        cmp     x0, SPACE
        cset    x0, lo
        cmp     temp, 0x9f - 0x7f
        cinc    x0, x0, ls
        return
endRoutine

        .section .rodata
        .balign 8
firstOfLength:                          // The first code point that needs 1, 2, 3 and 4 bytes.
        .quad   0, 0x80, 0x800, 0x10000
