#include "games/blaster/fabric.h"

namespace blaster {
namespace {

constexpr float Tension = 70; ///< Pull of each neighbour, a second a second.
constexpr float Anchor = 22;  ///< Pull of a knot's home, likewise.
constexpr float KeptSpeed = 1 - 3.2F * StepSeconds;
/// However many blasts fall together, the net neither folds over nor flies apart.
constexpr float MostSpeed = 420;

} // namespace

Fabric::Fabric()
{
    for (int row = 0; row < Rows; ++row) {
        for (int column = 0; column < Columns; ++column)
            m_knots[row * Columns + column].home = Vec2{float(column), float(row)} * Pitch;
    }
}

void Fabric::push(Vec2 centre, float reach, float speed)
{
    const auto first = [&](float at) { return std::max(1, int((at - reach) / Pitch) + 1); };
    const auto last = [&](float at, int count) {
        return std::min(count - 2, int((at + reach) / Pitch));
    };
    for (int row = first(centre.y); row <= last(centre.y, Rows); ++row) {
        for (int column = first(centre.x); column <= last(centre.x, Columns); ++column) {
            Knot &knot = m_knots[row * Columns + column];
            const Vec2 away = knot.home - centre;
            const float length = away.length() + 1;
            knot.velocity += away * (speed * std::max(0.0F, 1 - length / reach) / length);
        }
    }
}

void Fabric::step()
{
    for (int row = 1; row < Rows - 1; ++row) {
        for (int i = row * Columns + 1; i < (row + 1) * Columns - 1; ++i) {
            Knot &knot = m_knots[i];
            const Vec2 neighbours = m_knots[i - 1].shift + m_knots[i + 1].shift
                + m_knots[i - Columns].shift + m_knots[i + Columns].shift;
            const Vec2 pull = neighbours * Tension - knot.shift * (4 * Tension + Anchor);
            const Vec2 velocity = knot.velocity * KeptSpeed + pull * StepSeconds;
            knot.velocity = {std::clamp(velocity.x, -MostSpeed, MostSpeed),
                             std::clamp(velocity.y, -MostSpeed, MostSpeed)};
        }
    }
    for (Knot &knot : m_knots)
        knot.shift += knot.velocity * StepSeconds;
}

} // namespace blaster
