// Printing numbers: whole ones, points, durations and dates.
// In TypeScript: formatPoints, formatDuration in games/bomber/lines/messages.ts.

.include "bomber.inc"
.global countDigits, putWhole, putHundredths, putShortest, toHundredths, putPoints
.global putDuration, putTimestamp

.equ SECONDS_PER_MINUTE, 60
.equ MINUTES_PER_HOUR, 60
.equ HOURS_PER_DAY, 24
.equ FIRST_YEAR, 1970
.equ FEBRUARY, 2

// countDigits(number)
// Result: how many decimal digits it has.
routine countDigits, "number"
        mov     x0, 0
        mov     temp, 10
.LdropDigit:
        add     x0, x0, 1
        udiv    number, number, temp
        cbnz    number, .LdropDigit
        return
endRoutine

// putWhole(writer, number, width): unsigned, with spaces before it to fill the width.
routine putWhole, "writer number width", "first", 24
        add     first, sp, 23           // The digits come last one first.
        strb    wzr, [first]
.LstoreDigit:
        divide  other, byte, number, 10
        add     byte, byte, '0'
        strb    byteW, [first, -1]!
        sub     width, width, 1
        mov     number, other
        cbnz    number, .LstoreDigit
        call    putSpaces, writer, width
        call    putText, writer, first
        return
endRoutine

// putPair(writer, separator, number): a separator and two digits, as in ".05" or ":59".
routine putPair, "writer separator number"
        call    putByte, writer, separator
        branchIf number, hs, 10, .LtwoDigits
        call    putByte, writer, '0'
.LtwoDigits:
        call    putWhole, writer, number, 0
        return
endRoutine

// putWholePart(writer, hundredths, width): the sign and the digits before the point.
// Result: the hundredths after the point.
routine putWholePart, "writer hundredths width", "whole fraction"
        cmp     hundredths, 0
        cneg    other, hundredths, lt
        divide  whole, fraction, other, HUNDREDTHS_PER_POINT
        call    countDigits, whole
        sub     width, width, x0
        sub     width, width, hundredths, lsr 63 // One less if there is a sign.
        call    putSpaces, writer, width
        tbz     hundredths, 63, .Lunsigned
        call    putByte, writer, '-'
.Lunsigned:
        call    putWhole, writer, whole, 0
        return  fraction
endRoutine

// putHundredths(writer, hundredths, width): with two decimals, right-aligned.
routine putHundredths, "writer hundredths width"
        sub     width, width, 3
        call    putWholePart, writer, hundredths, width
        mov     other, x0
        call    putPair, writer, '.', other
        return
endRoutine

// putShortest(writer, hundredths): as JSON has it, with no zeros at the end: 7, 7.2, 7.25.
routine putShortest, "writer hundredths", "fraction tenths"
        call    putWholePart, writer, hundredths, 0
        mov     fraction, x0
        cbz     fraction, .LshortestPut
        divide  tenths, other, fraction, 10
        cbz     other, .LoneDecimal
        call    putPair, writer, '.', fraction
        return
.LoneDecimal:
        call    putByte, writer, '.'
        call    putWhole, writer, tenths, 0
.LshortestPut:
        return
endRoutine

// toHundredths(d0 points): 0.1 has no exact double, but rounding finds the 10 that it stands for.
// Result: the nearest whole number of hundredths.
routine toHundredths
        loadReal d1, HUNDREDTHS_PER_POINT
        fmul    d0, d0, d1
        fcvtas  x0, d0
        return
endRoutine

// putPoints(writer, width, d0 points): with two decimals, except that zero is "0".
routine putPoints, "writer width", "hundredths"
        call    toHundredths
        mov     hundredths, x0
        cbz     hundredths, .Lzero
        call    putHundredths, writer, hundredths, width
        return
.Lzero:
        call    putWhole, writer, 0, width
        return
endRoutine

// putDuration(writer, seconds, width): as m:ss, right-aligned.
routine putDuration, "writer seconds width", "minutes"
        divide  minutes, seconds, seconds, SECONDS_PER_MINUTE
        sub     width, width, 3
        call    putWhole, writer, minutes, width
        call    putPair, writer, ':', seconds
        return
endRoutine

// daysInMonth(year, month), where January is 1.
// Result: 28 to 31.
routine daysInMonth, "year month", "century"
        address temp, monthLengths - 1
        ldrb    byteW, [temp, month]
        branchIf month, ne, FEBRUARY, .Lcounted
        divide  century, year, year, 100
        cmp     year, 0                 // A year such as 2100 leaps only if its century does.
        csel    year, century, year, eq
        tst     year, 3
        cinc    byte, byte, eq
.Lcounted:
        return  byte
endRoutine

// putTimestamp(writer, seconds since 1970): as 2000-01-01T00:00:07Z.
routine putTimestamp, "writer seconds", "minutes hours days year month"
        divide  minutes, seconds, seconds, SECONDS_PER_MINUTE
        divide  hours, minutes, minutes, MINUTES_PER_HOUR
        divide  days, hours, hours, HOURS_PER_DAY
        mov     year, FIRST_YEAR - 1
.LnextYear:
        add     year, year, 1
        mov     month, 1
.LnextMonth:
        call    daysInMonth, year, month
        branchIf days, lo, x0, .LdateFound
        sub     days, days, x0
        add     month, month, 1
        branchIf month, ls, 12, .LnextMonth
        b       .LnextYear
.LdateFound:
        add     days, days, 1
        call    putWhole, writer, year, 0
        call    putPair, writer, '-', month
        call    putPair, writer, '-', days
        call    putPair, writer, 'T', hours
        call    putPair, writer, ':', minutes
        call    putPair, writer, ':', seconds
        call    putByte, writer, 'Z'
        return
endRoutine

        .section .rodata
monthLengths:
        .byte   31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31
