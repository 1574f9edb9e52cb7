#pragma once

#include "core/random.h"
#include "games/jump/rules/course.h"
#include "games/jump/rules/events.h"

#include <span>
#include <string_view>

namespace jump {

enum class Shape : std::uint8_t { Box, Cylinder };

struct Design
{
    const char *name; ///< Of its picture.
    Shape shape;
    int world = 0;                 ///< Where it serves as a plain block, if anywhere.
    int bonus = 0;                 ///< Paid for waiting on it.
    EventId paid = EventId::Count; ///< What tells of that.
};

/// Saved rounds hold indices, so new ones go last.
std::span<const Design> designs();
int designNamed(std::string_view name);
/// The one that shows what the block does, or else a plain one of the world other than `before`.
int designFor(const Plan &plan, int world, int before, Random &random);

/// On the ground, x runs up-right on the screen and y up-left.
struct Block
{
    Vec2 centre;        ///< About which it moves, if it does.
    float halfSize = 0; ///< Before any shrinking.
    int design = 0;
    Vec2 axis; ///< The way that the course runs into it.
    Plan plan;
    int clockMs = 0; ///< Drives all that it does by itself.
    int stoodMs = 0; ///< Since it was landed on.

    const Design &look() const { return designs()[design]; }

    /// The same block with its clock further on.
    Block after(float ms) const;
    /// How far through its period it is, from 0 to 1.
    float cycle() const { return float(clockMs % plan.periodMs) / float(plan.periodMs); }
    Vec2 place() const;
    float radius() const; ///< Its half size now.
    bool hasCrumbled() const { return plan.crumbleMs > 0 && stoodMs >= plan.crumbleMs; }
    bool isSolid() const;
    /// On the jump to it, in steps of force along `axis`.
    float wind() const;
    Vec2 gemPlace() const { return place() + axis * (plan.gem * radius()); }
    /// Where a missile's lane crosses the jump to it: the middle of the gap.
    Vec2 lane() const { return centre - axis * (halfSize + plan.gap / 2); }
    /// How far the missile is from there: beyond the jump at first, and negative once it has
    /// passed.
    float missileOffset() const;

    /// How far `point` lies outside the top face; negative inside.
    float outside(Vec2 point) const;

    /// The way that leads straight away from the edge nearest to `point`.
    Vec2 outward(Vec2 point) const;

    /// Whether something standing on the ground at `point` is nearer to the viewer than the block.
    bool isBehind(Vec2 point) const;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("centre", self.centre);
        field("halfSize", self.halfSize);
        field("design", self.design);
        field("axis", self.axis);
        field("plan", self.plan);
        field("clockMs", self.clockMs);
        field("stoodMs", self.stoodMs);
    }
};

} // namespace jump
