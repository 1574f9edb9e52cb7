#include "games/snake/rules/twists.h"

namespace snake::mice {

void seize(Field &field, Cell cell)
{
    State &state = field.state;
    const Cell hole = state.terms.restocks ? field.freeCell(MousePart + state.eaten, true) : NoCell;
    field.remove(Kind::Mouse, cell);
    ++state.tally.mice;
    field.eat(Kind::Mouse, cell, tuning.mousePoints);
    if (hole != NoCell) {
        state.items.push_back({Kind::Mouse, hole});
        field.post(EventId::FoodAppeared, hole);
    }
}

/// A mouse runs from a head that comes near, until it is cornered or out of breath.
void flee(Field &field)
{
    State &state = field.state;
    const auto safety = [&](Cell cell) {
        const int steps = stepsBetween(cell, state.head());
        return state.terms.twin ? std::min(steps, stepsBetween(state.image(cell), state.head()))
                                : steps;
    };
    const auto merit = [&](Cell cell) {
        const auto exits = std::ranges::count_if(Directions, [&](Direction way) {
            return isPassable(field.grid[state.board.beside(cell, way)]);
        });
        return 4 * safety(cell) + int(exits);
    };
    for (Item &mouse : state.items) {
        if (!mouse.is(Kind::Mouse))
            continue;
        mouse.from = mouse.cell;
        if (mouse.count >= tuning.mouseStamina) {
            mouse.count = (mouse.count + 1) % (tuning.mouseStamina + tuning.mouseRest);
            continue;
        }
        if (safety(mouse.cell) > tuning.mouseWarySteps)
            continue;
        for (const Direction direction : Directions) {
            const Cell cell = state.board.beside(mouse.from, direction);
            if (field.grid[cell] <= Kind::Cracked && merit(cell) > merit(mouse.cell)) {
                mouse.cell = cell;
                mouse.variant = int(direction);
            }
        }
        ++mouse.count;
        field.survey();
    }
}

} // namespace snake::mice
