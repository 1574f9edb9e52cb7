#pragma once

#include "core/boundary.h"
#include "core/enumtable.h"

namespace drift {

/// What a rock is made of.
enum class Material : std::uint8_t { Plain, Armoured, Explosive, Magnetic, Ore, Count };

/// What can end a ship, or a round.
enum class Cause : std::uint8_t {
    None,
    Rock,
    Shot,
    Craft,
    Comet,
    Blast,
    Strike,
    Boss,
    Planet,
    Star,
    Hole,
    Edge,
    Hyperspace,
    Clock,
    Count,
};

/// Everything that is not the ship or a planet.
struct Thing
{
    /// Saved rounds hold these numbers, so a new kind goes last.
    enum Kind : std::uint8_t {
        Boulder,
        Rock,
        Pebble,
        Saucer,
        SmallSaucer,
        Shot,
        HostileShot,
        TripleFire,
        Shield,
        Life,
        LanceFire,
        MissileFire,
        Nova,
        HotShot,
        Lance,
        Missile,
        Crystal,
        Cargo,
        Turret,
        Mine,
        Hulk,
        Comet,
        Blast,
        Strike,
        Boss,
        Plate,
        Count,
    };

    struct Traits
    {
        const char *name = ""; ///< In stage files; empty for what they cannot bring.
        float radius = 0;
        int points = 0;
        int health = 0; ///< 0 for what shots pass through.
        Cause cause = Cause::None;
        int work = 0; ///< Its share of clearing the field.
    };

    Kind kind = Boulder;
    Body body;
    int age = 0;
    int look = 0; ///< Seeds a rock's outline and spin, and what a thing leaves behind.
    Material material = Material::Plain;
    int damage = 0;
    int wait = 0; ///< Steps until it has arrived and can hurt, or until it goes off.
    bool grazed = false;
    bool gone = false;

    const Traits &traits() const;
    float radius() const { return traits().radius; }

    bool isRock() const { return kind <= Pebble; }
    bool isSaucer() const { return kind == Saucer || kind == SmallSaucer; }
    bool isPickup() const { return kind >= TripleFire && kind <= Nova; }
    bool isShot() const { return kind == Shot || (kind >= HotShot && kind <= Missile); }
    bool isFuse() const { return kind == Blast || kind == Strike; }
    bool isTarget() const { return traits().health > 0; }
    bool isDanger() const { return traits().cause != Cause::None; }

    void fields(this auto &self, auto field)
    {
        field("kind", self.kind);
        field("body", self.body);
        field("age", self.age);
        field("look", self.look);
        field("material", self.material);
        field("damage", self.damage);
        field("wait", self.wait);
        field("grazed", self.grazed);
    }
};

inline constexpr EnumTable<Thing::Kind, Thing::Traits> allTraits{
    {Thing::Boulder, {"boulder", 50, 20, 1, Cause::Rock, 7}},
    {Thing::Rock, {"rock", 32, 50, 1, Cause::Rock, 3}},
    {Thing::Pebble, {"pebble", 20, 100, 1, Cause::Rock, 1}},
    {Thing::Saucer, {"saucer", 24, 200, 1, Cause::Craft}},
    {Thing::SmallSaucer, {"sniper", 17, 500, 3, Cause::Craft}},
    {Thing::Shot, {"", 3}},
    {Thing::HostileShot, {"", 4, 0, 0, Cause::Shot}},
    {Thing::TripleFire, {"triple", 20}},
    {Thing::Shield, {"shield", 20}},
    {Thing::Life, {"life", 20}},
    {Thing::LanceFire, {"lance", 20}},
    {Thing::MissileFire, {"missiles", 20}},
    {Thing::Nova, {"nova", 20}},
    {Thing::HotShot, {"", 5}},
    {Thing::Lance, {"", 5}},
    {Thing::Missile, {"", 4}},
    {Thing::Crystal, {"crystal", 15, 100}},
    {Thing::Cargo, {"", 20}},
    {Thing::Turret, {"turret", 22, 300, 4, Cause::Craft, 4}},
    {Thing::Mine, {"mine", 16, 100, 1, Cause::Craft}},
    {Thing::Hulk, {"hulk", 36, 400, 1, Cause::Rock, 4}},
    {Thing::Comet, {"comet", 17, 0, 0, Cause::Comet}},
    {Thing::Blast, {"", 100, 0, 0, Cause::Blast}},
    {Thing::Strike, {"", 85, 0, 0, Cause::Strike}},
    {Thing::Boss, {"", 90, 3000, 1, Cause::Boss}},
    {Thing::Plate, {"", 24, 50, 4, Cause::Boss}},
};

inline const Thing::Traits &Thing::traits() const
{
    return allTraits[kind];
}

} // namespace drift
