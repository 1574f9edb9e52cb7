#include "core/grid.h"

Grid::Grid(Vec2 corner, Vec2 size, float cellSize)
    : m_layout{corner, 1 / cellSize, int(size.x / cellSize) + 1, int(size.y / cellSize) + 1}
    , m_first(std::size_t(m_layout.columns) * m_layout.rows, -1)
{ }

void Grid::clear(std::size_t room)
{
    std::ranges::fill(m_first, -1);
    if (room > m_entries.size()) {
        m_entries.resize(room + room / 2);
        m_next.resize(m_entries.size());
    }
}
