#include "games/snake/rules/twists.h"

namespace snake::crates {

namespace {

void deliver(Field &field, Cell crate, Cell plate)
{
    State &state = field.state;
    field.remove(Kind::Crate, crate);
    field.remove(Kind::Plate, plate);
    field.eat(Kind::Crate, plate, tuning.cratePoints);
    if (!state.terms.restocks)
        return;
    for (const auto &[kind, part] : {std::pair{Kind::Crate, CratePart}, {Kind::Plate, PlatePart}}) {
        field.survey();
        if (const Cell cell = field.freeCell(part + state.eaten, true); cell != NoCell) {
            state.items.push_back({kind, cell});
            field.post(EventId::FoodAppeared, cell);
        }
    }
}

} // namespace

/// A crate scores on a plate, and fills a pit. Against anything else it breaks, and is soon back
/// where it began, so that no push leaves a board that cannot be won.
void push(Field &field, Cell cell, Direction direction)
{
    Item &crate = *field.find(Kind::Crate, cell);
    const Cell beyond = field.state.board.beside(cell, direction);
    if (field.grid[beyond] == Kind::Plate) {
        deliver(field, cell, beyond);
    } else if (isClear(field.grid[beyond])) {
        crate.from = cell;
        crate.cell = beyond;
        field.post(EventId::Pushed, beyond);
    } else if (field.grid[beyond] == Kind::Pit) {
        crate.leave(tuning.returnMoves);
        field.remove(Kind::Pit, beyond);
        field.post(EventId::PitFilled, beyond);
    } else {
        crate.leave(tuning.returnMoves);
        field.state.streak = 0;
        ++field.state.tally.smashed;
        field.post(EventId::Smashed, cell);
    }
}

} // namespace snake::crates
