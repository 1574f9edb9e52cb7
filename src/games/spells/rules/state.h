#pragma once

#include "core/random.h"
#include "games/spells/rules/kinds.h"
#include "games/spells/rules/tuning.h"

namespace spells {

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };

/// A ghost has a time of arrival and a bearing but no place, so the view can fit a crowd to any
/// shape of window.
struct Ghost
{
    Kind kind = Kind::Wisp;
    std::vector<Symbol> queue; ///< Empty once it is banished or has arrived.
    float angle = 0;
    int walkMs = 1;             ///< From the edge to the wizard.
    int ageMs = 0;              ///< Negative while it waits its turn, unseen.
    int hitMs = tuning.fadeMs;  ///< Since it last lost a symbol.
    int returns = 0;            ///< Further queues, for a boss.
    int trickMs = 0;            ///< The clock of its trick.
    bool resting = false;       ///< Asleep, or in a swoon.
    Symbol held = Symbol::None; ///< What a jester showed before; the half of a pair that is drawn.
    int heldMs = 0;             ///< Until that no longer counts.
    int partner = 0;            ///< A lover's, by index; or the twin that it was half of.

    bool haunting() const { return ageMs >= 0 && !queue.empty(); }
    int msToArrival() const { return walkMs - ageMs; }

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("queue", self.queue);
        field("angle", self.angle);
        field("walkMs", self.walkMs);
        field("ageMs", self.ageMs);
        field("hitMs", self.hitMs);
        field("returns", self.returns);
        field("trickMs", self.trickMs);
        field("resting", self.resting);
        field("held", self.held);
        field("heldMs", self.heldMs);
        field("partner", self.partner);
    }
};

/// One ghost of a wave, before the seed has chosen its symbols.
struct Member
{
    Kind kind = Kind::Wisp;
    int symbols = 1;

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("symbols", self.symbols);
    }
};

struct Wave
{
    std::vector<Member> members;  ///< A boss comes alone, and brings its own.
    Symbol lesson = Symbol::None; ///< Shown to be traced.
    Symbol offer = Symbol::None;  ///< Z for lightning, Circle for a heart.
    bool harmless = false;        ///< Its ghosts stop short.

    void fields(this auto &self, auto field)
    {
        field("members", self.members);
        field("lesson", self.lesson);
        field("offer", self.offer);
        field("harmless", self.harmless);
    }
};

/// What a stage's file decides. Without waves, they are made up as play goes on.
struct Script
{
    std::vector<Wave> waves;
    int paceMs = 1000;
    int symbols = int(GhostSymbols.size()); ///< How many different ones are worn.
    float weave = 0.6F; ///< The share of queues that are cut from one thread, and so line up.

    void fields(this auto &self, auto field)
    {
        field("waves", self.waves);
        field("paceMs", self.paceMs);
        field("symbols", self.symbols);
        field("weave", self.weave);
    }
};

struct State
{
    Random random;
    int chapter = 0; ///< From 1; 0 for endless play.
    Script script;
    Difficulty difficulty = Difficulty::Normal;

    int wave = 0;                 ///< Those begun so far.
    int paceMs = 1500;            ///< What this wave allows for a stroke.
    int draws = 0;                ///< From the course, since this wave began.
    Symbol lesson = Symbol::None; ///< Being taught: everything waits for it.
    bool harmless = false;
    std::vector<Ghost> ghosts; ///< Of this wave, the banished too.
    int calmMs = 0;            ///< Since the wave was cleared, or the last heart lost.
    int lightningMs = 0;       ///< Left to take it.
    int heartMs = 0;           ///< Likewise.

    int sinceStrokeMs = 0;
    int recoilMs = 0; ///< Until the wand works again.
    int dazeMs = 0;
    int graceMs = 0; ///< Until a wrong symbol costs again.
    int hearts = tuning.hearts;
    Kind culprit = Kind::Wisp; ///< Of the last heart that was lost.
    int combo = 0;
    int score = 0;

    int elapsedMs = 0;
    int learningMs = 0; ///< The part of that which the stars leave out.
    int bestCombo = 0;
    int banished = 0;
    int wounds = 0;
    int misses = 0;
    int mostAtOnce = 0;
    int closeCalls = 0;

    int strokes(float count) const { return int(count * float(paceMs)); }
    /// The next stream of this wave's course.
    Random course() { return random.branch(wave).branch(draws++); }
    /// Nothing can hurt, and neither time nor a wrong symbol counts.
    bool learning() const { return harmless || lesson != Symbol::None; }
    /// Null in a wave without one.
    const Ghost *boss() const;
    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("chapter", self.chapter);
        field("script", self.script);
        field("difficulty", self.difficulty);
        field("wave", self.wave);
        field("paceMs", self.paceMs);
        field("draws", self.draws);
        field("lesson", self.lesson);
        field("harmless", self.harmless);
        field("ghosts", self.ghosts);
        field("calmMs", self.calmMs);
        field("lightningMs", self.lightningMs);
        field("heartMs", self.heartMs);
        field("sinceStrokeMs", self.sinceStrokeMs);
        field("recoilMs", self.recoilMs);
        field("dazeMs", self.dazeMs);
        field("graceMs", self.graceMs);
        field("hearts", self.hearts);
        field("culprit", self.culprit);
        field("combo", self.combo);
        field("score", self.score);
        field("elapsedMs", self.elapsedMs);
        field("learningMs", self.learningMs);
        field("bestCombo", self.bestCombo);
        field("banished", self.banished);
        field("wounds", self.wounds);
        field("misses", self.misses);
        field("mostAtOnce", self.mostAtOnce);
        field("closeCalls", self.closeCalls);
    }
};

} // namespace spells
