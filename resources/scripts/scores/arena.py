"""Arena: bubbles and a rush of air, over a gliding groove in D minor."""

from synth import BELL, SAW, SINE, TRIANGLE, Signal, echo, hat, kick, loop, mix, noise, run, tone, voice


def sounds() -> dict[str, tuple[float, Signal]]:
    arpeggio = """D4 A4 F4 A4 D5 A4 F4 A4 | D4 A4 F4 A4 E5 A4 F4 A4 | Bb3 F4 D4 F4 D5 F4 D4 F4
                  Bb3 F4 D4 F4 C5 F4 D4 F4 | F4 C5 A4 C5 F5 C5 A4 C5 | F4 C5 A4 C5 E5 C5 A4 C5
                  C4 G4 E4 G4 E5 G4 E4 G4 | C4 G4 E4 G4 D5 G4 C#5 A4"""
    bass = """D2 - . D2 . D2 . . | D2 - . D2 . F2 . . | Bb1 - . Bb1 . Bb1 . . | Bb1 - . Bb1 . D2 . .
              F2 - . F2 . F2 . . | F2 - . F2 . A2 . . | C2 - . C2 . C2 . . | C2 - . C2 . A1 - ."""
    music = loop(0.24, 64, (voice(SINE, 4, ring=0.1), 0.22, arpeggio), (voice(SAW, 2), 0.4, bass),
                 (kick, 0.55, "x . . . x . . ."), (hat, 0.14, ". . x . . . x x"))
    return {
        "eat": (0.32, tone(SINE, 440, 0.07, end=700, decay=3)),
        "boost": (0.25, noise(1.9, 900, 700, decay=0.7, attack=0.06)),
        "kill": (0.6, mix((0, 0.8, tone(SINE, 300, 0.15, end=70)),
                          (0.05, 0.7, run(BELL, "D5 A5 D6", 0.06, 0.3)))),
        "die": (0.75, mix((0, 1, tone(TRIANGLE, 420, 0.6, end=55, decay=3)),
                          (0, 0.6, noise(0.4, 3000, 200)))),
        "music": (0.5, echo(music, 0.36, 0.25)),
    }
