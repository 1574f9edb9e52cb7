#pragma once

#include "games/jump/rules/events.h"

#include <cstdint>
#include <span>

namespace jump {

enum class Shape : std::uint8_t { Box, Cylinder };

struct Design
{
    const char *name; ///< Of its picture.
    Shape shape;
    int bonus = 0;                 ///< Paid for waiting on it.
    EventId paid = EventId::Count; ///< What tells of that.
};

/// The plain designs, then the special ones. Saved rounds hold indices, so new ones go last.
std::span<const Design> designs();

/// On the ground, x runs up-right on the screen and y up-left.
struct Block
{
    Vec2 centre;
    float halfSize = 0;
    int design = 0;

    const Design &look() const { return designs()[design]; }

    /// How far `point` lies outside the top face; negative inside.
    float outside(Vec2 point) const;

    /// The way that leads straight away from the edge nearest to `point`.
    Vec2 outward(Vec2 point) const;

    /// Whether something standing on the ground at `point` is nearer to the viewer than the block.
    bool isBehind(Vec2 point) const;

    static void fields(auto &self, auto field)
    {
        field("centre", self.centre);
        field("halfSize", self.halfSize);
        field("design", self.design);
    }
};

} // namespace jump
