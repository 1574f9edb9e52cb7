"""Menus: soft clicks, and an unhurried tune in F."""

from synth import BELL, SINE, TRIANGLE, Signal, echo, hat, loop, mix, noise, run, tone, voice


def sounds() -> dict[str, tuple[float, Signal]]:
    tune = """A4 . C5 . F5 - E5 C5 | D5 - - . A4 . . . | Bb4 . D5 . F5 - G5 F5 | E5 - - . C5 . . .
              A4 . C5 . F5 - A5 G5 | F5 - - . D5 . . . | D5 . F5 D5 C5 - Bb4 G4 | C5 - - - . . . ."""
    chords = """F3+A3+C4 - - - - - - - | D3+F3+A3 - - - - - - -
                D3+F3+Bb3 - - - - - - - | E3+G3+C4 - - - - - - -"""
    bass = "F2 - . F2 . . C3 . | D2 - . D2 . . A2 . | Bb2 - . Bb2 . . F2 . | C3 - . C3 . . G2 ."
    music = loop(
        0.3, 64,
        (voice(BELL, 5, ring=0.4), 0.5, tune),
        (voice(TRIANGLE, 1.5, attack=0.25), 0.16, chords),
        (voice(TRIANGLE, 2.5), 0.55, bass),
        (hat, 0.1, ". . x . . . x x"),
    )
    return {
        "click": (0.4, mix((0, 1, tone(SINE, 720, 0.05, end=520)), (0, 0.2, noise(0.01, 5e3, 2e3)))),
        "count": (0.45, tone(BELL, 660, 0.16)),
        "over": (0.45, run(TRIANGLE, "G4 E4 C4", 0.13, 0.4)),
        "record": (0.7, mix((0, 1, run(BELL, "C5 E5 G5 C6 G5", 0.09, 0.25)),
                            (0.47, 0.7, run(BELL, "C5 G5 C6 E6", 0.01, 0.9)))),
        "music": (0.55, echo(music, 0.45, 0.25)),
    }
