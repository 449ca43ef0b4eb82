// Bomber for Linux on AArch64, with no C library. Read macros.inc first, and then bomber.inc for the
// structures. rules/ neither reads nor prints, lines/ is the dialogue, scores/ is the log, and lib/
// is what a C library would give. There are no global variables: structures go by reference.
//
// To a pipe it prints the TypeScript game's bytes, with these exceptions:
// - Invalid UTF-8 may echo as another number of U+FFFD, and is refused in a name.
// - A log line nested over 1,000 deep is damaged, and a third decimal may round the other way.
// - It saves a score before it prints the last board, and some errors are worded differently.
//
// In TypeScript: main in games/bomber.ts.

.include "bomber.inc"
.global _start

// The kernel starts here, with the argument count, the arguments, a null and the environment at sp.
        .text
_start:
        ldr     temp, [sp]
        add     x0, sp, 8
        add     x1, x0, temp, lsl 3
        add     x1, x1, 8
        call    main
        syscall SYS_EXIT_GROUP

// main(argv, environment): plays a game, or shows the top scores.
// Result: the exit status.
routine main, "argv environment", "host options out status"
        call    handleSignals
        call    openHost, environment
        mov     host, x0
        ldr     out, [host, HOST_OUT]
        call    readOptions, argv, host
        mov     options, x0
        ldr     x1, [options, OPTIONS_LOG]
        call    locateLog, host

        mov     status, STATUS_OK
        ldr     x0, [options, OPTIONS_TOP]
        cbz     x0, .Lplay
        ldr     x1, [options, OPTIONS_MODE]
        call    displayTopScores, x0, x1, host
        mov     status, x0
        ldr     temp, [options, OPTIONS_NAME]
        cbnz    status, .Ldone
        cbnz    temp, .LthenPlay
        ldr     x1, [options, OPTIONS_LOG]
        call    warnIfMistyped, host
        b       .Ldone
.LthenPlay:
        print   out, "\n"
.Lplay:
        call    playGame, options, host
        mov     status, x0
.Ldone:
        call    flush, out
        return  status
endRoutine

// playGame(options, host): deals a board and plays it to the end.
// Result: the exit status.
routine playGame, "options host", "seed mode board game turn out", GENERATOR_BYTES
        ldr     out, [host, HOST_OUT]
        ldr     mode, [options, OPTIONS_MODE]
        call    settleSeed, options, host
        mov     seed, x0
        call    seedGenerator, sp, seed
        ldp     x0, x1, [options, OPTIONS_ROWS]
        call    createBoard
        mov     board, x0
        call    initializeGame, board, mode, sp
        ldr     x1, [options, OPTIONS_NAME]
        call    startGame, board, x1, seed, mode
        mov     game, x0

        call    displayGame, board, host, SHOW_VALUES
        call    displayRatios, board, out
        call    displayIntroduction, mode, out
        call    displayState, game, host
        call    allocate, TURN_BYTES
        mov     turn, x0
        call    playTurns, game, turn, host
        call    exitGame, game, turn, host
        return
endRoutine

// settleSeed(options, host)
// Result: the seed that was asked for, or else a fresh one, which is named on stderr.
routine settleSeed, "options host", "seed err"
        ldp     temp, seed, [options, OPTIONS_HAS_SEED]
        cbnz    temp, .Lsettled
        call    freshSeed
        mov     seed, x0
        call    beginWarning, host
        mov     err, x0
        print   err, "To play this game again, add --seed "
        call    putWhole, err, seed, 0
        call    endWarning, err
.Lsettled:
        return  seed
endRoutine
