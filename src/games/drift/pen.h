#pragma once

#include "games/drift/rules/state.h"
#include "render/batch.h"

namespace drift {

// clang-format off
/// The cells of qml/games/drift/art/sprites.svg. Each faces right.
enum class Picture {
    Disc, Glow, Bar, Beam, Chevron,
    Ship, Flame, Saucer, Turret, Mine,
    Hulk, Cargo, Crystal, Plate, Magnet,
    Hazard, Armour, Monolith, Dredger, Devourer,
    Banded, Cratered, Shade, Swirl, Fade,
};
// clang-format on

inline constexpr Tint Plain;
inline constexpr Tint White = Tint::of(0xF2F8FF);
inline constexpr Tint Ice = Tint::of(0x7CC8FF);
inline constexpr Tint Flame = Tint::of(0xFFAE57);
inline constexpr Tint Gold = Tint::of(0xFFD75E);
inline constexpr Tint Hostile = Tint::of(0xFF5C70);
inline constexpr Tint Prize = Tint::of(0x7DFFB0);
inline constexpr Tint Violet = Tint::of(0xC58BFF);
inline constexpr Tint Night = Tint::of(0x050914);

/// Draws one frame of a state in glowing lines and sprites.
struct Pen
{
    Batch &batch;
    const State &state;
    float lag; ///< The seconds by which the frame is behind the state.

    /// For animation. It starts again every hour, to stay precise.
    float seconds() const { return float(state.step % 432'000) * StepSeconds - lag; }
    /// From 0 to 1 and back.
    float pulse(float perSecond) const
    {
        return 0.5F + 0.5F * std::sin(2 * Pi * perSecond * seconds());
    }
    /// Faint while it arrives.
    static float solidity(const Thing &thing)
    {
        return 1 - 0.85F * std::min(1.0F, float(thing.wait) / tuning.arrivalSteps);
    }
    float boost() const { return batch.boost(1.4F); }
    Vec2 placeOf(const Body &body) const { return body.position - body.velocity * lag; }

    void line(Vec2 from, Vec2 to, Tint tint, float weight = 1) const;
    /// Joins the points, which are scaled by the length of `right` and turned to face it.
    void trace(std::initializer_list<Vec2> points, Vec2 origin, Vec2 right, Tint tint,
               float weight = 1) const;
    void arc(Vec2 centre, float radius, float from, float sweep, Tint tint, float weight = 1) const;
    void ring(Vec2 centre, float radius, Tint tint, float weight = 1) const
    {
        arc(centre, radius, 0, 2 * Pi, tint, weight);
    }
    void dashedRing(Vec2 centre, float radius, int dashes, float turn, Tint tint,
                    float weight = 1) const;
    void glow(Vec2 centre, float radius, Tint tint, float strength) const
    {
        batch.add(Picture::Glow, centre, radius, tint.glowing().faded(strength));
    }
};

// scenery.cpp
void drawSpace(const Pen &pen);
void drawPlanets(const Pen &pen);
void drawEdges(const Pen &pen);

// guides.cpp
void drawTask(const Pen &pen);
void drawForecast(const Pen &pen);

// giants.cpp
void drawLair(const Pen &pen);
/// `flash` is 1 just after a hit.
void drawBoss(const Pen &pen, float flash);

// figures.cpp
Tint tintOf(Material material, int world);
void drawThings(const Pen &pen);
void drawShip(const Pen &pen, bool flame);

} // namespace drift
