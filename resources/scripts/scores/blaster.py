"""Blaster: square waves and noise."""

from synth import SAW, SINE, SQUARE, TRIANGLE, Signal, mix, noise, run, tone


def blast(seconds: float, pitch: float) -> Signal:
    return mix((0, 1, noise(seconds, 30 * pitch, pitch)), (0, 1.2, tone(SINE, pitch, seconds, end=35)))


def sounds() -> dict[str, tuple[float, Signal]]:
    return {
        "fire": (0.11, tone(SQUARE, 1100, 0.06, end=420)),
        "appear": (0.2, tone(TRIANGLE, 220, 0.12, end=880, decay=1)),
        "hit": (0.18, noise(0.035, 6000, 2000)),
        "block": (0.22, tone(TRIANGLE, 2100, 0.07)),
        "kill": (0.42, blast(0.2, 190)),
        "boom": (0.85, blast(1.1, 110)),
        "gem": (0.2, tone(SINE, 988, 0.09)),
        "coin": (0.26, run(SQUARE, "G5 D6", 0.05, 0.1)),
        "hurt": (0.8, mix((0, 1, blast(0.6, 130)), (0, 0.8, tone(SAW, 700, 0.5, end=70, decay=2)))),
        "bomb": (0.9, mix((0, 0.5, tone(SAW, 90, 0.15, end=900, decay=0)), (0.1, 1, blast(1.2, 90)))),
        "wave": (0.35, run(SQUARE, "E4 B4 E5", 0.07, 0.14)),
        "alarm": (0.4, run(SAW, "A4 D#4 A4 D#4", 0.11, 0.14)),
        "wind": (0.16, tone(SAW, 300, 0.35, end=1200, decay=0)),
        "strike": (0.5, blast(0.4, 140)),
        "arm": (0.4, run(SQUARE, "C5 G5 C6 G6", 0.04, 0.12)),
        "gate": (0.65, mix((0, 0.6, tone(TRIANGLE, 1400, 0.3, end=200)), (0.02, 1, blast(0.55, 150)))),
        "core": (0.42, run(SINE, "B5 E6 B6", 0.06, 0.3)),
        "tick": (0.3, tone(SQUARE, 1320, 0.07)),
        "buy": (0.45, run(TRIANGLE, "E5 G#5 B5 E6", 0.05, 0.25)),
    }
