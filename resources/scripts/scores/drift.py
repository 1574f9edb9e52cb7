"""Drift: thin beeps and deep rumbles."""

from synth import SINE, SQUARE, TRIANGLE, Signal, mix, noise, run, tone


def sounds() -> dict[str, tuple[float, Signal]]:
    return {
        "fire": (0.22, tone(TRIANGLE, 1500, 0.13, end=380)),
        "zap": (0.25, tone(SQUARE, 500, 0.16, end=1000)),
        "thrust": (0.4, noise(1.9, 170, 150, decay=0.5, attack=0.04)),
        "burst": (0.55, noise(0.5, 1300, 90)),
        "crash": (0.85, mix((0, 1, noise(1.2, 2600, 60)), (0, 0.8, tone(SINE, 140, 0.7, end=30)))),
        "jump": (0.25, tone(SINE, 200, 0.3, end=2400, decay=2, vibrato=0.1)),
        "collect": (0.4, run(TRIANGLE, "A4 E5 A5", 0.06, 0.25)),
        "wave": (0.35, run(SINE, "E4 A4", 0.2, 0.6)),
        "bump": (0.4, mix((0, 1, tone(SINE, 190, 0.14, end=90)), (0, 0.4, noise(0.06, 1800, 400)))),
        "clink": (0.25, mix((0, 1, tone(SINE, 2350, 0.14, decay=7)), (0, 0.6, tone(SINE, 3420, 0.09)))),
        "boom": (0.75, mix((0, 1, noise(0.8, 1700, 70)), (0, 1, tone(SINE, 110, 0.5, end=36)))),
        "crystal": (0.3, run(SINE, "E6 B6", 0.04, 0.22)),
        "whoosh": (0.35, noise(0.4, 500, 4200, decay=3, attack=0.12)),
        "combo": (0.25, run(TRIANGLE, "C#5 G#5", 0.05, 0.16)),
        "warning": (0.3, run(SQUARE, "A4 D#5 A4 D#5", 0.11, 0.1)),
        "hook": (0.45, mix((0, 1, tone(SQUARE, 150, 0.07)), (0.07, 1, tone(TRIANGLE, 440, 0.2, end=660)))),
        "gate": (0.4, run(SINE, "G#4 C#5 E5 G#5", 0.045, 0.4)),
        "roar": (0.7, mix((0, 1, tone(SQUARE, 85, 1.2, end=48, vibrato=0.12)),
                          (0, 0.7, noise(1.2, 700, 90)))),
        "saucer": (0.3, tone(SQUARE, 620, 1.1, decay=2, attack=0.1, vibrato=0.2)),
    }
