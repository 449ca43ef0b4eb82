// The command line.

.include "bomber.inc"
.global readOptions

.equ SHORTEST_SIDE, 10
.equ MOST_TILES, 25000000
.equ LONGEST_NAME, 32

structure                               // Words: the command line, sorted but not yet checked.
        field   WORDS_SEED
        field   WORDS_LOG
        field   WORDS_TOP
        field   WORDS_COUNT             // Of positional arguments.
        field   WORDS_NAME
        field   WORDS_ROWS
        field   WORDS_COLS
endStructure WORDS_BYTES

// Ends the program with a message and, unless it is 0, the value that was wrong.
.macro reject value, message:vararg
        loadText x1, \message
        call    refuse, \value
.endm

// If `word` is this flag, stores its value in a field of the Words, and goes on to the next word.
.macro tryFlag field, flag:vararg
        loadText x2, \flag
        call    flagValue, word, argv
        cbz     x0, .LotherFlag\@
        str     x0, [words, \field]
        mov     argv, x1
        b       .LnextWord
.LotherFlag\@:
.endm

// flagValue(word, rest, flag): reads "--flag=value", or "--flag" and the first of the rest.
// Result: x0 is the value, or 0 if the word is another flag; x1 is the arguments that remain.
routine flagValue, "word rest flag", "value"
        call    afterPrefix, word, flag
        cbz     x0, .LnotThisFlag
        ldrb    byteW, [x0]
        add     value, x0, 1
        branchIf byte, eq, '=', .LcheckValue
        cbnz    byte, .LnotThisFlag
        ldr     value, [rest], 8
        cbz     value, .LnoValue
        loadText x1, "--"
        call    afterPrefix, value
        cbnz    x0, .LnoValue
.LcheckValue:
        branchIfText value, .LnoValue, ""
        return  value, rest
.LnoValue:
        reject  flag, "a value must follow "
.LnotThisFlag:
        return  0
endRoutine

// looksLikeFlag(word)
// Result: whether it starts with a dash, and is neither a dash alone nor a number such as -5.
routine looksLikeFlag, "word"
        ldrb    byteW, [word]
        branchIf byte, ne, '-', .Lplain
        ldrb    byteW, [word, 1]
        cbz     byte, .Lplain
        branchIf byte, eq, '.', .Lplain
        sub     byte, byte, '0'
        branchIf byte, ls, 9, .Lplain
        return  TRUE
.Lplain:
        return  FALSE
endRoutine

// answerHelp(argv, out): if --help is among the flags, prints the help and ends the program.
routine answerHelp, "argv out", "word"
.LnextCandidate:
        ldr     word, [argv], 8
        cbz     word, .LnoHelp
        branchIfText word, .LnoHelp, "--"
        branchIfText word, .Lhelp, "--help"
        branchIfText word, .Lhelp, "-h"
        b       .LnextCandidate
.Lhelp:
        address x1, help
        call    putText, out
        call    flush, out
        syscall SYS_EXIT_GROUP, STATUS_OK
.LnoHelp:
        return
endRoutine

// sortWords(argv)
// Result: new Words.
routine sortWords, "argv", "words word flagsEnded"
        call    allocate, WORDS_BYTES
        mov     words, x0
        mov     flagsEnded, FALSE
.LnextWord:
        ldr     word, [argv], 8
        cbz     word, .Lsorted
        cbnz    flagsEnded, .Lpositional
        call    looksLikeFlag, word
        cbz     x0, .Lpositional
        branchIfText word, .LendOfFlags, "--"
        tryFlag WORDS_SEED, "--seed"
        tryFlag WORDS_LOG, "--log"
        tryFlag WORDS_TOP, "--top"
        reject  word, "the flags are --seed, --log, --top and --help, not "
.LendOfFlags:
        mov     flagsEnded, TRUE
        b       .LnextWord
.Lpositional:
        addTo   words, WORDS_COUNT, 1
        branchIf temp, hi, 3, .LtooMany
        add     other, words, WORDS_NAME - 8
        str     word, [other, temp, lsl 3]
        b       .LnextWord
.LtooMany:
        reject  word, "only NAME N M go here (quote a name with spaces), not "
.Lsorted:
        return  words
endRoutine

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
        call    sortWords, argv
        mov     words, x0
        call    allocate, OPTIONS_BYTES
        mov     options, x0
        ldr     temp, [words, WORDS_LOG]
        str     temp, [options, OPTIONS_LOG]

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
        cbz     temp, .Lread
.Lplayer:
        call    readPlayer, options, words
.Lread:
        return  options
endRoutine

        .section .rodata
        .balign 2
whiteSpace:
        .hword  0x20, 0xa0, 0x1680, 0x2000, 0x2001, 0x2002, 0x2003, 0x2004, 0x2005, 0x2006, 0x2007
        .hword  0x2008, 0x2009, 0x200a, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff, 0
help:
        .ascii  "Bomb a covered board of N rows and M columns, each at least 10, "
        .ascii  "to find the exit.\n\n"
        .ascii  "Usage: deno task bomber:armv8 NAME N M [FLAGS]\n"
        .ascii  "       deno task bomber:armv8 --top K [--log FILE]\n\n"
        .ascii  "  --seed S    repeat a game: 0 to 2^64 - 1\n"
        .ascii  "  --log FILE  keep the scores in this file\n"
        .ascii  "  --top K     show the best K scores first\n"
        .ascii  "  --help      show this help\n\n"
        .asciz  "Example: deno task bomber:armv8 alice 10 10\n"
