#include "games/spells/rules/state.h"

#include "core/ranges.h"

namespace spells {

const Ghost *State::boss() const
{
    return !ghosts.empty() && ghosts.front().kind == Kind::Boss ? &ghosts.front() : nullptr;
}

bool State::isValid() const
{
    const auto isSymbol = [](Symbol symbol) { return symbol <= PinchSymbol; };
    const auto isGhost = [&](const Ghost &g) {
        return g.kind < Kind::Count && (g.kind != Kind::Boss || &g == boss())
            && g.queue.size() <= 20 && std::ranges::all_of(g.queue, isSymbol)
            && within(g.angle, -100, 100) && within(g.walkMs, 1, 600'000)
            && within(g.ageMs, -600'000, 600'000) && allTallies({g.hitMs, g.trickMs, g.heldMs})
            && within(g.returns, 0, 20) && isSymbol(g.held)
            && within(g.partner, 0, int(ghosts.size()) - 1);
    };
    const auto isMember = [](const Member &member) {
        return member.kind < Kind::Count && within(member.symbols, 1, tuning.mostSymbols);
    };
    const auto isWave = [&](const Wave &each) {
        return std::ssize(each.members) <= tuning.mostGhosts && isSymbol(each.lesson)
            && std::ranges::all_of(each.members, isMember);
    };
    return within(chapter, 0, tuning.chapters) && within(wave, 0, 1'000'000) && isSymbol(lesson)
        && difficulty <= Difficulty::Hard && within(paceMs, 100, 20'000)
        && within(script.paceMs, 200, 5000) && within(script.symbols, 2, int(GhostSymbols.size()))
        && std::ranges::all_of(script.waves, isWave) && within(hearts, 0, tuning.hearts)
        && culprit < Kind::Count && within(combo, 0, 1000)
        && allTallies({draws, calmMs, lightningMs, heartMs, sinceStrokeMs, recoilMs, dazeMs,
                       graceMs, score, elapsedMs, learningMs, bestCombo, banished, wounds, misses,
                       mostAtOnce, closeCalls})
        && std::ssize(ghosts) <= tuning.mostGhosts && std::ranges::all_of(ghosts, isGhost);
}

} // namespace spells
