#include "games/spells/rules/tricks.h"

#include "games/spells/rules/bosses.h"
#include "games/spells/rules/crowd.h"

#include <utility>

namespace spells {
namespace {

bool isThe(BossId boss, const State &state, const Ghost &ghost)
{
    return ghost.kind == Kind::Boss && bossOf(state) == boss;
}

/// The time on its clock at which its trick next turns; 0 if it never does.
int turnMs(const State &state, const Ghost &ghost)
{
    const int shieldMs = state.strokes(tuning.shieldStrokes);
    switch (trickOf(state, ghost)) {
    case Kind::Knight:
        return ghost.trickMs < shieldMs ? shieldMs : shieldMs + state.strokes(tuning.openStrokes);
    case Kind::Jester:
        return state.strokes(tuning.jesterStrokes);
    case Kind::Lover:
        return ghost.resting ? state.strokes(tuning.swoonStrokes) : 0;
    case Kind::Peeker:
        return state.strokes(tuning.peekStrokes + float(ghost.queue.size()) / 2);
    case Kind::Witch:
        return state.strokes(tuning.hexStrokes);
    default:
        return 0;
    }
}

Symbol anotherThan(Symbol symbol, State &state)
{
    Random course = state.course();
    const std::vector<Symbol> two = randomQueue(course, 2, state.script.symbols);
    return two[two.front() == symbol ? 1 : 0];
}

void hex(State &state)
{
    for (Ghost &other : state.ghosts) {
        if (other.haunting() && other.kind == Kind::Wisp
            && std::ssize(other.queue) < allTraits[Kind::Wisp].mostSymbols)
            other.queue.push_back(anotherThan(other.queue.back(), state));
    }
}

} // namespace

Kind trickOf(const State &state, const Ghost &ghost)
{
    return isThe(BossId::IronTwins, state, ghost) ? Kind::Duet
        : isThe(BossId::Eclipse, state, ghost)    ? Kind::Peeker
                                                  : ghost.kind;
}

bool isEscorted(const State &state)
{
    return std::ranges::any_of(state.ghosts, [](const Ghost &ghost) {
        return ghost.kind != Kind::Boss && !ghost.queue.empty();
    });
}

bool isWarded(const State &state, const Ghost &ghost)
{
    if (isThe(BossId::Gravedigger, state, ghost))
        return isEscorted(state);
    return ghost.kind != Kind::Warden && ghost.kind != Kind::Fairy
        && std::ranges::any_of(state.ghosts, [](const Ghost &other) {
               return other.kind == Kind::Warden && other.haunting();
           });
}

bool isShut(const State &state, const Ghost &ghost, int aheadMs)
{
    const int clockMs = ghost.trickMs + aheadMs;
    if (isWarded(state, ghost))
        return true;
    if (ghost.kind == Kind::Knight)
        return clockMs % state.strokes(tuning.shieldStrokes + tuning.openStrokes)
            < state.strokes(tuning.shieldStrokes);
    return isThe(BossId::Eclipse, state, ghost) && clockMs < turnMs(state, ghost);
}

bool isStill(const State &state, const Ghost &ghost)
{
    if (ghost.ageMs < 0)
        return false;
    if (ghost.resting || (ghost.kind == Kind::Boss && isShut(state, ghost))
        || isThe(BossId::Oak, state, ghost))
        return true;
    const int place = int(&ghost - state.ghosts.data());
    return state.learning() && ghost.kind != Kind::Fairy
        && ghost.msToArrival() <= state.strokes(tuning.waitStrokes + float(place) / 2);
}

int shownOf(const State &state, const Ghost &ghost)
{
    const int all = int(ghost.queue.size());
    if (ghost.kind == Kind::Shade)
        return std::min(1, all);
    // What comes after he has raised his shield must not be drawn straight on.
    if (isThe(BossId::Gravedigger, state, ghost) && all > halfRow(state))
        return all - halfRow(state);
    // A peeker looks out to laugh at a wrong symbol, and when it is all but there.
    const bool hiding = trickOf(state, ghost) == Kind::Peeker
        && ghost.trickMs >= turnMs(state, ghost) && state.recoilMs == 0
        && ghost.msToArrival() > state.strokes(1.5F);
    return hiding ? 0 : all;
}

int wantedBy(const State &state, const Ghost &ghost)
{
    if (!ghost.haunting() || isThe(BossId::Oak, state, ghost)
        || (ghost.kind == Kind::Lover && ghost.resting))
        return 0;
    int wanted = bitOf(ghost.queue.front());
    if (trickOf(state, ghost) == Kind::Duet && ghost.queue.size() > 1)
        wanted |= bitOf(ghost.queue[1]);
    if (ghost.kind == Kind::Jester && ghost.heldMs > 0)
        wanted |= bitOf(ghost.held);
    return wanted;
}

float trickLeft(const State &state, const Ghost &ghost)
{
    const int endMs = turnMs(state, ghost);
    const int startMs = ghost.kind == Kind::Knight && endMs > state.strokes(tuning.shieldStrokes)
        ? state.strokes(tuning.shieldStrokes)
        : 0;
    return ghost.trickMs < endMs ? float(endMs - ghost.trickMs) / float(endMs - startMs) : 0;
}

void stepTrick(State &state, int index, Events &events)
{
    Ghost &ghost = state.ghosts[index];
    if (ghost.heldMs > 0) {
        ghost.heldMs = std::max(0, ghost.heldMs - tuning.stepMs);
        if (ghost.heldMs == 0 && ghost.kind != Kind::Jester)
            events.push_back({EventId::PairLapsed, placeOf(index)});
    }

    ghost.trickMs = std::min(600'000, ghost.trickMs + tuning.stepMs);
    if (const int turn = turnMs(state, ghost); turn == 0 || ghost.trickMs < turn)
        return;
    switch (ghost.kind) {
    case Kind::Jester:
        ghost.held = std::exchange(ghost.queue.front(), anotherThan(ghost.queue.front(), state));
        ghost.heldMs = tuning.graceMs;
        break;
    case Kind::Lover:
        ghost.resting = false;
        events.push_back({EventId::Revived, placeOf(index)});
        break;
    case Kind::Witch:
        hex(state);
        events.push_back({EventId::Hexed, placeOf(index)});
        break;
    case Kind::Knight:
        break;
    default:
        return;
    }
    ghost.trickMs = 0;
}

} // namespace spells
