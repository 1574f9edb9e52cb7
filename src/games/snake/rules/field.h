#pragma once

#include "core/outcome.h"
#include "games/snake/rules/events.h"
#include "games/snake/rules/grid.h"

namespace snake {

/// A round in play, with the few things that the rules and every twist do to it.
struct Field
{
    explicit Field(State first)
        : state(std::move(first))
    { }

    State state;
    Grid grid{state}; ///< Call survey() after moving anything.
    Events events;
    Outcome outcome = Outcome::Undecided;

    void survey() { grid = Grid(state); }
    void post(EventId id, Cell cell, int amount = 0, int subject = 0);

    /// Null if there is none on the board there.
    Item *find(Kind kind, Cell cell);
    void remove(Kind kind, Cell cell);
    bool isHead(Cell cell) const;

    /// What would stop a head that entered `cell`: Kind::Empty if nothing would.
    Kind obstacle(Cell cell) const;
    /// Whether the snake and its twin would both survive that move.
    bool isSafe(Direction direction) const;

    /// A bare cell that the snake can get to, or NoCell. Each `number` has its own, whoever plays,
    /// unless something is in the way. A cell `inTheOpen` can be left all four ways.
    Cell freeCell(int number, bool inTheOpen = false) const;

    void addPoints(int points);
    /// Counts a fruit towards the goal.
    void eat(Kind kind, Cell cell, int points);
    /// Stops the snake at the cost of a heart, or ends the round.
    void harm(Kind cause, Cell cell);
    /// Waits for a direction.
    void halt();
    /// If a halted snake is boxed in: mends the floor, or else turns it tail first and sheds as
    /// much of that tail as is stuck too. If nothing helps, it has lost.
    void ensureWayOut();
    void lose(Kind cause, Cell cell);
};

} // namespace snake
