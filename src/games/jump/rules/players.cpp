#include "games/jump/rules/players.h"

namespace jump {

using std::chrono::microseconds;
using std::chrono::milliseconds;

microseconds perfectHold(const State &state)
{
    return microseconds(std::lround(1e6F * distance(state.position, state.target().centre)
                                    / tuning.unitsPerSecond));
}

Input botInput(const Rules &rules, int /*seat*/)
{
    const State &state = rules.state();
    Input input;
    if (state.phase == Phase::Standing) {
        const bool waiting = state.underfoot().look().bonus > 0 && !state.timed;
        if (state.phaseMs < (waiting ? tuning.bonusWaitMs + 900 : 350))
            return input;
        input.edges.push_back({Action::Primary, Edge::Press});
    } else if (state.phase == Phase::Charging) {
        const int shakeMs = 50 + 2 * (state.arrivals % 1000);
        Random luck = state.random;
        const microseconds hold =
            perfectHold(state) + milliseconds(luck.below(2 * shakeMs) - shakeMs);
        if (milliseconds(state.phaseMs) >= hold)
            return {.edges = {{Action::Primary, Edge::Release, hold}}};
    } else {
        return input;
    }
    input.hold(Action::Primary);
    return input;
}

} // namespace jump
