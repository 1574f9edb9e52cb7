#pragma once

#include "core/random.h"
#include "games/spells/rules/tuning.h"
#include "input/recogniser/symbols.h"

namespace spells {

/// Chapter n brings the nth of these, and ends with a boss.
enum class Kind : std::uint8_t {
    Wisp,
    Imp,   ///< Quick, with one symbol.
    Brute, ///< A long queue.
    Twin,  ///< Parts into two wisps.
    Shade, ///< Shows one symbol at a time.
    Boss,  ///< Comes back with a new queue, several times.
    Count,
};

/// Ghosts come at the wizard along spokes, so the view can fit them to any shape of window.
struct Ghost
{
    Kind kind = Kind::Wisp;
    std::vector<Symbol> queue; ///< Empty once it is banished or has arrived.
    float angle = 0;
    int walkMs = 1;            ///< From the edge to the wizard.
    int ageMs = 0;             ///< Negative while it waits its turn, unseen.
    int hitMs = tuning.fadeMs; ///< Since it last lost a symbol.
    int returns = 0;           ///< Further queues, for a boss.

    bool haunting() const { return ageMs >= 0 && !queue.empty(); }
    int msToArrival() const { return walkMs - ageMs; }

    static void fields(auto &self, auto field)
    {
        field("kind", self.kind);
        field("queue", self.queue);
        field("angle", self.angle);
        field("walkMs", self.walkMs);
        field("ageMs", self.ageMs);
        field("hitMs", self.hitMs);
        field("returns", self.returns);
    }
};

struct State
{
    Random random;
    int chapter = 0;              ///< From 1; 0 for endless play.
    int wave = 0;                 ///< Those begun so far.
    Symbol lesson = Symbol::None; ///< Being taught: everything waits for it.
    std::vector<Ghost> ghosts;    ///< Of this wave, the banished too.
    int calmMs = 0;               ///< Since the wave was cleared, or the last heart lost.
    int lightningMs = 0;          ///< Left to take it.
    int heartMs = 0;              ///< Likewise.
    int sinceStrokeMs = 0;
    int hearts = tuning.hearts;
    int combo = 0;
    int bestCombo = 0;
    int banished = 0;
    int score = 0;

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("random", self.random);
        field("chapter", self.chapter);
        field("wave", self.wave);
        field("lesson", self.lesson);
        field("ghosts", self.ghosts);
        field("calmMs", self.calmMs);
        field("lightningMs", self.lightningMs);
        field("heartMs", self.heartMs);
        field("sinceStrokeMs", self.sinceStrokeMs);
        field("hearts", self.hearts);
        field("combo", self.combo);
        field("bestCombo", self.bestCombo);
        field("banished", self.banished);
        field("score", self.score);
    }
};

} // namespace spells
