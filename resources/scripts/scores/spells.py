"""Spells: chimes and sighs."""

from synth import BELL, SAW, SINE, Signal, mix, noise, run, tone


def sounds() -> dict[str, tuple[float, Signal]]:
    return {
        "hit": (0.5, mix((0, 1, run(BELL, "C5 G5 C6", 0.035, 0.35)), (0, 0.15, noise(0.15, 2000, 9000)))),
        "miss": (0.4, mix((0, 1, tone(SAW, 190, 0.14, end=170)), (0.13, 1, tone(SAW, 140, 0.25, end=105)))),
        "fizzle": (0.25, noise(0.3, 5000, 300, decay=3)),
        "banish": (0.35, tone(SINE, 500, 0.4, end=1400, decay=3, attack=0.04, vibrato=0.06)),
        "hurt": (0.7, mix((0, 1, tone(SAW, 220, 0.4, end=80, vibrato=0.08)),
                          (0, 0.5, noise(0.15, 1500, 200)))),
        "lightning": (0.85, mix((0, 1, noise(0.12, 9000, 3000)), (0.06, 1.2, noise(1.1, 1200, 70, decay=4)))),
        "heal": (0.5, run(SINE, "C5 E5 G5 C6 E6", 0.06, 0.4)),
        "clang": (0.5, mix((0, 1, tone(BELL, 620, 0.3)), (0, 0.7, tone(BELL, 905, 0.22)),
                           (0, 0.5, noise(0.05, 9000, 4000)))),
        "close": (0.35, run(BELL, "G6 D7", 0.05, 0.25)),
        "half": (0.35, tone(BELL, 523, 0.2, end=660)),
        "hex": (0.4, run(SINE, "A5 F5 G#5 E5 G5 D#5", 0.055, 0.18)),
        "growl": (0.55, mix((0, 1, tone(SAW, 70, 0.55, end=130, decay=2, attack=0.05, vibrato=0.15)),
                            (0, 0.3, noise(0.5, 500, 900, decay=2, attack=0.05)))),
        "burst": (0.75, mix((0, 1, noise(0.6, 3000, 90, decay=4)), (0, 0.8, tone(SINE, 140, 0.35, end=45)))),
        "fall": (0.8, mix((0, 1, noise(1.2, 2500, 60, decay=3)),
                          (0, 0.6, tone(SAW, 300, 1.0, end=40, decay=2)),
                          (0.6, 0.5, run(BELL, "C5 E5 G5 C6", 0.09, 0.5)))),
        "boss": (0.6, run(SAW, "C3 B2 F#2", 0.25, 0.7, decay=3)),
    }
