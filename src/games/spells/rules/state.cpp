#include "games/spells/rules/state.h"

#include "core/ranges.h"

namespace spells {

bool State::isValid() const
{
    const auto isSymbol = [](Symbol symbol) { return symbol <= Symbol::Circle; };
    const auto isValidEntry = [&](const Ghost &g) {
        return g.kind <= Kind::Boss && g.queue.size() <= 20
            && std::ranges::all_of(g.queue, isSymbol) && within(g.angle, -100, 100)
            && within(g.walkMs, 1, 600'000) && within(g.ageMs, -600'000, 600'000)
            && isTally(g.hitMs) && within(g.returns, 0, 20);
    };
    return within(chapter, 0, tuning.chapters) && within(wave, 0, 1'000'000) && isSymbol(lesson)
        && within(hearts, 0, tuning.hearts) && within(combo, 0, 1000)
        && allTallies({calmMs, lightningMs, heartMs, sinceStrokeMs, bestCombo, banished, score})
        && std::ssize(ghosts) <= tuning.mostGhosts && std::ranges::all_of(ghosts, isValidEntry);
}

} // namespace spells
