#pragma once

#include "games/blaster/rules/state.h"

#include <array>

namespace blaster {

/// The floor: a net of springs, pinned at the field's edge, that shots and blasts set rippling. It
/// is only for show.
class Fabric
{
public:
    struct Knot
    {
        Vec2 home;
        Vec2 shift;
        Vec2 velocity;

        Vec2 place() const { return home + shift; }
    };

    Fabric();

    /// Throws the knots within `reach` away from `centre`, at up to `speed`; or, if that is
    /// negative, draws them in.
    void push(Vec2 centre, float reach, float speed);
    void step();

    /// Calls `visit(from, to)` with each pair of neighbours, but for those along the edge.
    void forEachThread(auto visit) const
    {
        for (int row = 0; row < Rows - 1; ++row) {
            for (int column = 0; column < Columns - 1; ++column) {
                const int i = row * Columns + column;
                if (row > 0)
                    visit(m_knots[i], m_knots[i + 1]);
                if (column > 0)
                    visit(m_knots[i], m_knots[i + Columns]);
            }
        }
    }

private:
    static constexpr float Pitch = 40;
    static constexpr int Columns = int(tuning.field.x / Pitch) + 1;
    static constexpr int Rows = int(tuning.field.y / Pitch) + 1;

    std::array<Knot, std::size_t(Columns) * Rows> m_knots;
};

} // namespace blaster
