// Sorting the command line into flags and other words, and answering --help.
// In TypeScript: readArgs in lib/core/args.ts.

.include "bomber.inc"
.global answerHelp, sortWords

// If `word` is this flag, stores its value in a field of the Words, and goes on to the next word.
.macro tryFlag field, flag:vararg
        loadText x2, \flag
        call    flagValue, word, argv
        cbz     x0, .LotherFlag\@
        mov     argv, x1
        ldr     other, [words, \field]
        str     x0, [words, \field]
        cbnz    other, .LnextWord
        loadText x0, \flag
        call    warnOfRepeats, x0, argv, host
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

// warnOfRepeats(flag, rest, host): for a flag that has just been read, and may be among the rest.
routine warnOfRepeats, "flag rest host", "word times err"
        mov     times, 1
.LnextOther:
        ldr     word, [rest], 8
        cbz     word, .Lcounted
        branchIfText word, .Lcounted, "--"
        call    afterPrefix, word, flag
        cbz     x0, .LnextOther
        ldrb    byteW, [x0]
        cbz     byte, .Lrepeat
        branchIf byte, ne, '=', .LnextOther
.Lrepeat:
        add     times, times, 1
        b       .LnextOther
.Lcounted:
        branchIf times, eq, 1, .Lwarned
        call    beginWarning, host
        mov     err, x0
        print   err, "Warning: "
        call    putText, err, flag
        print   err, " is given "
        call    putWhole, err, times, 0
        print   err, " times; only the last counts."
        call    endWarning, err
.Lwarned:
        return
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

// sortWords(argv, host)
// Result: new Words.
routine sortWords, "argv host", "words word flagsEnded"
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
        tryFlag WORDS_MODE, "--mode"
        tryFlag WORDS_SEED, "--seed"
        tryFlag WORDS_LOG, "--log"
        tryFlag WORDS_TOP, "--top"
        reject  word, "the flags are --mode, --seed, --log, --top and --help, not "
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

        .section .rodata
help:
        .ascii  "Bomb a covered board of N rows and M columns, each at least 10, "
        .ascii  "to find the exit.\n\n"
        .ascii  "Usage: deno task bomber:armv8 NAME N M [FLAGS]\n"
        .ascii  "       deno task bomber:armv8 --top K [--mode MODE] [--log FILE]\n\n"
        .ascii  "  --mode MODE  classic; packs: with surprises\n"
        .ascii  "  --seed S     repeat a game: 0 to 2^64 - 1\n"
        .ascii  "  --log FILE   keep the scores in this file\n"
        .ascii  "  --top K      show the best K scores first\n"
        .ascii  "  --help       show this help\n\n"
        .asciz  "Example: deno task bomber:armv8 alice 10 10\n"
