#pragma once

#include "core/random.h"
#include "games/snake/rules/cellset.h"
#include "games/snake/rules/item.h"
#include "games/snake/rules/terms.h"
#include "games/snake/rules/tuning.h"

#include <deque>
#include <optional>

namespace snake {

enum class Pace : std::uint8_t { Slow, Normal, Fast, Rising, Rush };

struct Rival
{
    Cell home = NoCell;    ///< NoCell if the round has no rival.
    std::deque<Cell> body; ///< Head first; empty while it is away.
    Cell left = NoCell;    ///< By its tail, in its last step.
    int away = 0;          ///< Steps until it is back.
    int eaten = 0;
    int trapped = 0; ///< How often.
    int length = 0;  ///< At the start. It grows back to that, however little it has eaten.

    void fields(this auto &self, auto field)
    {
        field("home", self.home);
        field("body", self.body);
        field("left", self.left);
        field("away", self.away);
        field("eaten", self.eaten);
        field("trapped", self.trapped);
        field("length", self.length);
    }
};

/// A change that comes over a stage part of the way through.
struct Act
{
    int at = 0;     ///< The fruit after which it begins.
    int moveMs = 0; ///< From then on, unless 0.
    bool darkens = false;
    Spectacle spectacle = Spectacle::None; ///< From then on, unless None.
    std::vector<Item> items;               ///< What it brings, walls included.

    void fields(this auto &self, auto field)
    {
        field("at", self.at);
        field("moveMs", self.moveMs);
        field("darkens", self.darkens);
        field("spectacle", self.spectacle);
        field("items", self.items);
    }
};

/// What only stars ask about.
struct Tally
{
    int longestStreak = 0;
    int turns = 0;
    int mice = 0;
    int toadstools = 0;
    int smashed = 0;

    void fields(this auto &self, auto field)
    {
        field("longestStreak", self.longestStreak);
        field("turns", self.turns);
        field("mice", self.mice);
        field("toadstools", self.toadstools);
        field("smashed", self.smashed);
    }
};

struct State
{
    Board board;
    Terms terms;
    Pace pace = Pace::Normal;
    Random random;
    std::deque<Cell> body; ///< Head first.
    Direction heading = Action::Down;
    bool waiting = false;         ///< For a direction, before which nothing moves.
    std::vector<Direction> turns; ///< Waiting; each move takes one.
    int sinceMoveMs = 0;
    int ms = 0;      ///< Of play, without the waiting.
    int ticks = 0;   ///< The same time, in a unit that keeps pace with the snake.
    int growing = 0; ///< Cells that are yet to be added.
    Cell food = NoCell;
    Cell bonus = NoCell;
    int bonusMovesLeft = 0;
    std::vector<Item> items;
    std::vector<Act> acts; ///< Those still to come, in order.
    Rival rival;
    int eaten = 0;
    int sinceMealMoves = 0;
    int streak = 0;
    int streakMoves = 0; ///< From the last meal, in which the next keeps the streak.
    int bonuses = 0;     ///< Won.
    int bumps = 0;
    Tally tally;
    Kind cause = Kind::Empty; ///< Of the harm that has stopped the snake, if any has.
    Cell struck = NoCell;     ///< Where that is.
    int score = 0;

    Cell head() const { return body.front(); }
    /// Where the twin is when the snake is on `cell`, and how it moves.
    Cell image(Cell cell) const;
    Direction image(Direction direction) const;
    int moveMs() const;
    /// The share of the time that is left to keep the streak.
    float streakLeft() const;

    /// Turns the tail into the head.
    void reverse();

    /// The cells with no wall, portal or snake on them. Nothing if two things share a cell, or one
    /// is off the board.
    std::optional<CellSet> openCells() const;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("board", self.board);
        field("terms", self.terms);
        field("pace", self.pace);
        field("random", self.random);
        field("body", self.body);
        field("heading", self.heading);
        field("waiting", self.waiting);
        field("turns", self.turns);
        field("sinceMoveMs", self.sinceMoveMs);
        field("ms", self.ms);
        field("ticks", self.ticks);
        field("growing", self.growing);
        field("food", self.food);
        field("bonus", self.bonus);
        field("bonusMovesLeft", self.bonusMovesLeft);
        field("items", self.items);
        field("acts", self.acts);
        field("rival", self.rival);
        field("eaten", self.eaten);
        field("sinceMealMoves", self.sinceMealMoves);
        field("streak", self.streak);
        field("streakMoves", self.streakMoves);
        field("bonuses", self.bonuses);
        field("bumps", self.bumps);
        field("tally", self.tally);
        field("cause", self.cause);
        field("struck", self.struck);
        field("score", self.score);
    }
};

} // namespace snake
