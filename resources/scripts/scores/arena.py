"""Arena: bubbles and a rush of air."""

from synth import BELL, SAW, SINE, TRIANGLE, Signal, mix, noise, run, tone


def sounds() -> dict[str, tuple[float, Signal]]:
    return {
        "eat": (0.32, tone(SINE, 440, 0.07, end=700, decay=3)),
        "boost": (0.25, noise(1.9, 900, 700, decay=0.7, attack=0.06)),
        "kill": (0.75, mix((0, 1, tone(SINE, 260, 0.25, end=45)),
                           (0, 0.5, noise(0.12, 6000, 800)),
                           (0.04, 0.6, run(BELL, "D5 F5 A5 D6 F6 A6", 0.05, 0.3)))),
        "power": (0.5, mix((0, 0.6, tone(TRIANGLE, 300, 0.3, end=1200, decay=2)),
                           (0.15, 0.7, run(BELL, "G5 D6", 0.07, 0.3)))),
        "bite": (0.7, mix((0, 1, noise(0.07, 7000, 1500)), (0.08, 1, noise(0.16, 5000, 400)),
                          (0.08, 0.9, tone(SINE, 200, 0.2, end=60)))),
        "crush": (0.6, mix((0, 1, noise(0.5, 1400, 90)), (0, 0.5, tone(SINE, 110, 0.3, end=40)))),
        "roar": (0.6, mix((0, 1, tone(SAW, 70, 0.8, end=130, decay=1.5, attack=0.15)),
                          (0, 0.8, tone(SAW, 76, 0.8, end=139, decay=1.5, attack=0.15)),
                          (0, 0.7, noise(0.8, 500, 2500, decay=1.5, attack=0.2)))),
        "goal": (0.5, run(BELL, "G4 D5 G5", 0.05, 0.3)),
        "fanfare": (0.6, run(TRIANGLE, "C5 E5 G5 C6 G5 C6 E6", 0.075, 0.4)),
        "gong": (0.45, run(BELL, "A5 F5 A5 F5", 0.14, 0.6)),
        "die": (0.75, mix((0, 1, tone(TRIANGLE, 420, 0.6, end=55, decay=3)),
                          (0, 0.6, noise(0.4, 3000, 200)))),
    }
