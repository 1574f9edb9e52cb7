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

    struct Box
    {
        Vec2 centre;
        Vec2 halfSize;
    };

    /// Fastest when a cell is about as wide as the usual query and square together.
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

    /// Calls `visit(index, entry)` for each square that overlaps or touches `boxOf(index)`, for
    /// each index below `count`, in no set order. Much faster than a query for each box.
    void queryEach(int count, auto boxOf, auto visit) const
    {
        // The cells' lists are walked side by side through a ring, not one after another. That
        // spares the processor a wrong guess at the end of each, and lets their loads overlap.
        struct Cursor
        {
            int box;
            int entry;
        };
        constexpr unsigned RingSize = 256;
        std::array<Cursor, RingSize> ring;
        unsigned read = 0;
        unsigned written = 0;
        const auto enqueue = [&](int box, int entry) {
            ring[written % RingSize] = {box, entry};
            written += entry >= 0;
        };
        const auto drain = [&] {
            while (read != written) {
                const Cursor cursor = ring[read++ % RingSize];
                enqueue(cursor.box, m_next[cursor.entry]);
                const Entry &entry = m_entries[cursor.entry];
                const Box box = boxOf(cursor.box);
                const Vec2 apart = entry.centre - box.centre;
                if (std::max(std::abs(apart.x) - box.halfSize.x, std::abs(apart.y) - box.halfSize.y)
                    <= entry.halfSize)
                    visit(cursor.box, entry);
            }
        };

        const Layout layout = m_layout;
        const int *const first = m_first.data();
        // A little further than needed, so that rounding cannot hide a touching edge.
        const Vec2 margin = Vec2{1, 1} * (m_largest + 0.01F);
        for (int index = 0; index < count; ++index) {
            const Box box = boxOf(index);
            const Vec2 least = box.centre - (box.halfSize + margin);
            const Vec2 most = box.centre + (box.halfSize + margin);
            const int left = layout.columnOf(least.x);
            const int right = layout.columnOf(most.x);
            const int bottom = layout.rowOf(most.y);
            for (int row = layout.rowOf(least.y); row <= bottom; ++row) {
                for (int column = left; column <= right; ++column) {
                    enqueue(index, first[row * layout.columns + column]);
                    if (written - read == RingSize - 1)
                        drain();
                }
            }
        }
        drain();
    }

    /// Calls `visit(entry)` for each square that overlaps or touches the box.
    void query(Vec2 centre, Vec2 halfSize, auto visit) const
    {
        queryEach(
            1, [=](int) { return Box{centre, halfSize}; },
            [&](int, const Entry &entry) { visit(entry); });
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
