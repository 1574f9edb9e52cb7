#pragma once

#include "games/drift/rules/state.h"

#include <optional>

namespace drift {

/// The way that the ship would coast in the next two seconds.
struct Forecast
{
    static constexpr int MostDots = 20;

    Forecast(const State &state, Body ship);

    std::vector<Vec2> dots;
    Body end;
    std::optional<Contact> contact; ///< What ends it early. A burning edge is a crash.
    std::optional<Vec2> collision;  ///< With a rock that keeps its course, within a second.
    /// In a landing, the speed as a share of the most that the pad takes: at touchdown if the way
    /// ends on the pad, or else now.
    float dial = 0;
};

} // namespace drift
