#include "games/arena/figure.h"

#include "core/enumtable.h"

namespace arena {

Sprite spriteOf(Power power)
{
    return Sprite(int(Sprite::Magnet) + int(power) - int(Power::Magnet));
}

Tint tintOf(Power power)
{
    constexpr EnumTable<Power, Tint> Tints{{Power::None, {}},
                                           {Power::Magnet, Tint::of(0xFF6B8A)},
                                           {Power::Turbo, Tint::of(0xFFD23F)},
                                           {Power::Ghost, Tint::of(0x9FE8FF)},
                                           {Power::Fang, Tint::of(0xB6FF5C)}};
    return Tints[power];
}

void Figure::draw(Batch &batch, const Snake &snake) const
{
    const float radius = snake.radius();
    const float length = std::max(0.0F, float(std::ssize(snake.trail) - 2) * tuning.spacing);
    if (snake.trail.empty() || !batch.sees(snake.head, length + 4 * radius))
        return;

    const float behind = snake.speed() * lag;
    const float stride = radius / 2;
    const int discs = int(length / stride);
    const auto at = [&](int disc) { return snake.along(behind + float(disc) * stride); };
    const auto widthAt = [&](int disc) {
        float width = std::min(1.0F, 0.6F + 0.1F * (length / stride - float(disc)));
        for (const float gulp : gulps)
            width +=
                0.3F * std::max(0.0F, 1 - std::abs(float(disc) * stride - gulp) / (2 * radius));
        return radius * width;
    };

    // A ghost flickers before it turns solid.
    const bool ghostly = snake.power == Power::Ghost
        && (snake.powerSteps > tuning.escapeSteps || snake.powerSteps / 10 % 2 == 0);
    if (intent.boost || wanted || ghostly) {
        const Tint glow = ghostly ? tintOf(Power::Ghost) : wanted ? Wardrobe::Gold : skin.main;
        for (int i = 0; i <= discs; i += 3) {
            const float pulse = 0.55F + 0.3F * std::sin(0.5F * float(i) - 0.4F * float(snake.age));
            batch.add(Sprite::Glow, at(i), 2.3F * radius, glow.glowing().faded(pulse));
        }
    }
    for (int i = 0; outlined && i <= discs; ++i)
        batch.add(Sprite::Disc, at(i), widthAt(i) + 3, {});
    const float opacity = ghostly ? 0.25F : snake.solid() || burst > 0 ? 1 : 0.75F;
    for (int i = discs; float(i) >= burst * float(discs); --i) {
        const Vec2 position = at(i);
        if (!batch.sees(position, 2 * radius))
            continue;
        const Vec2 facing = i == 0 ? Vec2::fromAngle(snake.heading) : (at(i - 1) - position).unit();
        const bool striped = i % (skin.mainDiscs + skin.stripeDiscs) >= skin.mainDiscs;
        if (snake.armoured() && i % 3 == 2)
            batch.add(Sprite::Spines, position, 1.5F * widthAt(i), skin.stripe, facing);
        batch.add(Sprite::Segment, position, widthAt(i),
                  (striped ? skin.stripe : skin.main).faded(opacity), facing);
    }
    if (burst > 0)
        return;
    if (!Wardrobe::hasOwnFace(snake))
        drawFace(batch, snake, at(0));

    if (!snake.solid() && !snake.monstrous()) {
        std::vector<Vec2> body;
        for (int i = 0; i <= discs; ++i)
            body.push_back(at(i));
        const Circle halo = enclosingCircle(std::move(body));
        const float left = float(tuning.shieldSteps - snake.age) / 30;
        batch.add(Sprite::Halo, halo.centre, 1.08F * (halo.radius + radius),
                  skin.main.glowing().faded(left));
    }
}

/// A face tells how dangerous its snake is: wanderers doze, and hunters have horns.
void Figure::drawFace(Batch &batch, const Snake &snake, Vec2 head) const
{
    const float radius = snake.radius();
    const Vec2 facing = Vec2::fromAngle(snake.heading);
    const int beat = snake.age + 37 * snake.skin;
    const bool fierce = snake.driver == Driver::Hunter || snake.armoured();

    if (snake.power == Power::Fang) {
        const float gape = 0.9F + 0.12F * std::sin(0.3F * float(beat));
        batch.add(Sprite::Jaws, head + facing * (gape * radius), radius, {}, facing);
    } else if (const int flick = beat % (greedy ? 50 : 170); flick < 20) {
        const float out = 0.6F * std::sin(Pi * float(flick) / 20);
        batch.add(Sprite::Tongue, head + facing * ((1 + out / 2) * radius), out * radius, {},
                  facing);
    }
    if (fierce)
        batch.add(Sprite::Horns, head - facing * (0.5F * radius), 1.5F * radius, {}, facing);
    batch.add(Sprite::Eyes, head, radius, angry ? Tint::of(0xFF8A7A) : Tint(), facing);
    batch.add(Sprite::Pupils, head + Vec2::fromAngle(intent.heading) * (0.15F * radius), radius, {},
              facing);
    if (snake.driver == Driver::Wanderer || beat % 230 < 8)
        batch.add(Sprite::Lids, head, radius, skin.main, facing);
    if (fierce || angry)
        batch.add(Sprite::Brows, head, radius, {}, facing);
}

void drawBadge(Batch &batch, Sprite picture, Vec2 position, float radius, Tint tint)
{
    batch.add(Sprite::Disc, position, radius, tint);
    batch.add(Sprite::Disc, position, 0.86F * radius, Wardrobe::Night);
    batch.add(picture, position, 0.66F * radius, tint);
}

void drawBeads(Batch &batch, const Circle &ring, float share, Tint tint, float start)
{
    const int beads = std::max(16, int(ring.radius / 4));
    const float size = std::min(6.5F, 0.09F * ring.radius);
    for (int i = 0; i < beads; ++i) {
        const float turn = float(i) / float(beads);
        const bool lit = turn < std::abs(share);
        const Vec2 way = Vec2::fromAngle(start + std::copysign(2 * Pi * turn, share));
        batch.add(Sprite::Disc, ring.centre + way * ring.radius, lit ? size : size / 2,
                  tint.faded(lit ? 1 : 0.5F));
    }
}

} // namespace arena
