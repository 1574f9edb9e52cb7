#include "games/spells/rules/rules.h"

#include "core/ranges.h"
#include "games/spells/rules/waves.h"

namespace spells {
namespace {

void tick(int &clockMs)
{
    clockMs = std::min(600'000, clockMs + tuning.stepMs);
}

} // namespace

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    tick(s.sinceStrokeMs);
    if (s.hearts > 0) {
        for (const int symbol : inputs[0].symbols)
            cast(Symbol(symbol));
        walk();
    }
    // An offer being taught stops halfway, and waits.
    const int least = s.lesson == Symbol::None ? 0 : tuning.offerMs / 2;
    for (int *offer : {&s.lightningMs, &s.heartMs})
        *offer -= *offer > least ? std::min(*offer, tuning.stepMs) : 0;

    if (s.hearts == 0 || cleared())
        tick(s.calmMs);
    if (s.calmMs >= tuning.betweenWavesMs && outcome() == Outcome::Undecided) {
        beginWave(s);
        if (!s.ghosts.empty() && s.ghosts.front().kind == Kind::Boss)
            m_events.push_back({EventId::BossCame});
    }
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    if (m_state.calmMs < tuning.betweenWavesMs)
        return Outcome::Undecided;
    if (m_state.hearts == 0)
        return Outcome::Lost;
    return won() ? Outcome::Won : Outcome::Undecided;
}

bool Rules::won() const
{
    return m_state.hearts > 0 && m_state.calmMs > 0 && m_state.chapter > 0
        && m_state.wave >= waveCount(m_state);
}

bool Rules::cleared() const
{
    return m_state.lesson == Symbol::None
        && std::ranges::all_of(m_state.ghosts,
                               [](const Ghost &ghost) { return ghost.queue.empty(); });
}

void Rules::cast(Symbol symbol)
{
    State &s = m_state;
    s.sinceStrokeMs = 0;
    if (symbol == Symbol::None) {
        m_events.push_back({EventId::Fizzled});
        return;
    }
    if (symbol == s.lesson)
        s.lesson = Symbol::None;

    if (symbol == Symbol::Circle && s.heartMs > 0) {
        s.heartMs = 0;
        s.hearts = std::min(tuning.hearts, s.hearts + 1);
        m_events.push_back({EventId::Healed, {}, 0, int(symbol)});
        return;
    }
    const bool lightning = symbol == Symbol::Z && s.lightningMs > 0;
    if (lightning)
        s.lightningMs = 0;
    const int hits = strike(lightning ? Symbol::None : symbol);
    s.combo = std::min(tuning.mostCombo, s.combo + std::max(0, hits - 1));
    s.bestCombo = std::max(s.bestCombo, s.combo);
    const int points = tuning.pointsPerHit * hits * (1 + s.combo);
    s.score = std::min(MostScore, s.score + points);
    if (points > 0)
        m_events.push_back({EventId::Scored, {}, points});
    m_events.push_back({lightning      ? EventId::Lightning
                            : hits > 0 ? EventId::Hit
                                       : EventId::Missed,
                        {},
                        hits,
                        int(symbol)});
}

/// None is lightning, which takes whatever is in front.
int Rules::strike(Symbol symbol)
{
    int hits = 0;
    // By index, and only those there now: a twin that parts adds to the list.
    for (int i = 0, count = int(m_state.ghosts.size()); i < count; ++i) {
        Ghost &ghost = m_state.ghosts[i];
        if (!ghost.haunting() || (symbol != Symbol::None && ghost.queue.front() != symbol))
            continue;
        const auto taken = std::min<std::ptrdiff_t>(
            std::ssize(ghost.queue), symbol == Symbol::None ? tuning.lightningSymbols : 1);
        ghost.queue.erase(ghost.queue.begin(), ghost.queue.begin() + taken);
        ghost.hitMs = 0;
        ++hits;
        if (ghost.queue.empty())
            banish(i);
    }
    return hits;
}

void Rules::banish(int index)
{
    m_events.push_back({EventId::Banished});
    Ghost &ghost = m_state.ghosts[index];
    m_state.banished += ghost.returns == 0;
    if (ghost.returns > 0) {
        --ghost.returns;
        sendBack(m_state, ghost);
    } else if (ghost.kind == Kind::Twin && std::ssize(m_state.ghosts) + 2 <= tuning.mostGhosts) {
        Random course = m_state.random.branch(m_state.wave).branch(index);
        Ghost half = ghost;
        half.kind = Kind::Wisp;
        for (const float aside : {-tuning.twinRadians, 2 * tuning.twinRadians}) {
            half.angle += aside;
            half.queue = randomQueue(course, 1);
            m_state.ghosts.push_back(half);
        }
    }
}

void Rules::walk()
{
    State &s = m_state;
    for (Ghost &ghost : s.ghosts) {
        tick(ghost.hitMs);
        const bool waits = s.lesson != Symbol::None
            && float(ghost.msToArrival()) <= tuning.lessonDistance * float(ghost.walkMs);
        if (ghost.queue.empty() || waits)
            continue;
        tick(ghost.ageMs);
        if (ghost.msToArrival() > 0 || s.hearts == 0)
            continue;
        --s.hearts;
        s.combo = 0;
        m_events.push_back({EventId::Hurt});
        if (ghost.kind == Kind::Boss) {
            sendBack(s, ghost);
        } else {
            ghost.queue.clear();
            ghost.hitMs = 0;
        }
    }
}

} // namespace spells
