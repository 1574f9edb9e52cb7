"""Blaster: square waves and noise, over a driving loop in E minor."""

from synth import SAW, SINE, SQUARE, TRIANGLE, Signal, echo, hat, kick, loop, mix, noise, run, snare
from synth import tone, voice


def blast(seconds: float, pitch: float) -> Signal:
    return mix((0, 1, noise(seconds, 30 * pitch, pitch)), (0, 1.2, tone(SINE, pitch, seconds, end=35)))


def sounds() -> dict[str, tuple[float, Signal]]:
    lead = """E5 - . B4 . . E5 . G5 - . F#5 . E5 . . | E5 - . C5 . . E5 . A5 - . G5 . E5 . .
              D5 - . A4 . . D5 . F#5 - . G5 . A5 . . | B5 - - . F#5 - - . D#5 - . F#5 . B4 . .
              . . . . E4 . G4 . B4 - - . . . . . | . . . . E4 . G4 . C5 - - . . . . .
              . . . . F#4 . A4 . D5 - - . . . . . | D#5 . D#5 . B4 . B4 . F#4 . F#4 . B4 . D#5 ."""
    bass = " ".join(f"{n}2 . {n}2 {n}3 " * 4 for n in "ECDB")
    battle = loop(0.11, 128, (voice(SQUARE, 2.5), 0.2, lead), (voice(SAW, 2), 0.42, bass),
                  (kick, 0.7, "x . . ."), (snare, 0.2, ". . . . x . . ."), (hat, 0.16, ". . x ."))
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
        "buy": (0.45, run(TRIANGLE, "E5 G#5 B5 E6", 0.05, 0.25)),
        "battle": (0.6, echo(battle, 0.33, 0.15)),
    }
