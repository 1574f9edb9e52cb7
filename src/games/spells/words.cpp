#include "games/spells/rules/bosses.h"
#include "games/spells/spellsgame.h"

using namespace spells;

QString SpellsGame::bossName() const
{
    if (!state().boss())
        return {};
    switch (bossOf(state())) {
    case BossId::Gravedigger:
        return tr("The Gravedigger");
    case BossId::Oak:
        return tr("The Old Oak");
    case BossId::IronTwins:
        return tr("The Iron Twins");
    case BossId::BogKing:
        return tr("The Bog King");
    default:
        return tr("The Eclipse");
    }
}

QString SpellsGame::tip() const
{
    const State &s = state();
    const QString pair = m_byMouse ? tr("Draw both symbols, one after the other")
                                   : tr("Draw both symbols at once, with two fingers");
    const QString pinch =
        m_byMouse ? tr("Turn the wheel or right-click to pinch") : tr("Pinch two fingers together");
    if (s.boss() && s.boss()->haunting() && bossHealth(s) > 0.8F) {
        return std::array{tr("He hides behind the ghosts that he raises"),
                          tr("Knock its acorns back at it"), pair, pinch,
                          tr("Remember its symbols, and draw them in the dark")}
            .at(int(bossOf(s)) - 1);
    }
    if (s.lesson != Symbol::None) {
        return s.lesson == Symbol::Z     ? tr("Draw this to call the lightning")
            : s.lesson == Symbol::Circle ? tr("Draw this to catch the heart")
            : s.lesson == PinchSymbol    ? pinch
                                         : tr("Draw the ghost's symbol, anywhere");
    }
    if (!s.harmless || s.calmMs > 0)
        return {};

    // One special ghost is taught at a time.
    const auto special =
        std::ranges::find_if(s.ghosts, [](const Ghost &ghost) { return ghost.kind != Kind::Wisp; });
    switch (special == s.ghosts.end() ? Kind::Wisp : special->kind) {
    case Kind::Imp:
        return tr("Imps come late and fast: take them first");
    case Kind::Brute:
        return tr("Each hit drives a brute back");
    case Kind::Twin:
        return tr("A twin splits in two: leave time for both");
    case Kind::Shade:
        return tr("A shade shows one symbol at a time");
    case Kind::Knight:
        return tr("Finish your stroke while the shield is down");
    case Kind::Jester:
        return tr("Draw before the jester's symbol changes");
    case Kind::Lover:
        return tr("Weaken both, then finish them one after the other");
    case Kind::Fairy:
        return tr("Never draw a fairy's symbol. Let her reach you");
    case Kind::Peeker:
        return tr("Remember its symbols before it hides them");
    case Kind::Pumpkin:
        return tr("Burst the pumpkin first: it strikes all the rest");
    case Kind::Warden:
        return tr("The lantern shields the rest: put it out first");
    case Kind::Witch:
        return tr("The witch adds symbols until you stop her");
    case Kind::Sleeper:
        return tr("A hit wakes the sleeper, so leave it till last");
    case Kind::Bubble:
        return wanted() & bitOf(PinchSymbol) ? pinch : tr("Draw the ghost's symbol, anywhere");
    case Kind::Duet:
        return pair;
    default:
        return s.ghosts.size() > 1 ? tr("One stroke hits every ghost that shows it")
                                   : tr("Draw its symbols from left to right");
    }
}

QString SpellsGame::causeOfLoss() const
{
    switch (state().culprit) {
    case Kind::Fairy:
        return tr("You struck a fairy");
    case Kind::Boss:
        return tr("%1 reached you").arg(bossName());
    case Kind::Acorn:
        return tr("An acorn hit you");
    default:
        return state().dazeMs > tuning.dazeMs ? tr("Wrong symbols left you dazed")
                                              : tr("The ghosts reached you");
    }
}

QString SpellsGame::taskOf(const StarRule &rule) const
{
    if (rule.stat == "wounds" && rule.atMost && rule.limit == 0)
        return tr("Lose no heart");
    if (rule.stat == "wounds" && rule.atMost && rule.limit == 1)
        return tr("Lose one heart at most");
    if (rule.stat == "misses" && rule.atMost && rule.limit == 0)
        return tr("Draw no wrong symbol");
    if (rule.stat == "combo" && !rule.atMost)
        return tr("Reach a ×%1 combo").arg(rule.limit);
    if (rule.stat == "most" && !rule.atMost)
        return tr("Hit %1 ghosts with one stroke").arg(rule.limit);
    if (rule.stat == "close" && !rule.atMost)
        return tr("Banish %1 at the last moment").arg(rule.limit);
    return Game::taskOf(rule);
}
