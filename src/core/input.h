#pragma once

#include "core/vec2.h"

#include <bitset>
#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

/// What a key or an on-screen control means. The directions come first, clockwise.
enum class Action : std::uint8_t { Up, Right, Down, Left, Primary, Secondary };
inline constexpr int ActionCount = 6;

constexpr bool isDirection(Action action)
{
    return action <= Action::Left;
}

/// The moment an action begins or ends.
struct Edge
{
    enum Kind : std::uint8_t {
        Press,
        Release,
        Cancel,
        Held, ///< It was already down when play went on: it starts a hold, but nothing one-shot.
    };

    Action action = Action::Primary;
    Kind kind = Press;
    /// For a release: the time since the press, by the two events' own time stamps.
    std::chrono::microseconds heldFor{};

    bool begins() const { return kind == Press || kind == Held; }
};

/// All that one player tells the rules in one step, in the field's frame of reference.
/// People and bots speak through the same value.
struct Input
{
    std::bitset<ActionCount> held;
    /// In order. Each edge is delivered once, so a tap shorter than a step is not lost.
    std::vector<Edge> edges;
    std::vector<int> symbols; ///< Drawn, in order: each a Symbol. Delivered once, like edges.
    Vec2 stick;               ///< The moving stick, or the way to the mouse; no longer than 1.
    Vec2 aim;                 ///< The aiming stick, likewise.

    bool holds(Action action) const { return held.test(std::size_t(action)); }
    void hold(Action action, bool down = true) { held.set(std::size_t(action), down); }

    bool pressed(Action action) const
    {
        return std::ranges::any_of(edges, [action](const Edge &edge) {
            return edge.action == action && edge.kind == Edge::Press;
        });
    }

    /// The way that the direction keys point, or else the stick.
    Vec2 movement() const
    {
        const Vec2 keys{float(holds(Action::Right) - holds(Action::Left)),
                        float(holds(Action::Down) - holds(Action::Up))};
        return keys == Vec2{} ? stick : keys.unit();
    }
};

/// The Input of each seat in one step. A seat that has none is idle.
class Inputs
{
public:
    Inputs() = default;
    Inputs(std::span<const Input> seats)
        : m_seats(seats)
    { }
    /// For a round with one seat.
    Inputs(const Input &only)
        : m_seats(&only, 1)
    { }

    const Input &operator[](std::size_t seat) const
    {
        static const Input idle;
        return seat < m_seats.size() ? m_seats[seat] : idle;
    }

private:
    std::span<const Input> m_seats;
};
