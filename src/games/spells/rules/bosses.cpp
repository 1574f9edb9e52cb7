#include "games/spells/rules/bosses.h"

#include "games/spells/rules/crowd.h"
#include "games/spells/rules/tricks.h"
#include "games/spells/rules/waves.h"

namespace spells {
namespace {

struct Phase
{
    int symbols;
    std::vector<Member> escort;
    bool lightning = false; ///< Offered with the escort.
};

const Phase &phaseIn(const State &state)
{
    using enum Kind;
    // clang-format off
    static const std::array<std::array<Phase, 3>, tuning.chapters> phases{{
        {{{4, {{Wisp, 1}, {Wisp, 2}}},
          {6, {{Brute, 5}, {Brute, 6}}},
          {6, {{Wisp, 2}, {Wisp, 2}, {Wisp, 2}, {Wisp, 3}, {Wisp, 3}, {Wisp, 1}}, true}}},
        {{{6, {{Acorn}, {Acorn}, {Acorn}}},
          {8, {{Acorn}, {Acorn}, {Acorn}, {Acorn, 2}, {Fairy}}},
          {10, {{Pumpkin, 3}, {Acorn, 2}, {Acorn, 2}, {Acorn, 2}, {Acorn, 2}, {Acorn, 2}}}}},
        {{{6, {}},
          {6, {{Warden, 3}, {Wisp, 2}}},
          {8, {{Knight, 2}, {Knight, 1}, {Wisp, 2}, {Imp}}}}},
        {{{6, {}},
          {8, {{Bubble, 1}, {Shade, 3}}},
          {8, {{Lover, 2}, {Twin, 1}, {Imp}}}}},
        {{{3, {}},
          {4, {{Twin, 2}, {Wisp, 2}, {Imp}}},
          {5, {{Witch, 3}, {Wisp, 2}, {Jester, 2}, {Bubble, 1}}}}},
    }};
    // clang-format on
    return phases[sceneOf(state) - 1][phaseOf(state.ghosts.front())];
}

int roundsIn(const State &state)
{
    return state.script.waves.empty() ? 4 : 6;
}

int addEscort(State &state)
{
    if (phaseIn(state).lightning)
        state.lightningMs = tuning.offerMs;
    return addCrowd(state, phaseIn(state).escort);
}

/// Sends it back, with time for `strokes` and for an escort if that comes too.
void restart(State &state, float strokes, bool escorted)
{
    const int escortMs = escorted ? addEscort(state) : 0;
    Ghost &boss = state.ghosts.front();
    boss.ageMs = 0;
    boss.walkMs =
        std::max(escortMs, state.strokes(tuning.reactionStrokes)) + state.strokes(strokes);
}

} // namespace

BossId bossOf(const State &state)
{
    return BossId(sceneOf(state));
}

int phaseOf(const Ghost &boss)
{
    return std::max(0, 2 - boss.returns / 2);
}

int halfRow(const State &state)
{
    return phaseIn(state).symbols / 2;
}

float bossHealth(const State &state)
{
    const Ghost &boss = state.ghosts.front();
    const float left = float(boss.queue.size()) / float(phaseIn(state).symbols);
    return std::min(1.0F, (float(boss.returns) + left) / float(roundsIn(state)));
}

void addBoss(State &state)
{
    state.ghosts.push_back({.kind = Kind::Boss, .returns = roundsIn(state) - 1});
    beginBossRound(state);
    for (Ghost &ghost : state.ghosts)
        ghost.ageMs -= tuning.heraldMs;
}

void beginBossRound(State &state)
{
    const int symbols = phaseIn(state).symbols;
    Random course = state.course();
    Ghost &boss = state.ghosts.front();
    boss.queue = randomQueue(course, symbols, state.script.symbols);
    boss.trickMs = 0;
    switch (bossOf(state)) {
    case BossId::Gravedigger:
    case BossId::Oak:
        restart(state, float(symbols), false);
        break;
    case BossId::IronTwins:
        restart(state, float(symbols), true);
        break;
    case BossId::BogKing:
        boss.queue[symbols / 2 - 1] = boss.queue.back() = PinchSymbol;
        restart(state, float(symbols) / 2 + 0.5F, false);
        break;
    case BossId::Eclipse:
        restart(state, float(symbols), true);
        break;
    }
}

void bossWasHit(State &state, Symbol symbol)
{
    const int left = int(state.ghosts.front().queue.size());
    if (bossOf(state) == BossId::Gravedigger && left == halfRow(state))
        addEscort(state);
    else if (symbol == PinchSymbol)
        restart(state, float(left) + 0.5F, true);
}

void stepBoss(State &state)
{
    Ghost &boss = state.ghosts.front();
    if (bossOf(state) != BossId::Oak || boss.queue.empty())
        return;
    if (isEscorted(state))
        boss.trickMs = 0;
    else if (boss.trickMs >= tuning.betweenWavesMs)
        addEscort(state);
}

} // namespace spells
