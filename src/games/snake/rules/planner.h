#pragma once

#include "games/snake/rules/field.h"

namespace snake {

/// Chooses the bot's next move on a board, which must outlive it.
class Planner
{
public:
    explicit Planner(const Field &field);

    Direction bestDirection() const;

private:
    /// The cells of a way, without the one that the head is on.
    using Path = std::vector<Cell>;
    /// Moves until the tail has left each cell.
    using Timetable = std::array<std::int16_t, CellCount>;

    void book(Timetable &leftIn, Cell cell, int moves) const;
    /// Whether a head could be on `cell` in so many moves, with nothing to push or swallow.
    bool isOpen(Cell cell, int moves) const;
    bool isOpenToBoth(Cell cell, int moves) const;
    bool isThreatened(Cell cell) const;
    bool isStarving() const { return m_state.sinceMealMoves > 60; }

    Path pathTo(auto isGoal) const;
    Path pathToPush(Kind target) const;
    Path path() const;
    /// The cells that lie beyond a path: all there are, if it leads on to where the tail has been.
    int roomAfter(const Path &path) const;

    const Field &m_field;
    const State &m_state;
    const int m_length;   ///< With what it has yet to grow.
    const bool m_dieting; ///< The snake is so long that it wants toadstools.
    Timetable m_leftIn{};
    CellSet m_cracked;
    CellSet m_threatened;
    std::array<CellSet, 2> m_spikes; ///< By their turn.
};

} // namespace snake
