"""Snake: the beeper of a pocket game."""

from synth import SQUARE, TRIANGLE, Signal, mix, noise, run, tone


def sounds() -> dict[str, tuple[float, Signal]]:
    return {
        "turn": (0.16, tone(SQUARE, 330, 0.025)),
        "eat": (0.5, run(SQUARE, "E5 A5", 0.045, 0.07, decay=1.5)),
        "bonus": (0.35, mix((0.12, 1, run(SQUARE, "E6 B5 E6 B5", 0.06, 0.05)))),
        "feast": (0.55, run(SQUARE, "A5 C#6 E6 A6", 0.055, 0.12, decay=2)),
        "act": (0.4, run(TRIANGLE, "E5 E5 B5 E6", 0.08, 0.16)),
        "rumble": (0.7, mix((0, 1, noise(1.2, 1800, 90, decay=3)),
                            (0.1, 0.7, run(SQUARE, "A4 D#4 A4 D#4", 0.22, 0.24, decay=1)))),
        "cheer": (0.55, run(SQUARE, "A4 C#5 E5 A5 C#6 E6 A6", 0.05, 0.25, decay=2)),
        "portal": (0.4, tone(TRIANGLE, 300, 0.2, end=1600, decay=1, vibrato=0.1)),
        "poison": (0.45, tone(TRIANGLE, 520, 0.4, end=140, decay=1.5, vibrato=0.15)),
        "key": (0.45, run(TRIANGLE, "B5 E6 G#6 B6", 0.04, 0.14)),
        "thud": (0.5, mix((0, 1, tone(TRIANGLE, 140, 0.16, end=55)), (0, 0.4, noise(0.1, 900, 200)))),
        "push": (0.25, noise(0.09, 700, 350, decay=2)),
        "smash": (0.5, mix((0, 1, noise(0.2, 3500, 500)), (0, 0.5, tone(SQUARE, 180, 0.08, end=90)))),
        "crumble": (0.12, noise(0.08, 1500, 400)),
        "stolen": (0.3, run(SQUARE, "D#4 A3", 0.06, 0.08, decay=2)),
        "bump": (0.6, mix((0, 1, tone(SQUARE, 220, 0.18, end=90)), (0, 0.5, noise(0.1, 3000, 400)))),
        "crash": (0.7, mix((0, 1, tone(SQUARE, 260, 0.45, end=50, decay=2)),
                           (0, 0.6, noise(0.25, 4000, 300)))),
    }
