#include "games/snake/spectacle.h"

#include "games/snake/pictures.h"

namespace snake {

void Overlay::draw(Batch &batch) const
{
    switch (state.terms.spectacle) {
    case Spectacle::Storm:
        return drawStorm(batch);
    case Spectacle::Alarm:
        return drawAlarm(batch);
    case Spectacle::Quake:
        return drawQuake(batch);
    case Spectacle::Shatter:
        return drawShatter(batch);
    default:
        return;
    }
}

bool Overlay::isOnBoard(Vec2 place) const
{
    return within(place.x + 0.5F, 0, size().x) && within(place.y + 0.5F, 0, size().y);
}

void Overlay::wash(Batch &batch, Tint tint) const
{
    const Vec2 half{size().x / 2 + 0.5F, 0};
    batch.addLine(Shape::Square, middle() - half, middle() + half, size().y / 2 + 0.5F,
                  tint.faded(2 * age));
}

void Overlay::shower(int count, float fallSeconds, float cells, auto drawOne) const
{
    for (int index = 0; index < count; ++index) {
        const float falls = seconds / fallSeconds + float(index) / float(count);
        Random luck = Random(index).branch(int(falls));
        const Vec2 end{luck.between(0, size().x - 1), luck.between(0, size().y - 1)};
        const float share = falls - std::floor(falls);
        if (const Vec2 place = end - right.perpendicular() * (cells * (1 - share));
            isOnBoard(place))
            drawOne(place, share);
    }
}

void Overlay::drawStorm(Batch &batch) const
{
    wash(batch, Tint::of(0x14245A).faded(0.28F));
    const Vec2 streak = right.perpendicular() * 0.4F;
    shower(70, 0.5F, 6, [&](Vec2 place, float) {
        batch.addLine(Shape::Diamond, place - streak, place + streak, 0.06F,
                      Tint::of(0xE6F4FF).faded(0.75F));
    });
    shower(16, 0.6F, 0, [&](Vec2 place, float share) {
        batch.add(Shape::Ring, place, 0.1F + 0.35F * share, Tint().faded(0.7F * (1 - share)));
    });

    constexpr float Lull = 5;
    const float glare = 1 - std::fmod(age, Lull) / 0.7F;
    if (seconds == 0 || glare <= 0)
        return;
    wash(batch, Tint().faded(0.2F * glare));
    Random luck(int(age / Lull));
    const Vec2 span{std::abs(dot(size(), right)), std::abs(dot(size(), right.perpendicular()))};
    Vec2 from = middle() + right * (luck.between(-0.3F, 0.3F) * span.x)
        - right.perpendicular() * (span.y / 2);
    for (int link = 0; link < 7; ++link) {
        const Vec2 to = from + right * (luck.between(0.4F, 1.2F) * (link % 2 == 0 ? 1.0F : -1.0F))
            + right.perpendicular() * (span.y / 11);
        const float width = 0.17F - 0.02F * float(link);
        batch.addLine(Shape::Square, from, to, 2.5F * width,
                      Tint::of(0xFFE27A).faded(0.4F * glare));
        batch.addLine(Shape::Square, from, to, width, Tint().faded(2 * glare));
        from = to;
    }
}

void Overlay::drawAlarm(Batch &batch) const
{
    const Tint red = Tint::of(0xFF2438);
    wash(batch, red.faded(0.15F + 0.07F * std::sin(5 * seconds)));
    for (const float side : {-1.0F, 1.0F}) {
        for (const float level : {-1.0F, 0.0F, 1.0F}) {
            const Vec2 beacon = middle() + Vec2{side * size().x, level * (size().y - 3)} / 2;
            const float sweep = std::sin(2.2F * seconds + 2 * level + side);
            const Vec2 way = Vec2{-side, sweep * (level == 0 ? 0.9F : 0.4F) - 0.6F * level}.unit();
            batch.addLine(Shape::Beam, beacon, beacon + way * (9 * std::min(1.0F, 2 * age)), 2,
                          Tint::of(0xFF5040).faded(0.45F).glowing());
            batch.add(Shape::Disc, beacon, 0.5F, Tint::of(0x2A0A14));
            batch.add(Shape::Disc, beacon, 0.4F, red);
            batch.add(Shape::Spark, beacon, 0.5F, Tint::of(0xFFF3B0), Vec2::fromAngle(4 * seconds));
        }
    }
}

void Overlay::drawQuake(Batch &batch) const
{
    wash(batch, Tint::of(0x3A1A08).faded(0.08F));
    shower(12, 3, 3, [&](Vec2 place, float share) {
        batch.add(Shape::Disc, place, 0.5F + 0.5F * share,
                  Tint::of(0xFFF0D0).faded(0.12F * std::sin(Pi * share)));
    });
    shower(18, 1.1F, 5, [&](Vec2 place, float share) {
        batch.add(Shape::Rock, place, 0.11F, Tint::of(0xFFF0D0).faded(0.4F * (1 - share)),
                  Vec2::fromAngle(6 * share));
    });
    // A wall that is due is a boulder, which falls towards its shadow.
    for (const Item &item : state.items) {
        if (item.kind != Kind::Wall)
            continue;
        const float moved = std::min(1.0F, float(state.sinceMoveMs) / float(state.moveMs()));
        const float height = std::max(0.0F, float(item.away - 1) - moved) / tuning.warningMoves;
        batch.add(Shape::Disc, placeOf(item.cell), 0.6F - 0.4F * height,
                  Tint::of(0x1B0A04).faded(0.35F));
        const Vec2 place = placeOf(item.cell) - right.perpendicular() * (0.5F + 5 * height);
        if (isOnBoard(place))
            batch.add(Shape::Rock, place, 0.6F + 0.9F * height,
                      Tint::of(0x8793B0).faded(1.5F - 1.3F * height), Vec2::fromAngle(3 * height));
    }
}

/// Cracks run out from the middle of the glass, further with every fruit.
void Overlay::drawShatter(Batch &batch) const
{
    constexpr int Rays = 11;
    const float reach = std::min(1.0F, 3 * age) * 0.6F * size().y * float(state.eaten)
        / float(std::max(1, state.terms.goal));
    const auto joint = [&](int ray, int ring) {
        Random luck = Random(ray % Rays).branch(ring);
        const float angle = 2 * Pi * (float(ray) + luck.between(-0.25F, 0.25F)) / Rays;
        return middle() + Vec2::fromAngle(angle) * (float(ring) * luck.between(1.4F, 1.6F));
    };
    // They flash as the glass breaks, and then sink into the floor, so as not to hide what is on
    // it.
    const float glare = std::clamp(1 - age, 0.0F, 1.0F);
    const auto crack = [&](Vec2 from, Vec2 to) {
        if (distance(to, middle()) > reach || !isOnBoard(from) || !isOnBoard(to))
            return;
        batch.addLine(Shape::Square, from, to, 0.04F,
                      Tint::of(0x6A58C8).faded(0.2F + 0.4F * glare));
        batch.addLine(Shape::Square, from, to, 0.025F, Tint().faded(glare));
    };
    for (int ray = 0; ray < Rays; ++ray) {
        for (int ring = 1; ring < 10; ++ring) {
            crack(joint(ray, ring - 1), joint(ray, ring));
            if ((ray + ring) % 3 == 0 && ring < 6)
                crack(joint(ray, ring), joint(ray + 1, ring));
        }
    }
    shower(state.eaten / 3, 2, 4, [&](Vec2 place, float share) {
        batch.add(Shape::Shard, place, 0.24F,
                  Tint::of(0xE0F6FF).faded(0.35F * std::sin(Pi * share)),
                  Vec2::fromAngle(7 * share));
    });
}

} // namespace snake
