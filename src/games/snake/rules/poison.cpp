#include "games/snake/rules/twists.h"

namespace snake::poison {

/// Dear in points, but the only way to get shorter.
void swallow(Field &field, Cell cell)
{
    State &state = field.state;
    field.remove(Kind::Poison, cell);
    state.body.resize(std::max(tuning.shortest + 1, int(state.body.size()) - tuning.poisonCells));
    state.streak = 0;
    ++state.tally.toadstools;
    field.post(EventId::Poisoned, cell, std::min(state.score, tuning.poisonPoints));
    field.addPoints(-tuning.poisonPoints);
}

void sow(Field &field)
{
    State &state = field.state;
    if (!state.terms.sows)
        return;
    const Direction side = Directions[state.random.branch(PoisonPart + state.eaten).below(4)];
    const Cell cell = state.board.beside(state.food, side);
    // In the open and apart, so that it shuts nobody out, and takes nobody by surprise.
    const auto isOpen = [&](Cell middle) {
        return std::ranges::all_of(Directions, [&](Direction way) {
            return isPassable(field.grid[state.board.beside(middle, way)]);
        });
    };
    const auto isNear = [cell](const Item &item) {
        return item.is(Kind::Poison) && stepsBetween(item.cell, cell) < 3;
    };
    if (field.grid[cell] != Kind::Empty || stepsBetween(cell, state.head()) < 3 || !isOpen(cell)
        || !isOpen(state.food) || std::ranges::any_of(state.items, isNear))
        return;
    if (std::ranges::count(state.items, Kind::Poison, &Item::kind) >= tuning.mostPoison)
        state.items.erase(std::ranges::find(state.items, Kind::Poison, &Item::kind));
    state.items.push_back({Kind::Poison, cell});
    field.survey();
}

} // namespace snake::poison
