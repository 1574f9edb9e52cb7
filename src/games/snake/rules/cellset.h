#pragma once

#include "games/snake/rules/board.h"

#include <array>
#include <bit>

namespace snake {

/// A set of cells as bits. Finding its nth member takes the same short time however full it is,
/// and does not depend on the order of insertion, so a restored round places the same food.
class CellSet
{
public:
    bool contains(Cell cell) const
    {
        return isCell(cell) && (m_words[cell / 64] & bitOf(cell)) != 0;
    }
    void insert(Cell cell) { m_words[cell / 64] |= bitOf(cell); }

    /// Returns whether the cell was there.
    bool remove(Cell cell)
    {
        const bool present = contains(cell);
        if (present)
            m_words[cell / 64] &= ~bitOf(cell);
        return present;
    }

    int size() const
    {
        int count = 0;
        for (const std::uint64_t word : m_words)
            count += std::popcount(word);
        return count;
    }

    /// Counting from 0; NoCell if there are too few.
    Cell nth(int n) const
    {
        Cell first = 0;
        for (std::uint64_t word : m_words) {
            if (n < std::popcount(word)) {
                for (; n > 0; --n)
                    word &= word - 1;
                return first + std::countr_zero(word);
            }
            n -= std::popcount(word);
            first += 64;
        }
        return NoCell;
    }

private:
    static std::uint64_t bitOf(Cell cell) { return std::uint64_t(1) << (cell % 64); }

    std::array<std::uint64_t, (CellCount + 63) / 64> m_words{};
};

} // namespace snake
