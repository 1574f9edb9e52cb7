#include "games/snake/rules/twists.h"

namespace snake::hazards {

/// A saw runs to and fro. It hurts a head, but a body turns it back.
void rollSaws(Field &field)
{
    for (Item &saw : field.state.items) {
        if (!saw.is(Kind::Saw))
            continue;
        saw.from = saw.cell;
        const Cell ahead = field.state.board.beside(saw.cell, Direction(saw.variant));
        if (isClear(field.grid[ahead]))
            saw.cell = ahead;
        else
            saw.variant = int(opposite(Direction(saw.variant)));
        field.survey();
        if (field.isHead(ahead))
            field.harm(Kind::Saw, saw.cell);
    }
}

/// A ghost makes straight for the head, and so is easily left behind a wall or a body.
void driftGhosts(Field &field)
{
    const Cell head = field.state.head();
    const auto remoteness = [head](Cell cell) {
        return (placeOf(cell) - placeOf(head)).lengthSquared();
    };
    for (Item &ghost : field.state.items) {
        if (!ghost.is(Kind::Ghost))
            continue;
        ghost.from = ghost.cell;
        if (stepsBetween(ghost.cell, head) == 1) {
            const Cell cell = ghost.cell;
            ghost.leave(tuning.returnMoves);
            field.harm(Kind::Ghost, cell);
            continue;
        }
        for (const Direction direction : Directions) {
            const Cell cell = field.state.board.beside(ghost.from, direction);
            if (isFloor(field.grid[cell]) && remoteness(cell) < remoteness(ghost.cell))
                ghost.cell = cell;
        }
        field.survey();
    }
}

/// The two sets of spikes take turns. They cannot rise through what is on them.
void switchSpikes(Field &field)
{
    const int turn = field.state.ticks / tuning.spikeTicks % 2;
    bool found = false;
    for (Item &spikes : field.state.items) {
        if (spikes.is(Kind::Spikes) || spikes.is(Kind::RaisedSpikes)) {
            const bool rises = spikes.variant == turn && isFloor(field.grid[spikes.cell]);
            spikes.kind = rises ? Kind::RaisedSpikes : Kind::Spikes;
            found = true;
        }
    }
    if (found)
        field.survey();
}

} // namespace snake::hazards
