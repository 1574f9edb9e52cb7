#include "games/spells/rules/bosses.h"
#include "games/spells/rules/crowd.h"
#include "games/spells/rules/rules.h"
#include "games/spells/rules/tricks.h"

#include <functional>
#include <numeric>

namespace spells {

void Rules::cast(Symbol symbol, bool oneHanded)
{
    State &s = m_state;
    s.sinceStrokeMs = 0;
    if (symbol == Symbol::None || s.recoilMs > 0) {
        tell(EventId::Fizzled);
        return;
    }
    if (symbol == s.lesson)
        s.lesson = Symbol::None;
    if (takeOffer(symbol))
        return;

    // All are picked first, since a hit can open another ghost, or bring on a new one.
    std::vector<int> targets;
    bool blocked = false;
    for (int i = 0; i < std::ssize(s.ghosts); ++i) {
        if ((wantedBy(s, s.ghosts[i]) & bitOf(symbol)) == 0)
            continue;
        if (isShut(s, s.ghosts[i]))
            blocked = true;
        else
            targets.push_back(i);
    }
    if (targets.empty()) {
        miss(symbol, blocked);
        return;
    }

    // The boss last, whose fall takes its escort along.
    std::ranges::reverse(targets);
    int hits = 0;
    for (const int index : targets)
        hits += strike(index, symbol, oneHanded);
    if (hits > 0) {
        reward(hits);
        tell(EventId::Hit, Wizard, hits, symbol);
    }
}

bool Rules::takeOffer(Symbol symbol)
{
    State &s = m_state;
    if (symbol == Symbol::Circle && s.heartMs > 0) {
        s.heartMs = 0;
        s.hearts = std::min(tuning.hearts, s.hearts + 1);
        tell(EventId::Healed, Wizard, 0, symbol);
        return true;
    }
    if (symbol == Symbol::Z && s.lightningMs > 0) {
        s.lightningMs = 0;
        const int hits = blast();
        if (hits > 0)
            reward(hits);
        tell(EventId::Lightning, Wizard, hits, symbol);
        return true;
    }
    return false;
}

/// A shield stays the wand too, but only a symbol that nobody shows breaks the combo.
void Rules::miss(Symbol symbol, bool blocked)
{
    State &s = m_state;
    if (s.graceMs > 0 || std::ranges::none_of(s.ghosts, &Ghost::haunting)) {
        tell(EventId::Fizzled);
        return;
    }
    tell(blocked ? EventId::Blocked : EventId::Missed, Wizard, 0, symbol);
    if (s.learning())
        return;
    const int daze = std::min(tuning.mostDaze, (s.dazeMs + tuning.dazeMs / 2) / tuning.dazeMs);
    s.recoilMs = tuning.recoilMs * (1 + daze);
    s.dazeMs = std::min(s.dazeMs, tuning.mostDaze * tuning.dazeMs) + tuning.dazeMs;
    if (!blocked) {
        s.combo = 0;
        ++s.misses;
    }
}

void Rules::reward(int hits)
{
    State &s = m_state;
    s.combo = std::min(tuning.mostCombo, s.combo + (hits > 1));
    s.bestCombo = std::max(s.bestCombo, s.combo);
    s.mostAtOnce = std::max(s.mostAtOnce, hits);
    earn(hits, Wizard);
}

/// False unless it takes a symbol.
bool Rules::strike(int index, Symbol symbol, bool oneHanded)
{
    State &s = m_state;
    Ghost &ghost = s.ghosts[index];
    if ((wantedBy(s, ghost) & bitOf(symbol)) == 0)
        return false;
    tell(EventId::Struck, index, 0, symbol);
    if (ghost.kind == Kind::Fairy) {
        tell(EventId::Frightened, index);
        dismiss(index);
        hurt(index);
        return false;
    }

    const bool pair = trickOf(s, ghost) == Kind::Duet && ghost.queue.size() > 1;
    if (pair && (ghost.heldMs == 0 || (ghost.held == symbol && ghost.queue[0] != ghost.queue[1]))) {
        ghost.held = symbol;
        ghost.heldMs =
            oneHanded || s.difficulty == Difficulty::Easy ? tuning.patientPairMs : tuning.pairMs;
        tell(EventId::HalfPair, index);
        return false;
    }
    wound(index, pair ? 2 : 1);
    return true;
}

/// Lightning, or a pumpkin. It passes shields, spares fairies, and stops at a pinch.
int Rules::blast()
{
    const auto isExposed = [this](int index) {
        const Ghost &ghost = m_state.ghosts[index];
        return wantedBy(m_state, ghost) != 0 && ghost.kind != Kind::Fairy
            && ghost.kind != Kind::Boss && ghost.queue.front() != PinchSymbol;
    };
    std::vector<int> targets(m_state.ghosts.size());
    std::iota(targets.begin(), targets.end(), 0);
    std::erase_if(targets, std::not_fn(isExposed));
    for (const int index : targets) {
        if (!isExposed(index))
            continue; // Another blast has come between.
        tell(EventId::Struck, index, 0, Symbol::Z);
        wound(index, std::min(tuning.blastSymbols, int(m_state.ghosts[index].queue.size())));
    }
    return int(targets.size());
}

void Rules::wound(int index, int symbols)
{
    State &s = m_state;
    Ghost &ghost = s.ghosts[index];
    const Symbol lost = ghost.queue.front();
    ghost.queue.erase(ghost.queue.begin(), ghost.queue.begin() + symbols);
    ghost.hitMs = ghost.heldMs = 0;
    if (ghost.queue.empty())
        defeat(index);
    else if (ghost.kind == Kind::Boss)
        bossWasHit(s, lost);
    else if (ghost.kind == Kind::Brute)
        ghost.walkMs += s.strokes(tuning.bruteStrokes);
    else if (ghost.kind == Kind::Jester)
        ghost.trickMs = 0;
    else if (ghost.resting)
        wake(index);
}

void Rules::defeat(int index)
{
    State &s = m_state;
    Ghost &ghost = s.ghosts[index];
    const Kind kind = ghost.kind;
    if (kind == Kind::Lover && !s.ghosts[ghost.partner].resting) {
        Random course = s.course();
        ghost.queue = randomQueue(course, 2, s.script.symbols);
        ghost.resting = true;
        ghost.trickMs = 0;
        return;
    }
    if (ghost.msToArrival() < tuning.closeMs) {
        ++s.closeCalls;
        tell(EventId::CloseCall, index);
        earn(tuning.closeHits, index);
    }
    if (kind == Kind::Boss) {
        defeatBoss();
        return;
    }

    ++s.banished;
    tell(EventId::Banished, index);
    if (kind == Kind::Lover) {
        ++s.banished;
        dismiss(ghost.partner);
    } else if (kind == Kind::Twin) {
        split(index);
    } else if (kind == Kind::Pumpkin) {
        tell(EventId::Burst, index);
        if (const int hits = blast(); hits > 0)
            reward(hits);
    } else if (kind == Kind::Acorn && s.boss() && s.boss()->haunting()) {
        tell(EventId::Struck, 0, 0, Symbol::Z);
        wound(0, 1);
    }
}

void Rules::defeatBoss()
{
    State &s = m_state;
    for (int i = 1; i < std::ssize(s.ghosts); ++i) {
        if (!s.ghosts[i].queue.empty())
            dismiss(i);
    }
    s.graceMs = tuning.graceMs;
    Ghost &boss = s.ghosts.front();
    if (boss.returns == 0) {
        ++s.banished;
        tell(EventId::BossFell, 0);
        return;
    }
    const int phase = phaseOf(boss);
    --boss.returns;
    tell(phaseOf(boss) > phase ? EventId::BossRaged : EventId::Banished, 0);
    beginBossRound(s);
}

void Rules::split(int index)
{
    State &s = m_state;
    const Ghost twin = s.ghosts[index];
    Random course = s.course();
    for (const float side : {-1.0F, 1.0F})
        addGhost(s,
                 {.queue = randomQueue(course, 1, s.script.symbols),
                  .angle = twin.angle + side * tuning.pairRadians,
                  .walkMs = std::max(twin.msToArrival(), s.strokes(tuning.halfStrokes + side / 2)),
                  .partner = index});
}

void Rules::wake(int index)
{
    Ghost &ghost = m_state.ghosts[index];
    ghost.resting = false;
    ghost.ageMs = 0;
    ghost.walkMs = m_state.strokes(tuning.reactionStrokes + 0.5F + float(ghost.queue.size()));
    tell(EventId::Woke, index);
}

} // namespace spells
