#pragma once

#include "games/arena/online/knownfood.h"

#include <array>

namespace arena::online {

/// Remembers what one client has been told, so that it is sent only what has changed nearby.
class Viewer
{
public:
    /// `events` are those since the last call.
    Update update(const State &state, const Changes &events, int self, U16 played);

private:
    struct Known
    {
        PackedPoint head;
        int mass = 0;
        int age = 0;
    };

    void addSnakes(const State &state, Vec2 centre, float reach, Update &update);

    std::array<std::optional<Known>, SeatCount> m_snakes;
    KnownFood m_food;
    int m_standingsDue = 0; ///< In updates.
};

} // namespace arena::online
