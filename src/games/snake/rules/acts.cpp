#include "games/snake/rules/twists.h"

namespace snake::acts {

void advance(Field &field)
{
    State &state = field.state;
    if (state.acts.empty() || state.eaten < state.acts.front().at)
        return;
    const Act act = std::move(state.acts.front());
    state.acts.erase(state.acts.begin());

    if (act.moveMs > 0)
        state.terms.moveMs = act.moveMs;
    state.terms.dark = state.terms.dark || act.darkens;
    Kind worst = Kind::Empty;
    for (Item item : act.items) {
        item.leave(isDangerous(item.kind) ? tuning.warningMoves : 1);
        state.items.push_back(item);
        worst = std::max(worst, item.kind);
    }
    if (act.spectacle == Spectacle::None) {
        field.post(EventId::ActBegan, state.head(), int(act.darkens), int(worst));
    } else {
        state.terms.spectacle = act.spectacle;
        field.post(EventId::SpectacleBegan, state.head(), 0, int(act.spectacle));
    }
}

void bringOn(Field &field)
{
    State &state = field.state;
    const auto hasRoom = [&](const Item &item) {
        const Kind floor = field.grid[item.cell];
        if (!isClear(floor) || (item.kind == Kind::Wall && floor > Kind::Cracked)
            || stepsBetween(item.cell, state.head()) <= 2)
            return false;
        // Nor may it bar the twin from the apple, which would then be out of reach.
        const Cell image = state.image(item.cell);
        return !state.terms.twin || (stepsBetween(image, state.head()) > 2 && image != state.food);
    };
    for (Item &item : state.items) {
        if (item.away > 1) {
            --item.away;
        } else if (item.away == 1 && hasRoom(item)) {
            item.away = 0;
            if (item.kind == Kind::Wall)
                state.board.walls.push_back(item.cell);
            field.post(item.kind == Kind::Wall       ? EventId::WallRose
                           : item.kind == Kind::Door ? EventId::DoorShut
                                                     : EventId::Arrived,
                       item.cell);
            field.survey();
        }
    }
    std::erase_if(state.items, [](const Item &item) { return item.is(Kind::Wall); });
}

} // namespace snake::acts
