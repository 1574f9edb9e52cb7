#pragma once

#include "games/drift/rules/thing.h"
#include "games/drift/rules/tuning.h"

#include <vector>

namespace drift {

inline constexpr int WorldCount = 5;
inline constexpr int MostPhases = 6;

enum class Boss : std::uint8_t { Monolith, Dredger, Devourer, Count };

struct Planet
{
    /// Only a rocky one can be touched. A pulsar pushes instead of pulling.
    enum Kind : std::uint8_t { Rocky, Star, Hole, Pulsar, Count };

    Kind kind = Rocky;
    Vec2 centre; ///< Of itself, or of its orbit.
    float radius = 60;
    float pull = 200;   ///< At its surface, in units a second, each second.
    float orbit = 0;    ///< The radius of the circle on which it moves.
    float turnRate = 0; ///< On that circle, in radians a second.
    float angle = 0;    ///< Its place on that circle.
    float swellsTo = 0; ///< A radius to which it grows.
    Body body{centre};

    float reach() const { return radius + tuning.wellDepth; }

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("centre", self.centre);
        field("radius", self.radius);
        field("pull", self.pull);
        field("orbit", self.orbit);
        field("turnRate", self.turnRate);
        field("angle", self.angle);
        field("swellsTo", self.swellsTo);
        field("body", self.body);
    }
};

/// Things that come together.
struct Group
{
    Thing::Kind kind = Thing::Boulder;
    Material material = Material::Plain;
    int count = 1;
    float speed = 0;
    Vec2 at;        ///< Zero for anywhere clear.
    float ring = 0; ///< If not 0, they circle the first planet at this distance.
    int every = 0;  ///< Steps, for a group that is rained.

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("material", self.material);
        field("count", self.count);
        field("speed", self.speed);
        field("at", self.at);
        field("ring", self.ring);
        field("every", self.every);
    }
};

/// The rule of each pair of edges.
struct Edges
{
    Boundary::Rule ends = Boundary::Wrap;  ///< The two short ones.
    Boundary::Rule sides = Boundary::Wrap; ///< The two long ones.

    bool operator==(const Edges &) const = default;

    void fields(this auto &self, auto field)
    {
        field("ends", self.ends);
        field("sides", self.sides);
    }
};

/// One thing to do. A stage, or a wave, is a list of them.
struct Task
{
    enum Kind : std::uint8_t { Clear, Gate, Gather, Land, Tow, Orbit, Survive, Fight, Count };

    Kind kind = Clear;
    Vec2 at;         ///< The gate, or the cargo.
    Vec2 to;         ///< The dock, or the far end of a gate's swing.
    float size = 48; ///< A gate's radius.
    int count = 1;   ///< Crystals, laps or seconds.
    int planet = 0;  ///< To land on or to circle.
    float angle = 0; ///< Of the pad.
    Boss boss = Boss::Monolith;
    Edges edges; ///< While it lasts.
    std::vector<Group> brings;
    std::vector<Edges> arenas; ///< If not empty, the edges in each phase of a fight.

    int phases() const { return arenas.empty() ? 3 : int(arenas.size()); }

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("at", self.at);
        field("to", self.to);
        field("size", self.size);
        field("count", self.count);
        field("planet", self.planet);
        field("angle", self.angle);
        field("boss", self.boss);
        field("edges", self.edges);
        field("brings", self.brings);
        field("arenas", self.arenas);
    }
};

/// A stage, or one wave of endless play. The default is a wave as release 0.1.0 saved it.
struct Layout
{
    bool endless = true;
    int world = 1;
    Vec2 start = tuning.field / 2; ///< Also where a recalling edge sends the ship.
    Vec2 wind;                     ///< Units a second, each second.
    int seconds = 0;               ///< On the clock at first; 0 for no clock.
    int extraSeconds = 0;          ///< For each task done.
    int ships = tuning.lives;
    float gunSpeed = tuning.hostileShotSpeed; ///< Of hostile shots.
    bool calm = false;                        ///< Loitering draws no strike.
    bool unarmed = false;
    std::vector<Planet> planets;
    std::vector<Task> tasks = std::vector<Task>(1);
    std::vector<Group> rain;
    /// Each is topped up to its count, except while the field is to be cleared.
    std::vector<Group> litter;

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("endless", self.endless);
        field("world", self.world);
        field("start", self.start);
        field("wind", self.wind);
        field("seconds", self.seconds);
        field("extraSeconds", self.extraSeconds);
        field("ships", self.ships);
        field("gunSpeed", self.gunSpeed);
        field("calm", self.calm);
        field("unarmed", self.unarmed);
        field("planets", self.planets);
        field("tasks", self.tasks);
        field("rain", self.rain);
        field("litter", self.litter);
    }
};

} // namespace drift
