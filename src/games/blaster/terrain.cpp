#include "games/blaster/terrain.h"

namespace blaster {
namespace {

struct Palette
{
    std::uint32_t floor;
    std::uint32_t grid;
    std::uint32_t edge;
};

/// Dark and cool, which leaves the strong colours to the enemies.
constexpr Palette Palettes[] = {{0x03030F, 0x3444B0, 0x8FA0F0},
                                {0x070509, 0x504690, 0xB4ACDC},
                                {0x050608, 0x425A74, 0x9CB4CC},
                                {0x01080B, 0x17666E, 0x78C4C4},
                                {0x040409, 0x4A4E72, 0xC4C8E4}};

/// Fills, row by row, all where the signed distance `depth` is positive. Rows that end alike are
/// joined, since a thin box is slow to draw for its area.
void fillWhere(Batch &batch, auto depth, Vec2 least, Vec2 most, Tint tint)
{
    constexpr float Pitch = 6;
    constexpr float LeastStride = 4;
    struct Strip
    {
        float left, right, top, bottom;
    };
    std::vector<Strip> strips;
    const auto add = [&](float left, float right, float top) {
        const auto above = std::ranges::find_if(strips, [&](const Strip &strip) {
            return strip.bottom == top
                && std::abs(strip.left - left) + std::abs(strip.right - right) <= LeastStride;
        });
        if (above == strips.end())
            strips.push_back({left, right, top, top + Pitch});
        else
            above->bottom += Pitch;
    };
    for (int row = int(least.y / Pitch); float(row) * Pitch < most.y; ++row) {
        const float top = float(row) * Pitch;
        bool filling = false;
        float from = least.x;
        float x = least.x;
        while (filling || x < most.x) {
            const float here = x < most.x ? depth(Vec2{x, top + Pitch / 2}) : -1;
            if (filling && here <= 0)
                add(from, std::min(x, most.x), top);
            from = filling ? from : x;
            filling = here > 0;
            x += std::max(LeastStride, std::abs(here));
        }
    }
    for (const auto &[left, right, top, bottom] : strips) {
        const float y = (top + bottom) / 2;
        batch.addLine(Ground::Solid, {left, y}, {right, y}, bottom - y, tint);
    }
}

/// Calls `visit(from, to)` with each short stretch of a piece's outline.
void forEachStretch(const Piece &piece, auto visit)
{
    const Shape &shape = piece.shape;
    std::vector<Vec2> corners;
    if (shape.hexagon) {
        const Vec2 top{shape.half.x - shape.half.y * Piece::Slant.y / Piece::Slant.x, shape.half.y};
        corners = {{shape.half.x, 0},  top,  {-top.x, top.y},
                   {-shape.half.x, 0}, -top, {top.x, -top.y}};
    } else {
        const int bends = 2 + int(shape.round / 16);
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Vec2 hub{(shape.half.x - shape.round) * (quarter % 3 == 0 ? 1.0F : -1.0F),
                           (shape.half.y - shape.round) * (quarter < 2 ? 1.0F : -1.0F)};
            for (int i = 0; i <= bends; ++i)
                corners.push_back(
                    hub
                    + Vec2::fromAngle((float(quarter) + float(i) / float(bends)) * Pi / 2)
                        * shape.round);
        }
    }
    const auto placed = [&](Vec2 p) {
        return piece.centre + piece.facing * p.x + piece.facing.perpendicular() * p.y;
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = placed(corners[i]);
        const Vec2 to = placed(corners[(i + 1) % corners.size()]);
        const int parts = int(std::ceil(distance(from, to) / 14));
        for (int part = 0; part < parts; ++part)
            visit(lerp(from, to, float(part) / float(parts)),
                  lerp(from, to, float(part + 1) / float(parts)));
    }
}

void drawGrid(Batch &batch, const Moment &moment, const Fabric &fabric, Tint colour)
{
    // Threads brighten where they are bent, and near the ship, which makes it easy to find.
    const Field &field = moment.rules.field();
    const float halfWidth = 0.3F + 1 / batch.zoom();
    fabric.forEachThread([&](const Fabric::Knot &first, const Fabric::Knot &second) {
        const Vec2 from = moment.calm ? first.home : first.place();
        const Vec2 to = moment.calm ? second.home : second.place();
        const float roomFrom = field.room(from);
        const float roomTo = field.room(to);
        if (roomFrom <= 0 && roomTo <= 0)
            return;
        const Vec2 edge =
            roomFrom < 0 || roomTo < 0 ? lerp(from, to, roomFrom / (roomFrom - roomTo)) : from;
        const float bend =
            moment.calm ? 0 : std::min(1.0F, (first.shift + second.shift).length() / 30);
        const float lit = std::max(0.0F, 1 - distance(from, moment.state().player.position) / 190);
        batch.addLine(Ground::Beam, roomFrom < 0 ? edge : from, roomTo < 0 ? edge : to, halfWidth,
                      colour.glowing().faded(0.3F + 0.35F * lit + 0.65F * bend));
    });
}

void drawSolid(Batch &batch, const Moment &moment, const Piece &piece, const Palette &palette)
{
    const Tint edge = Tint::of(palette.edge);
    const Field &field = moment.rules.field();
    const bool coming = !piece.isOn() && piece.dueIn < tuning.blinkWarningSeconds;
    if (piece.shape.role == Shape::Role::Wall && (piece.isOn() || coming)) {
        const Vec2 reach = Vec2{1, 1} * piece.shape.half.length();
        fillWhere(
            batch, [&](Vec2 p) { return std::min(-piece.distanceTo(p), field.floorRoom(p)); },
            piece.centre - reach, piece.centre + reach,
            Tint::of(palette.grid).faded(coming ? 0.3F * moment.throb(3) : 0.4F));
    }
    // The stretches of a straight edge are drawn as one.
    std::vector<std::pair<Vec2, Vec2>> edges;
    forEachStretch(piece, [&](Vec2 from, Vec2 to) {
        const float room = field.room((from + to) / 2);
        if (piece.isOn() && std::abs(room) < 1.5F) {
            if (!edges.empty() && distance(edges.back().second, from) < 0.1F
                && std::abs(cross((from - edges.back().first).unit(), to - from)) < 0.01F)
                edges.back().second = to;
            else
                edges.emplace_back(from, to);
        } else if (!piece.isOn() && room > 0) {
            batch.addLine(Ground::Beam, from, (from + to) / 2, 2.5F,
                          edge.faded(coming ? 0.9F : 0.4F));
        }
    });
    for (const auto &[from, to] : edges) {
        batch.addLine(Ground::Beam, from, to, 11, edge.glowing().faded(0.25F));
        batch.addLine(Ground::Beam, from, to, 4.5F, edge);
    }
}

void drawLaser(Batch &batch, const Moment &moment, const Piece &piece)
{
    const Field &field = moment.rules.field();
    const float half = piece.shape.half.x;
    const int parts = std::max(1, int(half / 8));
    const bool coming = piece.dueIn < tuning.blinkWarningSeconds;
    const auto pointAt = [&](int part) {
        return piece.centre + piece.facing * (half * (2 * float(part) / float(parts) - 1));
    };
    const auto isShown = [&](int part) {
        return part >= 0 && part < parts && field.room((pointAt(part) + pointAt(part + 1)) / 2) > 0;
    };
    for (int part = 0; part < parts; ++part) {
        if (!isShown(part))
            continue;
        const Vec2 from = pointAt(part);
        const Vec2 to = pointAt(part + 1);
        if (piece.isOn()) {
            batch.addLine(Ground::Beam, from, to, piece.shape.half.y + 12 + 3 * moment.throb(5),
                          Danger.glowing());
            batch.addLine(Ground::Beam, from, to, piece.shape.half.y + 1, Tint{});
        } else {
            batch.addLine(Ground::Beam, from, lerp(from, to, 0.6F), coming ? 5 : 2.5F,
                          Danger.faded(coming ? 0.5F + 0.5F * moment.throb(3) : 0.5F));
        }
        if (!isShown(part - 1))
            batch.add(Ground::Post, from, 15, Tint::of(0xFF8A94), piece.facing);
        if (!isShown(part + 1))
            batch.add(Ground::Post, to, 15, Tint::of(0xFF8A94), -piece.facing);
    }
}

void drawWell(Batch &batch, const Moment &moment, const Piece &piece)
{
    constexpr Tint Violet = Tint::of(0x9A7BFF);
    const float time = moment.calm ? 0 : moment.seconds();
    for (int ring = 0; ring < 3; ++ring) {
        const float out = 1 - std::fmod(time / 3 + float(ring) / 3 + 1, 1.0F);
        addArc(batch, Ground::Beam, piece.centre, piece.shape.half.x * out, 0, 2 * Pi, 3,
               Violet.glowing().faded(0.7F * (1 - out)));
    }
    batch.add(Ground::Glow, piece.centre, 110, Violet.glowing().faded(0.7F));
    batch.add(Ground::Vortex, piece.centre, 78, Tint::of(0xD9C8FF).glowing(),
              Vec2::fromAngle(2 * time));
    batch.add(Ground::Disc, piece.centre, tuning.wellCore + 4, Tint::of(0));
    batch.add(Ground::Ring, piece.centre, tuning.wellCore + 8, Danger);
}

void drawStream(Batch &batch, const Moment &moment, const Piece &piece, Tint colour)
{
    constexpr float Pitch = 60;
    const Vec2 half = piece.shape.half;
    const float shift = moment.calm ? 0 : std::fmod(tuning.streamSpeed * moment.seconds(), Pitch);
    const int lanes = std::max(1, int(2 * half.y / Pitch));
    for (int lane = 0; lane < lanes; ++lane) {
        const Vec2 across =
            piece.facing.perpendicular() * (half.y * ((2 * float(lane) + 1) / float(lanes) - 1));
        for (int i = 0; float(i) * Pitch < 2 * half.x; ++i) {
            const Vec2 at =
                piece.centre + across + piece.facing * (float(i) * Pitch + shift - half.x);
            const float depth = std::min(-piece.distanceTo(at), moment.rules.field().room(at));
            batch.add(Ground::Chevron, at, 22, colour.glowing().faded(std::min(0.24F, depth / 80)),
                      piece.facing);
        }
    }
}

} // namespace

void drawFloor(Batch &batch, const Moment &moment)
{
    fillWhere(
        batch, [&](Vec2 p) { return moment.rules.field().floorRoom(p) + 1; }, {}, tuning.field,
        Tint::of(Palettes[moment.state().terms.world - 1].floor));
}

void drawTerrain(Batch &batch, const Moment &moment, const Fabric &fabric)
{
    const Field &field = moment.rules.field();
    const Palette &palette = Palettes[moment.state().terms.world - 1];
    drawGrid(batch, moment, fabric, Tint::of(palette.grid));
    for (const Piece &piece : field.pieces()) {
        if (piece.shape.role == Shape::Role::Laser)
            drawLaser(batch, moment, piece);
        else if (piece.shape.role == Shape::Role::Well)
            drawWell(batch, moment, piece);
        else if (piece.shape.role == Shape::Role::Stream)
            drawStream(batch, moment, piece, Tint::of(palette.edge));
        else
            drawSolid(batch, moment, piece, palette);
    }
}

Vec2 endOfLine(const Field &field, Vec2 from, Vec2 way, float most)
{
    float gone = 0;
    while (gone < most && field.room(from + way * gone) > 0)
        gone += std::max(4.0F, field.room(from + way * gone));
    return from + way * std::min(gone, most);
}

} // namespace blaster
