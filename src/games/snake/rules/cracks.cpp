#include "games/snake/rules/twists.h"

namespace snake::cracks {

/// A cracked floor bears a snake, falls in behind its tail, and is mended in time.
void crumble(Field &field)
{
    bool changed = false;
    for (Item &floor : field.state.items) {
        if (floor.is(Kind::Pit) && floor.count > 0 && --floor.count == 0) {
            floor.kind = Kind::Cracked;
            changed = true;
        } else if (floor.is(Kind::Cracked)) {
            const Kind above = field.grid[floor.cell];
            if (above == Kind::Body || above == Kind::Twin) {
                floor.count = field.state.terms.mendMoves;
            } else if (floor.count > 0 && above == Kind::Cracked) {
                floor.kind = Kind::Pit;
                field.post(EventId::Crumbled, floor.cell);
                changed = true;
            }
        }
    }
    if (changed)
        field.survey();
}

} // namespace snake::cracks
