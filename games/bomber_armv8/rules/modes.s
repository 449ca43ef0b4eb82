// The names of the modes. The port plays two of them, and lists the scores of all three.
// In TypeScript: MODES in games/bomber/rules/modes.ts.

.include "bomber.inc"
.global modeName, findMode

// modeName(mode)
// Result: its name, as --mode and the log have it.
routine modeName, "mode"
        loadText x0, "hunt"
        branchIf mode, eq, MODE_HUNT, .Lnamed
        loadText x0, "packs"
        branchIf mode, eq, MODE_PACKS, .Lnamed
        loadText x0, "classic"
.Lnamed:
        return
endRoutine

// findMode(text): puts the text in lower case.
// Result: the mode of that name, or MODE_COUNT if there is none.
routine findMode, "text", "mode"
        call    lowerAscii, text
        mov     mode, 0
.LnextMode:
        call    modeName, mode
        call    sameText, x0, text
        cbnz    x0, .Lfound
        add     mode, mode, 1
        branchIf mode, lo, MODE_COUNT, .LnextMode
.Lfound:
        return  mode
endRoutine
