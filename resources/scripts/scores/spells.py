"""Spells: chimes and sighs, over a waltz in C minor."""

from synth import BELL, SAW, SINE, TRIANGLE, Signal, echo, loop, mix, noise, run, tone, voice


def sounds() -> dict[str, tuple[float, Signal]]:
    tune = """G5 - Eb5 | C5 - D5 | Eb5 F5 G5 | F#5 - G5 | Ab5 - F5 | C5 - F5 | G5 F5 Eb5 | D5 - .
              G5 - Eb5 | C5 - Eb5 | G5 Ab5 Bb5 | Ab5 - F5 | Eb5 - C5 | D5 - B4 | C5 - - | . . G4"""
    roots = "C3 C3 C3 C3 F2 F2 G2 G2 C3 C3 Eb3 F2 C3 G2 C3 G2".split()
    chord = {"C3": "Eb4+G4", "F2": "F4+Ab4", "G2": "D4+G4", "Eb3": "G4+Bb4"}
    music = loop(0.3, 48, (voice(BELL, 5, ring=0.4), 0.3, tune),
                 (voice(TRIANGLE, 3), 0.55, " ".join(f"{root} - ." for root in roots)),
                 (voice(TRIANGLE, 6), 0.15, " ".join(f". {chord[root]} {chord[root]}" for root in roots)))
    return {
        "hit": (0.5, mix((0, 1, run(BELL, "C5 G5 C6", 0.035, 0.35)), (0, 0.15, noise(0.15, 2000, 9000)))),
        "miss": (0.25, tone(BELL, 392, 0.15, end=370)),
        "fizzle": (0.25, noise(0.3, 5000, 300, decay=3)),
        "banish": (0.35, tone(SINE, 500, 0.4, end=1400, decay=3, attack=0.04, vibrato=0.06)),
        "hurt": (0.7, mix((0, 1, tone(SAW, 220, 0.4, end=80, vibrato=0.08)),
                          (0, 0.5, noise(0.15, 1500, 200)))),
        "lightning": (0.85, mix((0, 1, noise(0.12, 9000, 3000)), (0.06, 1.2, noise(1.1, 1200, 70, decay=4)))),
        "heal": (0.5, run(SINE, "C5 E5 G5 C6 E6", 0.06, 0.4)),
        "boss": (0.6, run(SAW, "C3 B2 F#2", 0.25, 0.7, decay=3)),
        "music": (0.45, echo(music, 0.45, 0.25)),
    }
