#pragma once

#include "core/random.h"
#include "games/snake/rules/cellset.h"
#include "games/snake/rules/tuning.h"

#include <deque>
#include <optional>

namespace snake {

enum class Pace : std::uint8_t { Slow, Normal, Fast, Rising };

struct State
{
    Board board;
    Pace pace = Pace::Normal;
    Random random;
    std::deque<Cell> body; ///< Head first.
    Direction heading = Action::Down;
    bool waiting = false;         ///< For the first direction, before which nothing moves.
    std::vector<Direction> turns; ///< Waiting; each move takes one.
    int sinceMoveMs = 0;
    Cell food = NoCell;
    Cell bonus = NoCell;
    int bonusMovesLeft = 0;
    int eaten = 0;
    int score = 0;

    /// The cells with no wall, portal or snake on them. Nothing if two things share a cell, or one
    /// is off the board.
    std::optional<CellSet> openCells() const;

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("board", self.board);
        field("pace", self.pace);
        field("random", self.random);
        field("body", self.body);
        field("heading", self.heading);
        field("waiting", self.waiting);
        field("turns", self.turns);
        field("sinceMoveMs", self.sinceMoveMs);
        field("food", self.food);
        field("bonus", self.bonus);
        field("bonusMovesLeft", self.bonusMovesLeft);
        field("eaten", self.eaten);
        field("score", self.score);
    }
};

} // namespace snake
