#pragma once

#include "games/arena/rules/snake.h"

#include <array>

namespace arena {

/// How far a snake could go in each of sixteen directions, counted clockwise from its heading.
class Outlook
{
public:
    static constexpr int WayCount = 16;

    Outlook(const Snake &snake, float sight)
        : m_head(snake.head)
        , m_heading(snake.heading)
        , m_facing(Vec2::fromAngle(snake.heading))
        , m_sight(sight)
    {
        m_room.fill(sight);
    }

    void avoid(Vec2 centre, float radius)
    {
        const Vec2 to = local(centre - m_head);
        for (int i = 0; i < WayCount; ++i) {
            const float ahead = to.x * Ways.x[i] + to.y * Ways.y[i];
            const float aside = std::abs(to.x * Ways.y[i] - to.y * Ways.x[i]);
            const float room = std::max(0.0F, ahead - radius + aside);
            m_room[i] = std::min(m_room[i], std::min(ahead, radius - aside) > 0 ? room : m_sight);
        }
    }

    /// The command, bent as little as will keep the snake safe.
    Command dodge(Command wish) const;

private:
    static Vec2 way(int i) { return {Ways.x[i], Ways.y[i]}; }
    Vec2 local(Vec2 vector) const { return {dot(vector, m_facing), cross(m_facing, vector)}; }
    /// From 0 for a clear way to 1 for a blocked one.
    float dangerOf(int i) const { return 1 - m_room[(i + WayCount) % WayCount] / m_sight; }

    struct Table
    {
        std::array<float, WayCount> x, y;
    };

    static inline const Table Ways = [] {
        Table table{};
        for (int i = 0; i < WayCount; ++i) {
            table.x[i] = maths::cos(2 * Pi * float(i) / WayCount);
            table.y[i] = maths::sin(2 * Pi * float(i) / WayCount);
        }
        return table;
    }();

    Vec2 m_head;
    float m_heading;
    Vec2 m_facing;
    float m_sight;
    std::array<float, WayCount> m_room{};
};

} // namespace arena
