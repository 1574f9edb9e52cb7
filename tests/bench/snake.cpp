// One move of the snake, through the rules and the grid model, at a given length.

#include "games/snake/rules/players.h"
#include "games/snake/snakescene.h"

#include <benchmark/benchmark.h>

namespace {

/// Down the first column, then back up row by row, as the bot's body lies.
Action alongLoop(snake::Cell cell)
{
    const int column = snake::columnOf(cell);
    const int row = snake::rowOf(cell);
    if (column == 0)
        return row == snake::Rows - 1 ? Action::Right : Action::Down;
    if (row % 2 == 1)
        return column == snake::Columns - 1 ? Action::Up : Action::Right;
    return column == 1 && row > 0 ? Action::Up : Action::Left;
}

void step(benchmark::State &state)
{
    using snake::cellAt;
    snake::Rules rules(snake::State{.pace = snake::Pace::Fast,
                                    .body = {cellAt(0, 2), cellAt(0, 1), cellAt(0, 0)},
                                    .food = cellAt(5, 5)});
    while (std::ssize(rules.state().body) < state.range())
        rules.step(snake::botInput(rules));

    // With the food off the board, the length stays as it is.
    snake::State start = rules.state();
    start.food = start.bonus = snake::NoCell;
    snake::Rules hungry(start);
    SnakeGrid grid;
    std::vector<Input> turnAt(snake::CellCount);
    for (snake::Cell cell = 0; cell < snake::CellCount; ++cell)
        turnAt[cell].edges = {{alongLoop(cell)}};

    for ([[maybe_unused]] const auto _ : state) {
        const Events *events = &hungry.step(turnAt[hungry.state().body.front()]);
        while (!findEvent(*events, snake::EventId::Moved) && hungry.outcome() == Outcome::Undecided)
            events = &hungry.step({});
        grid.follow(hungry.state(), *events);
    }
    if (hungry.outcome() != Outcome::Undecided)
        state.SkipWithError("The snake died");
}

BENCHMARK(step)->Name("snake/step")->Arg(3)->Arg(599);

} // namespace
