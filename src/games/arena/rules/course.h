#pragma once

#include "core/circle.h"

#include <cstdint>
#include <vector>

namespace arena {

/// Deadly to a head that touches it. Where and when follows from the step alone.
struct Hazard
{
    enum class Kind : std::uint8_t { Rock, Jelly, Vent, Count };

    Kind kind = Kind::Rock;
    Vec2 at;
    float radius = 0;
    Vec2 swing;      ///< How far it moves each way.
    int period = 1;  ///< In steps: of its swing, or of a vent's eruptions.
    float phase = 0; ///< The share of a period that has gone at the start.

    Vec2 centreAt(int step) const;
    /// It is deadly at 1. A vent rises from 0 as a warning; the rest are always at 1.
    float heatAt(int step) const;

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("at", self.at);
        field("radius", self.radius);
        field("swing", self.swing);
        field("period", self.period);
        field("phase", self.phase);
    }
};

/// A stream from one place to another or, if they are the same, a whirlpool.
struct Current
{
    Vec2 from;
    Vec2 to;
    float reach = 0; ///< From its middle to its edge.
    float speed = 0; ///< Units a second. A whirlpool turns clockwise if this is positive.

    bool whirls() const { return from == to; }
    Vec2 flowAt(Vec2 point) const;

    void fields(this auto &self, auto field)
    {
        field("from", self.from);
        field("to", self.to);
        field("reach", self.reach);
        field("speed", self.speed);
    }
};

/// Where a travelling wall is at one step. It moves evenly from each stop to the next.
struct RingStop
{
    int step = 0;
    Vec2 at;
    float radius = 0;

    void fields(this auto &self, auto field)
    {
        field("step", self.step);
        field("at", self.at);
        field("radius", self.radius);
    }
};

/// The ground of a stage. In other rounds it is empty.
struct Course
{
    enum class Scenery : std::uint8_t { Hive, Garden, Reef, Caldera, Count };

    Scenery scenery = Scenery::Hive;
    std::vector<Hazard> hazards;
    std::vector<Current> currents;
    std::vector<RingStop> ring;

    Vec2 flowAt(Vec2 point) const;
    /// `ring` must not be empty.
    Circle ringAt(int step) const;
    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("scenery", self.scenery);
        field("hazards", self.hazards);
        field("currents", self.currents);
        field("ring", self.ring);
    }
};

} // namespace arena
