#pragma once

#include "core/input.h"
#include "core/outcome.h"
#include "games/arena/rules/events.h"
#include "games/arena/rules/world.h"

namespace arena {

/// A World on this device: seat n drives snake n, and bots drive the rest.
class Rules
{
public:
    static constexpr std::chrono::microseconds StepLength{1'000'000 / tuning.stepsPerSecond};

    enum class Rivals { Easy, Normal, Hard, Count };

    enum class Mode { Endless, Match, Teams, Ring };

    Rules(Mode mode, Rivals rivals, int skin, std::uint32_t seed);
    /// `state` must be isValid().
    explicit Rules(State state)
        : m_world(std::move(state))
    { }

    const Events &step(Inputs inputs);

    const State &state() const { return m_world.state(); }
    int score(int seat = 0) const { return state().score(seat); }
    Outcome outcome(int seat = 0) const { return state().outcome(seat); }

    const World &world() const { return m_world; }

private:
    World m_world;
    std::vector<Command> m_commands;
    Events m_events;
};

/// A snake that is given no direction keeps its own.
Command commandOf(const Input &input, const Snake &snake);

/// Adds what `changes` mean for the person who drives `snake` from `seat`.
void addEvents(const Changes &changes, const State &state, int snake, int seat, Events &events);

} // namespace arena
