#pragma once

#include "core/vec2.h"

#include <array>
#include <vector>

/// A spatial index of squares: a flat grid, refilled every step.
///
/// A square is filed once, under the cell of its centre, and a query looks as much further as the
/// largest square needs. Squares outside the area fall into the cells at its edge. Once it has held
/// its usual load, it allocates nothing.
class Grid
{
public:
    struct Entry
    {
        Vec2 centre;
        float halfSize;
        int id;
    };

    /// Fastest when a cell is about as wide as the usual query.
    Grid(Vec2 corner, Vec2 size, float cellSize);

    /// Replaces the contents. `fill` is handed a function, to call with each of at most `most`
    /// entries.
    void refill(std::size_t most, auto fill)
    {
        clear(most);
        // Copies, which the compiler can keep in registers while it writes to the arrays.
        const Layout layout = m_layout;
        int *const first = m_first.data();
        int *const next = m_next.data();
        Entry *const entries = m_entries.data();
        int count = 0;
        float largest = 0;
        fill([&](const Entry &entry) {
            const int cell =
                layout.rowOf(entry.centre.y) * layout.columns + layout.columnOf(entry.centre.x);
            largest = std::max(largest, entry.halfSize);
            entries[count] = entry;
            next[count] = first[cell];
            first[cell] = count++;
        });
        m_largest = largest;
    }

    /// Calls `visit(entry)` for each square that overlaps or touches the box.
    void query(Vec2 centre, Vec2 halfSize, auto visit) const
    {
        // The cells' lists are walked side by side through a ring, not one after another. That
        // spares the processor a wrong guess at the end of each, and lets their loads overlap.
        constexpr unsigned RingSize = 32;
        std::array<int, RingSize> ring;
        unsigned read = 0;
        unsigned written = 0;
        const auto enqueue = [&](int index) {
            ring[written % RingSize] = index;
            written += index >= 0;
        };
        const auto drain = [&] {
            while (read != written) {
                const auto index = std::size_t(ring[read++ % RingSize]);
                enqueue(m_next[index]);
                const Entry &entry = m_entries[index];
                const Vec2 apart = entry.centre - centre;
                if (std::max(std::abs(apart.x) - halfSize.x, std::abs(apart.y) - halfSize.y)
                    <= entry.halfSize)
                    visit(entry);
            }
        };

        // A little further than needed, so that rounding cannot hide a touching edge.
        const Vec2 reach = halfSize + Vec2{1, 1} * (m_largest + 0.01F);
        const int left = m_layout.columnOf(centre.x - reach.x);
        const int right = m_layout.columnOf(centre.x + reach.x);
        const int bottom = m_layout.rowOf(centre.y + reach.y);
        for (int row = m_layout.rowOf(centre.y - reach.y); row <= bottom; ++row) {
            for (int column = left; column <= right; ++column) {
                enqueue(m_first[row * m_layout.columns + column]);
                if (written - read == RingSize - 1)
                    drain();
            }
        }
        drain();
    }

    /// The same, with each entry taken as the disc inside its square.
    void queryDisc(Vec2 centre, float radius, auto visit) const
    {
        query(centre, {radius, radius}, [&](const Entry &entry) {
            const float reach = radius + entry.halfSize;
            if ((entry.centre - centre).lengthSquared() <= reach * reach)
                visit(entry);
        });
    }

private:
    struct Layout
    {
        Vec2 corner;
        float cellsPerUnit;
        int columns;
        int rows;

        int columnOf(float x) const
        {
            return std::clamp(int((x - corner.x) * cellsPerUnit), 0, columns - 1);
        }
        int rowOf(float y) const
        {
            return std::clamp(int((y - corner.y) * cellsPerUnit), 0, rows - 1);
        }
    };

    void clear(std::size_t room);

    Layout m_layout;
    std::vector<int> m_first; ///< For each cell, the head of a list through m_next; -1 ends one.
    std::vector<int> m_next;
    std::vector<Entry> m_entries;
    float m_largest = 0;
};
