#include "games/snake/figure.h"

namespace snake {
namespace {

constexpr float DiscSpacing = 0.2F; ///< In cells.
constexpr float HeadRadius = 0.47F;
constexpr float Outline = 0.06F;
constexpr Tint Pupil = Tint::of(0x1B1433);

} // namespace

/// On the straight lines between the cells. Where two are far apart, the line runs into the edge
/// or the portal, and out of the other.
Vec2 Figure::onLinks(float index) const
{
    const int last = int(cells.size()) - 1;
    const int link = std::clamp(int(index), 0, std::max(0, last - 1));
    const Cell front = cells[link];
    const Cell back = cells[std::min(link + 1, last)];
    const float share = std::clamp(index - float(link), 0.0F, 1.0F);
    if (stepsBetween(front, back) <= 1)
        return lerp(placeOf(front), placeOf(back), share);
    const Vec2 way = vectorOf(board.way(back, front).value_or(Action::Up));
    return share < 0.5F ? placeOf(front) - way * share : placeOf(back) + way * (1 - share);
}

Vec2 Figure::pointAt(float behind) const
{
    const float index = behind + 1 - progress;
    const Vec2 point = onLinks(index);
    // Corners are rounded, but not at the head, whose next cell is not yet known.
    const float span = std::min(0.35F, behind);
    const Vec2 before = onLinks(index - span);
    const Vec2 after = onLinks(index + span);
    return (distance(before, after) < 1 ? (before + point + after) / 3 : point)
        + recoil * std::max(0.0F, 1 - behind / 3);
}

float Figure::radiusAt(float behind, float length) const
{
    float radius = 0.37F - 0.19F * std::max(0.0F, 1 - (length - behind) / std::min(4.0F, length));
    for (const int meal : meals) {
        const float gap = std::abs(behind + 1 - progress - float(meal));
        radius += 0.17F * std::max(0.0F, 1 - gap * gap) * std::max(0.4F, 1 - behind / 20);
    }
    return skin.girth * std::min(radius, 0.52F);
}

void Figure::draw(Batch &batch) const
{
    const float length = std::max(0.01F, float(cells.size()) - (tailMoves ? 2 : 2 - progress));
    std::vector<std::pair<Vec2, float>> discs;
    for (int disc = int(length / DiscSpacing) + 1; disc > 0; --disc) {
        const float behind = std::min(length, float(disc) * DiscSpacing);
        discs.emplace_back(pointAt(behind), radiusAt(behind, length));
    }
    discs.emplace_back(pointAt(0), HeadRadius * skin.girth * skin.girth);

    if (skin.regal)
        drawSpines(batch, length);
    for (const auto &[point, radius] : discs)
        batch.add(Shape::Disc, point + down * 0.05F, radius + Outline, Tint::of(skin.edge));
    for (const auto &[point, radius] : discs)
        batch.add(Shape::Disc, point, radius, Tint::of(skin.body));
    for (float behind = length; const auto &[point, radius] : discs) {
        if (const float glow = 1 - std::abs(behind - sheen) / 4; glow > 0)
            batch.add(Shape::Disc, point, radius, Tint::of(0xFFE27A).faded(glow));
        behind -= DiscSpacing;
    }
    for (int mark = 1; float(mark) < length; ++mark) {
        const float behind = float(mark);
        const float size = radiusAt(behind, length) * (mark % 2 == 1 ? 0.5F : 0.3F);
        batch.add(skin.mark, pointAt(behind), skin.mark == Shape::Disc ? size : 1.5F * size,
                  Tint::of(skin.marks).faded(0.8F));
    }
    drawHead(batch);
}

void Figure::drawHead(Batch &batch) const
{
    const Vec2 head = pointAt(0);
    const Vec2 neck = head - pointAt(0.45F);
    const Vec2 stride =
        cells.size() > 1 ? vectorOf(board.way(cells[1], cells[0]).value_or(Action::Up)) : down;
    const Vec2 ahead = within(neck.length(), 0.1F, 1) ? neck.unit() : stride;
    if (skin.regal)
        return drawRegalFace(batch, head, ahead);
    if (tongue > 0 && gape == 0)
        batch.add(Shape::Tongue, head + ahead * (0.45F + 0.25F * tongue), 0.25F * tongue,
                  Tint::of(0xFF3B5C), ahead);
    if (gape > 0) {
        batch.add(Shape::Disc, head + ahead * 0.3F, 0.5F * gape, Tint::of(skin.body));
        batch.add(Shape::Disc, head + ahead * 0.34F, 0.39F * gape, Tint::of(0x5A0D2C));
        batch.add(Shape::Disc, head + ahead * 0.44F, 0.2F * gape, Tint::of(0xFF6B8A));
    }
    for (const float side : {-0.27F, 0.27F})
        drawEye(batch, head + ahead.perpendicular() * side - ahead * (0.2F * gape - 0.03F));
}

void Figure::drawSpines(Batch &batch, float length) const
{
    for (int spine = 1; float(spine) < length; ++spine) {
        const float behind = float(spine);
        const Vec2 back = (pointAt(behind + 0.2F) - pointAt(behind - 0.2F)).unit();
        const float radius = radiusAt(behind, length);
        for (const float side : {-1.0F, 1.0F}) {
            const Vec2 out = back.perpendicular() * side;
            batch.add(Shape::Horn, pointAt(behind) + out * (1.1F * radius), 0.6F * radius,
                      Tint::of(skin.marks), (out + back).unit());
        }
    }
}

void Figure::drawRegalFace(Batch &batch, Vec2 head, Vec2 ahead) const
{
    const Tint bone = Tint::of(0xFFF6DC);
    batch.add(Shape::Tongue, head + ahead * (0.9F + 0.3F * tongue), 0.35F * tongue,
              Tint::of(0xFF3B5C), ahead);
    for (const float side : {-1.0F, 1.0F}) {
        const Vec2 out = ahead.perpendicular() * side;
        const Vec2 eye = head + out * 0.42F + ahead * 0.22F;
        batch.add(Shape::Horn, head + out * 0.95F - ahead * 0.55F, 0.5F, bone,
                  (out - ahead).unit());
        batch.add(Shape::Horn, head + out * 0.3F + ahead * 0.95F, 0.22F, bone, ahead);
        batch.add(Shape::Disc, eye, 0.33F, Tint::of(skin.edge));
        batch.add(Shape::Disc, eye, 0.27F, Tint::of(0xFFB020));
        batch.addLine(Shape::Diamond, eye + gaze * 0.07F - ahead * 0.22F,
                      eye + gaze * 0.07F + ahead * 0.22F, 0.11F, Pupil);
        batch.addLine(Shape::Square, eye - out * 0.34F + ahead * 0.02F,
                      eye + out * 0.26F - ahead * 0.32F, 0.08F, Tint::of(skin.edge));
    }
    batch.add(Shape::Crown, head - ahead * 0.62F, 0.52F, {}, ahead.perpendicular() * -1);
}

void Figure::drawEye(Batch &batch, Vec2 eye) const
{
    const float radius = mood == Mood::Alarmed ? 0.27F : 0.22F;
    batch.add(Shape::Disc, eye, radius + 0.04F, Tint::of(skin.edge));
    batch.add(Shape::Disc, eye, radius, mood == Mood::Blinking ? Tint::of(skin.body) : Tint());
    if (mood == Mood::Dazed)
        batch.add(Shape::Cross, eye, 0.15F, Pupil);
    else if (mood == Mood::Joyful)
        batch.add(Shape::Chevron, eye, 0.18F, Pupil, down * -1);
    else if (mood != Mood::Blinking)
        batch.add(Shape::Disc, eye + gaze * 0.09F, mood == Mood::Alarmed ? 0.07F : 0.12F, Pupil);
}

} // namespace snake
