#pragma once

#include "games/blaster/rules/rules.h"
#include "render/batch.h"

// What the four layers of the picture share. Their sheets are in qml/games/blaster/art.

namespace blaster {

/// The round as it was `lag` seconds before its last step.
struct Moment
{
    const Rules &rules;
    float lag;
    bool calm; ///< The floor lies still, and nothing flickers.

    const State &state() const { return rules.state(); }
    float seconds() const { return secondsIn(state().step % 1'000'000) - lag; }
    Vec2 placeOf(const Body &body) const { return body.position - body.velocity * lag; }
    Vec2 placeOf(const Unit &unit) const
    {
        return unit.warning > 0 ? unit.body.position : placeOf(unit.body);
    }
    /// Between 0 and 1, so many times a second.
    float throb(float rate) const
    {
        return calm ? 0.7F : 0.5F + 0.5F * std::sin(2 * Pi * rate * seconds());
    }
};

/// The pictures of ground.svg. Crates are in the order of Weapon, from Fan.
enum class Ground {
    Solid,
    Beam,
    Glow,
    Ring,
    Spark,
    Bolt,
    Gem,
    Coin,
    Chevron,
    Vortex,
    Post,
    Core,
    Beacon,
    Sight,
    Disc,
    FirstCrate
};
/// The pictures of figures.svg. Ships and drones are in the order of their enums.
enum class Figure {
    FirstShip,
    Gunner = 4,
    Collector,
    Guard,
    Shot,
    Dart,
    Mine,
    Barb,
    Dot,
    Eye,
    Beam,
    Glow,
    Ring,
    Shade
};

inline constexpr Tint Cyan = Tint::of(0x8FFAFF);
inline constexpr Tint Green = Tint::of(0x5CFF8A);
inline constexpr Tint Gold = Tint::of(0xFFCB4D);
inline constexpr Tint Danger = Tint::of(0xFF3048);

inline constexpr Tint Black = Tint::of(0);

Tint tintOf(Kind kind);
Tint tintOf(Weapon weapon);

inline float boostOf(const Batch &batch)
{
    return batch.boost(1.5F);
}

/// Part of a circle, clockwise from the angle `from`, in strokes of the picture.
void addArc(Batch &batch, auto picture, Vec2 centre, float radius, float from, float sweep,
            float halfWidth, Tint tint)
{
    const int strokes = 1 + int(sweep / 0.16F);
    const auto pointAt = [&](int i) {
        return centre + Vec2::fromAngle(from + sweep * float(i) / float(strokes)) * radius;
    };
    for (int i = 0; sweep > 0 && i < strokes; ++i)
        batch.addLine(picture, pointAt(i), pointAt(i + 1), halfWidth, tint);
}

} // namespace blaster
