"""Drift: thin beeps and deep rumbles, over a slow pulse in empty space."""

from synth import SINE, SQUARE, TRIANGLE, Signal, echo, loop, mix, noise, run, tone, voice


def sounds() -> dict[str, tuple[float, Signal]]:
    chords = "A3+E4 - - - - - - - | G3+D4 - - - - - - - | F3+C4 - - - - - - - | E3+B3 - - - - - - -"
    music = loop(0.4, 32, (voice(TRIANGLE, 5), 0.7, "A1 . A2 . G1 . G2 . | A1 . A2 . C2 . B1 ."),
                 (voice(SINE, 1.5, attack=0.8), 0.13, chords),
                 (voice(SINE, 7, ring=0.8), 0.15, ". . . E5 . . B5 . . . . . . A5 . ."))
    return {
        "fire": (0.22, tone(TRIANGLE, 1500, 0.13, end=380)),
        "zap": (0.25, tone(SQUARE, 500, 0.16, end=1000)),
        "thrust": (0.4, noise(1.9, 170, 150, decay=0.5, attack=0.04)),
        "burst": (0.55, noise(0.5, 1300, 90)),
        "crash": (0.85, mix((0, 1, noise(1.2, 2600, 60)), (0, 0.8, tone(SINE, 140, 0.7, end=30)))),
        "jump": (0.25, tone(SINE, 200, 0.3, end=2400, decay=2, vibrato=0.1)),
        "collect": (0.4, run(TRIANGLE, "A4 E5 A5", 0.06, 0.25)),
        "wave": (0.35, run(SINE, "E4 A4", 0.2, 0.6)),
        "saucer": (0.3, tone(SQUARE, 620, 1.1, decay=2, attack=0.1, vibrato=0.2)),
        "music": (0.5, echo(music, 0.6, 0.35)),
    }
