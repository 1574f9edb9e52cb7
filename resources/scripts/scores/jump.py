"""Jump: wood and bells."""

import math

from synth import BELL, RATE, SINE, TRIANGLE, Signal, mix, noise, run, tone


def press() -> Signal:
    """Rises for the three seconds of the longest charge, pulsing so that it can be counted."""
    rising = tone(TRIANGLE, 262, 3.2, end=1175, decay=0.4)
    return [v * (0.7 + 0.3 * math.cos(math.tau * 8 * i / RATE)) for i, v in enumerate(rising)]


def sounds() -> dict[str, tuple[float, Signal]]:
    bubbles = [(0.11 * i, 1.0, tone(SINE, 380 + 130 * (i * 3 % 5), 0.09, end=1300)) for i in range(7)]
    clicks = [(0.07 * i, 0.6, noise(0.025, 5000, 1500)) for i in range(6)]
    return {
        "press": (0.35, press()),
        "jump": (0.6, mix((0, 1, tone(SINE, 240, 0.2, end=880, decay=3)),
                          (0, 0.2, noise(0.25, 900, 4000, 3, 0.05)))),
        "land": (0.6, mix((0, 1, tone(SINE, 230, 0.11, end=110)), (0, 0.3, noise(0.03, 2500, 600)))),
        "centre": (0.55, tone(BELL, 523.25, 0.6)),
        "fall": (0.6, mix((0, 0.6, tone(TRIANGLE, 660, 0.45, end=150, decay=1)),
                          (0.42, 1, tone(SINE, 120, 0.2, end=50)))),
        "spring": (0.6, tone(TRIANGLE, 130, 0.45, end=1040, decay=3, vibrato=0.25)),
        "turn": (0.45, run(SINE, "G5 D6", 0.05, 0.09)),
        "slide": (0.45, mix((0, 1, noise(0.38, 7000, 2500, 2, 0.03)),
                            (0, 0.4, tone(SINE, 1760, 0.38, end=1320, decay=2)))),
        "gem": (0.5, run(BELL, "E6 G6 C7 E7", 0.05, 0.35)),
        "crack": (0.5, mix(*((at, 1 - at, noise(0.04, 3800, 900)) for at in (0, 0.09, 0.14, 0.3)))),
        "crumble": (0.55, mix((0, 1, noise(0.55, 1100, 140, 3)), (0, 0.7, tone(SINE, 90, 0.4, end=45)))),
        "world": (0.5, run(BELL, "C5 G5 C6 E6 G6", 0.09, 0.55)),
        "goal": (0.6, mix((0, 0.7, noise(0.12, 6000, 900)),
                          (0, 1, run(TRIANGLE, "C5 E5 G5 C6 G5 C6", 0.11, 0.25)),
                          (0.7, 0.5, noise(0.12, 6000, 900)),
                          (0.7, 0.8, run(BELL, "C6 E6 G6 C7", 0.03, 0.8)))),
        "net": (0.5, mix((0, 1, tone(TRIANGLE, 330, 0.25, end=196, vibrato=0.1)),
                         (0.05, 0.5, noise(0.2, 5000, 2000, 3)))),
        "surge": (0.6, mix((0, 1, noise(0.9, 150, 700, 2, 0.2)), (0, 0.7, tone(TRIANGLE, 98, 0.9, decay=2)))),
        "alarm": (0.5, run(TRIANGLE, "A5 A5", 0.11, 0.08)),
        "pond": (0.55, mix((0, 0.5, noise(0.35, 3500, 700)), *bubbles)),
        "cube": (0.55, mix(*clicks, (0.45, 0.8, run(BELL, "G5 C6", 0.09, 0.5)))),
        "pot": (0.55, run(BELL, "C5 D5 E5 G5 A5 C6 E6", 0.13, 0.6)),
        "player": (0.6, mix((0, 1, run(TRIANGLE, "E5 G5 C6 G5 A5 G5 E5 D5 C5", 0.18, 0.35)),
                            (0, 0.8, run(SINE, "C3 G3 F3 G3 C3", 0.36, 0.4)))),
    }
