#include "games/spells/rules/rules.h"

#include "core/ranges.h"
#include "games/spells/rules/bosses.h"
#include "games/spells/rules/tricks.h"
#include "games/spells/rules/waves.h"

namespace spells {
namespace {

void tick(int &clockMs)
{
    clockMs = std::min(MostScore, clockMs + tuning.stepMs);
}

/// From the end of this wave to the next.
int restMs(const State &state)
{
    if (state.boss() && state.hearts > 0)
        return tuning.bossFallMs;
    return state.wave == 0 && state.chapter > 0 ? tuning.openingMs : tuning.betweenWavesMs;
}

} // namespace

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    tick(s.sinceStrokeMs);
    for (int *left : {&s.recoilMs, &s.dazeMs, &s.graceMs})
        *left = std::max(0, *left - tuning.stepMs);
    if (s.hearts > 0 && !won()) {
        tick(s.elapsedMs);
        if (s.learning())
            tick(s.learningMs);
        for (const int stroke : inputs[0].symbols)
            cast(Symbol(std::min(stroke & ~OneHanded, int(PinchSymbol))),
                 (stroke & OneHanded) != 0);
    }
    for (int i = 0; i < std::ssize(s.ghosts); ++i)
        walk(i);
    if (s.boss())
        stepBoss(s);
    // An offer being taught stops halfway, and waits.
    const int least = s.lesson == Symbol::None ? 0 : tuning.offerMs / 2;
    for (int *offer : {&s.lightningMs, &s.heartMs})
        *offer -= *offer > least ? std::min(*offer, tuning.stepMs) : 0;

    if (s.hearts == 0 || cleared())
        tick(s.calmMs);
    if (s.calmMs >= restMs(s) && s.hearts > 0 && !isLastWave(s)) {
        beginWave(s);
        if (s.boss())
            tell(EventId::BossCame, 0, int(bossOf(s)));
    }
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    if (m_state.calmMs < restMs(m_state) + tuning.betweenWavesMs)
        return Outcome::Undecided;
    return m_state.hearts == 0 ? Outcome::Lost : won() ? Outcome::Won : Outcome::Undecided;
}

bool Rules::won() const
{
    return m_state.hearts > 0 && m_state.calmMs > 0 && isLastWave(m_state);
}

bool Rules::cleared() const
{
    return m_state.lesson == Symbol::None
        && std::ranges::all_of(m_state.ghosts,
                               [](const Ghost &ghost) { return ghost.queue.empty(); });
}

void Rules::walk(int index)
{
    State &s = m_state;
    Ghost &ghost = s.ghosts[index];
    tick(ghost.hitMs);
    if (ghost.queue.empty() || s.hearts == 0)
        return;
    if (ghost.haunting())
        stepTrick(s, index, m_events);
    const auto isAwake = [](const Ghost &other) { return !other.queue.empty() && !other.resting; };
    if (ghost.kind == Kind::Sleeper && ghost.resting && std::ranges::none_of(s.ghosts, isAwake))
        wake(index);
    if (!isStill(s, ghost))
        tick(ghost.ageMs);
    if (ghost.msToArrival() <= 0)
        arrive(index);
}

void Rules::arrive(int index)
{
    State &s = m_state;
    Ghost &ghost = s.ghosts[index];
    if (ghost.kind == Kind::Fairy) {
        tell(EventId::Spared, index);
        earn(tuning.closeHits, index);
        dismiss(index);
        return;
    }
    if (ghost.kind == Kind::Boss)
        ghost.ageMs = ghost.trickMs = 0;
    else
        dismiss(index);
    if (ghost.kind == Kind::Lover)
        dismiss(ghost.partner);
    hurt(index);
}

void Rules::dismiss(int index)
{
    Ghost &ghost = m_state.ghosts[index];
    ghost.queue.clear();
    ghost.hitMs = 0;
}

/// By that ghost, or for what was done to it.
void Rules::hurt(int index)
{
    State &s = m_state;
    s.combo = 0;
    s.graceMs = tuning.graceMs;
    if (s.harmless || s.hearts == 0)
        return;
    --s.hearts;
    ++s.wounds;
    s.culprit = s.ghosts[index].kind;
    for (Ghost &ghost : s.ghosts) {
        if (ghost.kind != Kind::Fairy)
            ghost.walkMs = std::min(600'000, ghost.walkMs + s.strokes(tuning.shockStrokes));
    }
    tell(EventId::Hurt);
}

void Rules::earn(int hits, int ghost)
{
    const int points = tuning.pointsPerHit * hits * (1 + m_state.combo);
    m_state.score = std::min(MostScore, m_state.score + points);
    tell(EventId::Scored, ghost, points);
}

void Rules::tell(EventId id, int ghost, int amount, Symbol symbol)
{
    m_events.push_back({id, placeOf(ghost), amount, int(symbol)});
}

} // namespace spells
