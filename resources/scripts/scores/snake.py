"""Snake: the beeper of a pocket game, and a tiptoeing tune in A minor."""

from synth import SQUARE, TRIANGLE, Signal, hat, kick, loop, mix, noise, run, tone, voice


def sounds() -> dict[str, tuple[float, Signal]]:
    tune = """A4 . . C5 . . E5 . | D5 . C5 . A4 . . . | F4 . . A4 . . C5 . | B4 . G4 . E4 . . .
              A4 . . C5 . . E5 . | G5 . E5 . D5 . C5 . | D5 . . F5 . . D5 . | E5 - . B4 . G#4 . ."""
    bass = """A2 . E3 . A2 . E3 . | A2 . E3 . A2 . G2 . | F2 . C3 . F2 . C3 . | E2 . B2 . E2 . G2 .
              A2 . E3 . A2 . E3 . | C3 . G3 . C3 . G3 . | D3 . A2 . D3 . A2 . | E2 . B2 . E3 . B2 ."""
    return {
        "turn": (0.16, tone(SQUARE, 330, 0.025)),
        "eat": (0.5, run(SQUARE, "E5 A5", 0.045, 0.07, decay=1.5)),
        "bonus": (0.35, mix((0.12, 1, run(SQUARE, "E6 B5 E6 B5", 0.06, 0.05)))),
        "feast": (0.55, run(SQUARE, "A5 C#6 E6 A6", 0.055, 0.12, decay=2)),
        "portal": (0.4, tone(TRIANGLE, 300, 0.2, end=1600, decay=1, vibrato=0.1)),
        "crash": (0.7, mix((0, 1, tone(SQUARE, 260, 0.45, end=50, decay=2)),
                           (0, 0.6, noise(0.25, 4000, 300)))),
        "music": (0.45, loop(
            0.2, 64,
            (voice(SQUARE, 4), 0.22, tune),
            (voice(TRIANGLE, 2), 0.6, bass),
            (kick, 0.4, "x . . . x . . ."),
            (hat, 0.12, ". . x . . . x ."),
        )),
    }
