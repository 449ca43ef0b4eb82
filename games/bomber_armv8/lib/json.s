// Reading JSON from a Cursor. Each routine gives 0 for text that is not JSON, such as a torn line.

.include "bomber.inc"
.global peekToken, accept, readString, readNumber, skipValue

.equ DEEPEST_NESTING, 1000              // It bounds the stack.
.equ LARGEST_EXPONENT, 400              // Past this, any double is infinite or zero.
.equ SURROGATE_BITS, 10
.equ HIGH_SURROGATES, 0xd800 >> SURROGATE_BITS
.equ LOW_SURROGATES, 0xdc00 >> SURROGATE_BITS
.equ FIRST_PAIRED, 0x10000

// peek(cursor)
// Result: the next byte, which is not consumed, or -1 at the end.
routine peek
        ldp     temp, other, [x0, CURSOR_NEXT]
        mov     byte, -1
        branchIf temp, hs, other, .Lpeeked
        ldrb    byteW, [temp]
.Lpeeked:
        return  byte
endRoutine

// take(cursor)
// Result: the next byte, which is consumed, or -1 at the end.
routine take, "cursor"
        call    peek, cursor
        tbnz    x0, 63, .Ltaken
        addTo   cursor, CURSOR_NEXT, 1
.Ltaken:
        return
endRoutine

// takeIf(cursor, wanted): consumes the next byte if it is the wanted one.
// Result: whether it was.
routine takeIf, "cursor wanted"
        call    peek, cursor
        cmp     x0, wanted
        cset    x0, eq
        addTo   cursor, CURSOR_NEXT, x0
        return
endRoutine

// peekToken(cursor): consumes white space.
// Result: the byte after it, or -1 at the end.
routine peekToken, "cursor"
        b       .Llook
.LskipSpace:
        addTo   cursor, CURSOR_NEXT, 1
.Llook:
        call    peek, cursor
        branchIf x0, eq, SPACE, .LskipSpace
        branchIf x0, eq, TAB, .LskipSpace
        branchIf x0, eq, CR, .LskipSpace
        return
endRoutine

// accept(cursor, wanted): like takeIf, after any white space.
routine accept, "cursor wanted"
        call    peekToken, cursor
        call    takeIf, cursor, wanted
        return
endRoutine

// readHex(cursor): the four digits of a \u escape.
// Result: their value, or -1.
routine readHex, "cursor", "value left"
        mov     value, 0
        mov     left, 4
.LhexDigit:
        call    take, cursor
        sub     other, x0, '0'
        branchIf other, ls, 9, .LaddHex
        orr     other, x0, LOWER_CASE_BIT
        sub     other, other, 'a'
        branchIf other, hi, 'f'-'a', .LnotHex
        add     other, other, 10
.LaddHex:
        add     value, other, value, lsl 4
        subs    left, left, 1
        b.ne    .LhexDigit
        return  value
.LnotHex:
        return  -1
endRoutine

// readUnicode(cursor): what follows \u. Two escapes in a row can make one character.
// Result: the code point, or -1.
routine readUnicode, "cursor", "high resume"
        call    readHex, cursor
        mov     high, x0
        lsr     temp, high, SURROGATE_BITS
        branchIf temp, eq, LOW_SURROGATES, .LhalfAPair
        branchIf temp, eq, HIGH_SURROGATES, .LseekLow
        return
.LseekLow:
        ldr     resume, [cursor, CURSOR_NEXT]
        call    takeIf, cursor, BACKSLASH
        cbz     x0, .LnoLow
        call    takeIf, cursor, 'u'
        cbz     x0, .LnoLow
        call    readHex, cursor
        lsr     temp, x0, SURROGATE_BITS
        branchIf temp, ne, LOW_SURROGATES, .LnoLow
        and     x0, x0, (1 << SURROGATE_BITS) - 1
        bfi     x0, high, SURROGATE_BITS, SURROGATE_BITS
        add     x0, x0, FIRST_PAIRED
        return
.LnoLow:
        str     resume, [cursor, CURSOR_NEXT]
.LhalfAPair:
        return  REPLACEMENT
endRoutine

// readEscape(cursor): what follows a backslash. A control character would only ever be printed as
// "?", so that is what \n and its like, and \u0000, become.
// Result: the code point, or -1.
routine readEscape, "cursor"
        call    take, cursor
        .irp    literal, QUOTE, BACKSLASH, '/'
        branchIf x0, eq, \literal, .Lescaped
        .endr
        .irp    letter, 'b', 'f', 'n', 'r', 't'
        branchIf x0, eq, \letter, .Lcontrol
        .endr
        branchIf x0, ne, 'u', .LbadEscape
        call    readUnicode, cursor
        cbnz    x0, .Lescaped
.Lcontrol:
        mov     x0, '?'
.Lescaped:
        return
.LbadEscape:
        return  -1
endRoutine

// readString(cursor)
// Result: the string as a text, or 0.
routine readString, "cursor", "text place"
        call    accept, cursor, QUOTE
        cbz     x0, .LnotString
        ldr     text, [cursor, CURSOR_TEXTS]
        mov     place, text
.LstringByte:
        call    take, cursor
        branchIf x0, lt, SPACE, .LnotString
        branchIf x0, eq, QUOTE, .LendOfString
        branchIf x0, eq, BACKSLASH, .LstringEscape
        strb    w0, [place], 1
        b       .LstringByte
.LstringEscape:
        call    readEscape, cursor
        tbnz    x0, 63, .LnotString
        mov     x1, x0
        call    encodeCharacter, place
        mov     place, x0
        b       .LstringByte
.LendOfString:
        strb    wzr, [place], 1
        str     place, [cursor, CURSOR_TEXTS]
        return  text
.LnotString:
        return  0
endRoutine

// readDigits(cursor, value): appends digits to the double that `value` points at.
// Result: how many there were.
routine readDigits, "cursor value", "digits"
        mov     digits, 0
.Ldigit:
        call    peek, cursor
        sub     x0, x0, '0'
        branchIf x0, hi, 9, .LendOfDigits
        ucvtf   d0, x0
        ldr     d1, [value]
        fmov    d2, 10.0
        fmadd   d0, d1, d2, d0
        str     d0, [value]
        addTo   cursor, CURSOR_NEXT, 1
        add     digits, digits, 1
        b       .Ldigit
.LendOfDigits:
        return  digits
endRoutine

// readExponent(cursor): an optional "e", sign and digits.
// Result: x0 is whether it is well formed, and x1 its value.
routine readExponent, "cursor", "isNegative", 8
        call    peek, cursor
        orr     x0, x0, LOWER_CASE_BIT
        branchIf x0, eq, 'e', .Lexponent
        return  TRUE, 0
.Lexponent:
        call    take, cursor
        call    takeIf, cursor, '-'
        mov     isNegative, x0
        cbnz    isNegative, .LexponentDigits
        call    takeIf, cursor, '+'
.LexponentDigits:
        str     xzr, [sp]
        call    readDigits, cursor, sp
        ldr     d0, [sp]
        loadReal d1, LARGEST_EXPONENT
        fmin    d0, d0, d1
        fcvtzs  x1, d0
        cmp     isNegative, FALSE
        cneg    x1, x1, ne
        return
endRoutine

// scale(power, d0 digits): it rounds only once, so 1234 and -2 give the nearest to 12.34.
// Result: d0 is digits * 10^power.
routine scale, "power"
        cmp     power, 0
        cneg    other, power, lt
        fmov    d1, 1.0
        fmov    d2, 10.0
.LtimesTen:
        cbz     other, .Lapply
        fmul    d1, d1, d2
        sub     other, other, 1
        b       .LtimesTen
.Lapply:
        tbnz    power, 63, .Lshrink
        fmul    d0, d0, d1
        return
.Lshrink:
        fdiv    d0, d0, d1
        return
endRoutine

// readNumber(cursor)
// Result: x0 is whether there was one, and d0 its value.
routine readNumber, "cursor", "isNegative decimals", 8
        str     xzr, [sp]
        call    accept, cursor, '-'
        mov     isNegative, x0
        call    takeIf, cursor, '0'     // A leading zero stands alone.
        cbnz    x0, .Lfraction
        call    readDigits, cursor, sp
        cbz     x0, .LnotNumber
.Lfraction:
        mov     decimals, 0
        call    takeIf, cursor, '.'
        cbz     x0, .Lscale
        call    readDigits, cursor, sp
        cbz     x0, .LnotNumber
        mov     decimals, x0
.Lscale:
        call    readExponent, cursor
        cbz     x0, .LnotNumber
        sub     x0, x1, decimals
        ldr     d0, [sp]
        call    scale
        cbz     isNegative, .Lnumber
        fneg    d0, d0
.Lnumber:
        return  TRUE
.LnotNumber:
        return  FALSE
endRoutine

// skipWord(cursor, word)
// Result: whether the word came next.
routine skipWord, "cursor word"
.Lletter:
        ldrb    byteW, [word], 1
        cbz     byte, .LendOfWord
        call    takeIf, cursor, byte
        cbnz    x0, .Lletter
        return  FALSE
.LendOfWord:
        return  TRUE
endRoutine

// skipItems(cursor, depth, closer): the rest of an array, or of an object, whose items have keys.
// Result: whether it was well formed.
routine skipItems, "cursor depth closer"
        call    take, cursor
        call    accept, cursor, closer
        cbnz    x0, .LitemsSkipped
.Litem:
        branchIf closer, eq, ']', .LitemValue
        call    readString, cursor
        cbz     x0, .LitemsSkipped
        call    accept, cursor, ':'
        cbz     x0, .LitemsSkipped
.LitemValue:
        add     x1, depth, 1
        call    skipValue, cursor
        cbz     x0, .LitemsSkipped
        call    accept, cursor, COMMA
        cbnz    x0, .Litem
        call    accept, cursor, closer
.LitemsSkipped:
        return
endRoutine

// skipValue(cursor, depth)
// Result: whether a well-formed value came next.
routine skipValue, "cursor depth"
        branchIf depth, hi, DEEPEST_NESTING, .LtooDeep
        call    peekToken, cursor
        branchIf x0, eq, QUOTE, .Lstring
        mov     x2, ']'
        branchIf x0, eq, '[', .Litems
        mov     x2, '}'
        branchIf x0, eq, '{', .Litems
        loadText x1, "true"
        branchIf x0, eq, 't', .Lword
        loadText x1, "false"
        branchIf x0, eq, 'f', .Lword
        loadText x1, "null"
        branchIf x0, eq, 'n', .Lword
        call    readNumber, cursor
        return
.Lstring:
        call    readString, cursor
        return
.Litems:
        call    skipItems, cursor, depth, x2
        return
.Lword:
        call    skipWord, cursor
        return
.LtooDeep:
        return  FALSE
endRoutine
