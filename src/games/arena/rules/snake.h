#pragma once

#include "core/vec2.h"
#include "games/arena/rules/tuning.h"

#include <cstdint>
#include <vector>

namespace arena {

/// All that a player, near or far, or a bot can tell a snake.
struct Command
{
    float heading = 0;
    bool boost = false;

    void fields(this auto &self, auto field)
    {
        field("heading", self.heading);
        field("boost", self.boost);
    }
};

enum class Driver : std::uint8_t { Wanderer, Forager, Hunter, Person, Count };

struct Snake
{
    Driver driver = Driver::Person;
    int skin = 0;
    bool alive = false;
    int age = 0; ///< Steps since it was born or, if it is dead, since it died.
    int mass = 0;
    int peakMass = 0; ///< Over all its lives.
    int kills = 0;

    Vec2 head;
    float heading = 0;
    Command command; ///< The last one.
    bool boosting = false;
    int boostSteps = 0; ///< Since it last shed mass.

    /// Evenly spaced points that the head has passed, tail first. They never move: the head adds
    /// one and the tail drops one, so a step costs the same at any length.
    std::vector<Vec2> trail;
    float lead = 0; ///< How far the head has come since the last of them.

    float radius() const;
    int segments() const;
    float speed() const { return tuning.speed * (boosting ? tuning.boostFactor : 1); }
    /// How far its driver sees, from the head to the nearest edge of the window.
    float sight() const { return tuning.sight + tuning.sightPerRadius * radius(); }
    bool canBoost() const { return mass > tuning.startMass; }
    bool solid() const { return alive && age >= tuning.shieldSteps; }

    /// The point of the body that lies `distance` behind the head, or the tail's end.
    Vec2 along(float distance) const;

    /// One step of turning and moving. It needs nothing but the snake, so a client can predict with
    /// it.
    void advance(Command next);

    /// Moves the head in a straight line, and the body after it.
    void moveHeadTo(Vec2 point);

    void fields(this auto &self, auto field)
    {
        field("driver", self.driver);
        field("skin", self.skin);
        field("alive", self.alive);
        field("age", self.age);
        field("mass", self.mass);
        field("peakMass", self.peakMass);
        field("kills", self.kills);
        field("head", self.head);
        field("heading", self.heading);
        field("command", self.command);
        field("boosting", self.boosting);
        field("boostSteps", self.boostSteps);
        field("trail", self.trail);
        field("lead", self.lead);
    }
};

} // namespace arena
