#pragma once

#include "core/boundary.h"
#include "games/blaster/rules/tuning.h"

#include <vector>

namespace blaster {

/// A box with round corners, which may be a disc or a bar, or else a hexagon. Fields are made of
/// these.
struct Shape
{
    enum class Role : std::uint8_t { Floor, Wall, Laser, Well, Stream, Count };

    Role role = Role::Floor;
    Vec2 centre = tuning.field / 2;
    Vec2 half = tuning.field / 2;
    float round = 0; ///< The radius of its corners.
    bool hexagon = false;
    float angle = 0;  ///< Radians. A stream flows this way.
    float spin = 0;   ///< Radians a second.
    Vec2 swing;       ///< How far it moves each way.
    float period = 6; ///< Seconds, of swinging and of blinking.
    float phase = 0;  ///< The share of a period that has gone at the start.
    float duty = 1;   ///< The share of each period for which it is there.
    int form = 0;     ///< If not 0, it is there only while the boss is in this form, from 1.

    void fields(this auto &self, auto field)
    {
        field("role", self.role);
        field("centre", self.centre);
        field("half", self.half);
        field("round", self.round);
        field("hexagon", self.hexagon);
        field("angle", self.angle);
        field("spin", self.spin);
        field("swing", self.swing);
        field("period", self.period);
        field("phase", self.phase);
        field("duty", self.duty);
        field("form", self.form);
    }
};

/// A shape as it stands at one moment.
struct Piece
{
    /// Square to the slanting sides of a hexagon.
    static constexpr Vec2 Slant{0.8660254F, 0.5F};

    Piece(const Shape &shape, float seconds);

    /// To its outline; negative inside.
    float distanceTo(Vec2 point) const
    {
        const Vec2 offset = point - centre;
        const Vec2 past =
            Vec2{std::abs(dot(offset, facing)), std::abs(cross(facing, offset))} - shape.half;
        if (shape.hexagon)
            return std::max(past.y, dot({past.x, past.y + shape.half.y}, Slant));
        const Vec2 corner = past + Vec2{shape.round, shape.round};
        return (corner.x > 0 && corner.y > 0 ? corner.length() : std::max(corner.x, corner.y))
            - shape.round;
    }

    bool isOn() const { return dueIn == 0; }

    Shape shape;
    Vec2 centre;
    Vec2 facing;
    float dueIn = 0; ///< Seconds until one that blinks is back.
};

/// Where one can fly, and what is in the way. One signed distance, room(), serves collisions,
/// placing, bots and drawing.
class Field
{
public:
    /// With no floor among the shapes, the floor is the whole of Tuning::field.
    explicit Field(const std::vector<Shape> &shapes = {}, float seconds = 0, int form = 1);

    void moveTo(float seconds);
    const std::vector<Piece> &pieces() const { return m_pieces; }

    /// The distance to the floor's edge, whatever the walls; negative off the floor.
    float floorRoom(Vec2 point) const;
    /// The distance to the nearest wall or edge; negative in a wall or off the floor.
    float room(Vec2 point) const;
    /// The distance to the nearest well's core, or laser that is lit or will be `within` seconds.
    float safety(Vec2 point, float within = 0) const;
    bool swallows(Vec2 point) const;
    /// The velocity that wells and streams add.
    Vec2 drift(Vec2 point) const;
    bool isClear(Vec2 from, Vec2 to) const;

    /// Moves a body out of the walls. It keeps `restitution` of the speed at which it met them.
    void confine(Body &body, float radius, float restitution) const;
    /// The point, moved to have that much room.
    Vec2 inside(Vec2 point, float radius) const;

private:
    std::vector<Piece> m_pieces;
    bool m_drifts = false;
};

} // namespace blaster
