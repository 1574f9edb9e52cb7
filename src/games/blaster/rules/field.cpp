#include "games/blaster/rules/field.h"

namespace blaster {

using Role = Shape::Role;

Piece::Piece(const Shape &shape, float seconds)
    : shape(shape)
    , facing(Vec2::fromAngle(shape.angle + shape.spin * seconds))
{
    const float turns = seconds / shape.period + shape.phase;
    const float share = turns - std::floor(turns);
    centre = shape.centre + shape.swing * maths::sin(2 * Pi * share);
    dueIn = share < shape.duty ? 0 : (1 - share) * shape.period;
}

Field::Field(const std::vector<Shape> &shapes, float seconds, int form)
{
    bool floored = false;
    for (const Shape &shape : shapes) {
        if (shape.form != 0 && shape.form != form)
            continue;
        m_pieces.emplace_back(shape, seconds);
        floored |= shape.role == Role::Floor;
        m_drifts |= shape.role == Role::Well || shape.role == Role::Stream;
    }
    if (!floored)
        m_pieces.emplace(m_pieces.begin(), Shape(), seconds);
}

void Field::moveTo(float seconds)
{
    for (Piece &piece : m_pieces) {
        if (piece.shape.spin != 0 || piece.shape.swing != Vec2{} || piece.shape.duty < 1)
            piece = Piece(piece.shape, seconds);
    }
}

float Field::floorRoom(Vec2 point) const
{
    float most = -1e6F;
    for (const Piece &piece : m_pieces) {
        if (piece.shape.role == Role::Floor)
            most = std::max(most, -piece.distanceTo(point));
    }
    return most;
}

float Field::room(Vec2 point) const
{
    float least = floorRoom(point);
    for (const Piece &piece : m_pieces) {
        if (piece.shape.role == Role::Wall && piece.isOn())
            least = std::min(least, piece.distanceTo(point));
    }
    return least;
}

float Field::safety(Vec2 point, float within) const
{
    float least = 1e6F;
    for (const Piece &piece : m_pieces) {
        if (piece.shape.role == Role::Laser && piece.dueIn <= within)
            least = std::min(least, piece.distanceTo(point));
        else if (piece.shape.role == Role::Well)
            least = std::min(least, distance(point, piece.centre) - tuning.wellCore);
    }
    return least;
}

bool Field::swallows(Vec2 point) const
{
    return m_drifts && std::ranges::any_of(m_pieces, [point](const Piece &piece) {
               return piece.shape.role == Role::Well
                   && distance(point, piece.centre) < tuning.wellCore + tuning.playerSize / 2;
           });
}

Vec2 Field::drift(Vec2 point) const
{
    Vec2 sum;
    if (!m_drifts)
        return sum;
    for (const Piece &piece : m_pieces) {
        if (piece.shape.role == Role::Well) {
            const Vec2 to = piece.centre - point;
            const float depth = 1 - to.length() / piece.shape.half.x;
            if (depth > 0)
                sum += to.unit() * (tuning.wellSpeed * depth);
        } else if (piece.shape.role == Role::Stream && piece.distanceTo(point) < 0) {
            sum += piece.facing * tuning.streamSpeed;
        }
    }
    return sum;
}

bool Field::isClear(Vec2 from, Vec2 to) const
{
    constexpr float LeastStride = 10;
    const Vec2 way = (to - from).unit();
    const float length = distance(from, to);
    float gone = 0;
    while (gone < length) {
        const float free = room(from + way * gone);
        if (free < 0)
            return false;
        gone += std::max(LeastStride, free);
    }
    return true;
}

void Field::confine(Body &body, float radius, float restitution) const
{
    // A corner takes more than one push.
    for (int push = 0; push < 3; ++push) {
        const Vec2 at = body.position;
        const float free = room(at);
        if (free >= radius - 0.01F)
            return;
        const auto slope = [&](Vec2 along) { return room(at + along) - room(at - along); };
        const Vec2 inward = Vec2{slope({0.5F, 0}), slope({0, 0.5F})}.unit();
        body.position += inward * (radius - free);
        body.velocity += inward * ((1 + restitution) * std::max(0.0F, -dot(body.velocity, inward)));
    }
}

Vec2 Field::inside(Vec2 point, float radius) const
{
    Body body{point};
    confine(body, radius, 0);
    // A wall that meets the edge can push it to and fro. Then it makes for the middle.
    for (int tries = 0; tries < 20 && room(body.position) < radius / 2; ++tries) {
        point = lerp(point, tuning.field / 2, 0.15F);
        body.position = point;
        confine(body, radius, 0);
    }
    return body.position;
}

} // namespace blaster
