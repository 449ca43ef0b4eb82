// Checking the command line.
// In TypeScript: readOptions in games/bomber/options.ts.

.include "bomber.inc"
.global readOptions

.equ SHORTEST_SIDE, 10
.equ MOST_TILES, 25000000
.equ LONGEST_NAME, 32

// isWhiteSpace(code)
// Result: whether the character is a space of any script.
routine isWhiteSpace, "code", "entry"
        address entry, whiteSpace
.LnextSpace:
        ldrh    w0, [entry], 2
        cbz     x0, .LspaceDecided
        branchIf x0, ne, code, .LnextSpace
.LspaceDecided:
        return
endRoutine

// checkName(name): ends the program unless the name is allowed.
routine checkName, "name", "rest code length visible"
        mov     rest, name
        mov     length, 0
        mov     visible, 0
.LnextCharacter:
        call    decodeCharacter, rest
        mov     code, x0
        mov     rest, x1
        cbz     code, .LendOfName
        tbnz    code, 63, .LbadName
        call    isControl, code
        cbnz    x0, .LbadName
        add     length, length, 1
        call    isWhiteSpace, code
        cbnz    x0, .LnextCharacter
        add     visible, visible, 1
        b       .LnextCharacter
.LendOfName:
        cbz     visible, .LbadName
        branchIf length, hi, LONGEST_NAME, .LbadName
        return
.LbadName:
        reject  name, "NAME must be 1 to 32 characters, not all blank, none a control, not "
endRoutine

// wholeArgument(text, least, message): ends the program with the message if the text will not do.
// Result: its number.
routine wholeArgument, "text least message"
        call    parseWhole, text
        branchIf x0, lo, least, .LtooSmall
        return
.LtooSmall:
        call    refuse, text, message
endRoutine

// seedArgument(text): ends the program if the text is no seed.
// Result: the seed.
routine seedArgument, "text", "digits"
        call    parseWhole, text
        cbz     x1, .LbadSeed
        branchIf x0, ne, -1, .LgoodSeed
        sub     digits, text, 1         // Any larger number also parses as 2^64 - 1.
.LskipZero:
        ldrb    byteW, [digits, 1]!
        branchIf byte, eq, '0', .LskipZero
        branchIfText digits, .LlargestSeed, "18446744073709551615"
.LbadSeed:
        reject  text, "--seed must be a whole number from 0 to 18446744073709551615, not "
.LlargestSeed:
        mov     x0, -1
.LgoodSeed:
        return
endRoutine

// modeArgument(text): ends the program if the text is no mode.
// Result: the mode.
routine modeArgument, "text"
        loadText x1, ""
        call    joinTexts, text         // A copy, so that an error can quote the text as typed.
        call    findMode
        branchIf x0, eq, MODE_COUNT, .LbadMode
        return
.LbadMode:
        reject  text, "--mode must be classic or packs, not "
endRoutine

// readPlayer(options, words): checks NAME, N and M.
routine readPlayer, "options words", "rows cols"
        ldr     temp, [words, WORDS_COUNT]
        branchIf temp, eq, 3, .LallThere
        reject  0, "give a NAME, N rows and M columns; try: deno task bomber:armv8 alice 10 10"
.LallThere:
        ldr     x0, [words, WORDS_NAME]
        str     x0, [options, OPTIONS_NAME]
        call    checkName
        ldr     x0, [words, WORDS_ROWS]
        loadText x2, "N, the rows, must be a whole number of at least 10, not "
        call    wholeArgument, x0, SHORTEST_SIDE
        mov     rows, x0
        ldr     x0, [words, WORDS_COLS]
        loadText x2, "M, the columns, must be a whole number of at least 10, not "
        call    wholeArgument, x0, SHORTEST_SIDE
        mov     cols, x0
        stp     rows, cols, [options, OPTIONS_ROWS]

        ldr     temp, =MOST_TILES       // Dividing cannot overflow, as multiplying could.
        udiv    temp, temp, rows
        branchIf cols, hi, temp, .LtooLarge
        return
.LtooLarge:
        ldr     x0, [words, WORDS_ROWS]
        loadText x1, "x"
        call    joinTexts
        ldr     x1, [words, WORDS_COLS]
        call    joinTexts
        reject  x0, "the board may have 25,000,000 tiles at most, not "
endRoutine

// readOptions(argv, host): for --help or a wrong argument, it ends the program.
// Result: new Options.
routine readOptions, "argv host", "options words"
        add     argv, argv, 8           // Past the program's own name.
        ldr     x1, [host, HOST_OUT]
        call    answerHelp, argv
        call    sortWords, argv, host
        mov     words, x0
        call    allocate, OPTIONS_BYTES
        mov     options, x0
        ldr     temp, [words, WORDS_LOG]
        str     temp, [options, OPTIONS_LOG]

        ldr     x0, [words, WORDS_MODE]
        cbz     x0, .Lseed
        call    modeArgument
        str     x0, [options, OPTIONS_MODE]
.Lseed:
        ldr     x0, [words, WORDS_SEED]
        cbz     x0, .Ltop
        call    seedArgument
        str     x0, [options, OPTIONS_SEED]
        setField options, OPTIONS_HAS_SEED, TRUE
.Ltop:
        ldr     x0, [words, WORDS_TOP]
        cbz     x0, .Lplayer
        loadText x2, "--top must be a whole number of at least 1, not "
        call    wholeArgument, x0, 1
        str     x0, [options, OPTIONS_TOP]
        ldr     temp, [words, WORDS_COUNT]
        cbz     temp, .LnoGame
.Lplayer:
        call    readPlayer, options, words
        ldr     temp, [options, OPTIONS_MODE]
        branchIf temp, ne, MODE_HUNT, .Lread
        reject  0, "hunts are not played in assembly; try: deno task bomber alice 16 16 --mode hunt"
.LnoGame:
        ldr     temp, [options, OPTIONS_HAS_SEED]
        cbz     temp, .Lread
        call    beginWarning, host
        print   x0, "Warning: --seed has no effect without a game"
        ldr     x0, [host, HOST_ERR]
        call    endWarning
.Lread:
        return  options
endRoutine

        .section .rodata
        .balign 2
whiteSpace:
        .hword  0x20, 0xa0, 0x1680, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006, 0x2007
        .hword  0x2008, 0x2009, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff, 0
