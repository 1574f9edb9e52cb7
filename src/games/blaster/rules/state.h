#pragma once

#include "core/random.h"
#include "games/blaster/rules/kinds.h"
#include "games/blaster/rules/tuning.h"

#include <vector>

namespace blaster {

/// How many times each upgrade has been bought.
struct Upgrades
{
    int rate = 0;
    int spread = 0;
    int pierce = 0;
    int speed = 0;
    int life = 0;
    int bomb = 0;

    static void fields(auto &self, auto field)
    {
        field("rate", self.rate);
        field("spread", self.spread);
        field("pierce", self.pierce);
        field("speed", self.speed);
        field("life", self.life);
        field("bomb", self.bomb);
    }
};

struct Unit
{
    Body body;
    Kind kind = Kind::Red;
    int hitPoints = 0;
    int wave = -1;   ///< That it belongs to, in a level.
    int warning = 0; ///< Steps until it appears.
    int steerIn = 0; ///< Steps until it next chases,
    int actIn = 0;   ///< and until it next fires or may dodge.
    int volley = 0;
    int flash = 0; ///< Steps for which it still shows a hit.

    static void fields(auto &self, auto field)
    {
        field("body", self.body);
        field("kind", self.kind);
        field("hitPoints", self.hitPoints);
        field("wave", self.wave);
        field("warning", self.warning);
        field("steerIn", self.steerIn);
        field("actIn", self.actIn);
        field("volley", self.volley);
        field("flash", self.flash);
    }
};

struct Bullet
{
    Body body;
    int hitPoints = 0;

    static void fields(auto &self, auto field)
    {
        field("body", self.body);
        field("hitPoints", self.hitPoints);
    }
};

struct Pickup
{
    Body body;
    bool coin = false; ///< Or else a gem, which raises the multiplier.
    int stepsLeft = 0;

    static void fields(auto &self, auto field)
    {
        field("body", self.body);
        field("coin", self.coin);
        field("stepsLeft", self.stepsLeft);
    }
};

/// One line of a level: what comes, when and where. It counts itself down as the level is played.
struct Wave
{
    enum class Formation : std::uint8_t { Scatter, Burst, Ring, Line };
    enum class Where : std::uint8_t { Point, Random, Player };

    Kind kind = Kind::Red;
    int count = 1;
    Formation formation = Formation::Scatter;
    Where where = Where::Random;
    Vec2 point;
    int after = -1;  ///< An earlier wave that must be spent and dead before `dueIn` runs.
    int dueIn = 0;   ///< Steps.
    int repeats = 1; ///< Still to come.
    int every = 0;   ///< Steps.

    static void fields(auto &self, auto field)
    {
        field("kind", self.kind);
        field("count", self.count);
        field("formation", self.formation);
        field("where", self.where);
        field("point", self.point);
        field("after", self.after);
        field("dueIn", self.dueIn);
        field("repeats", self.repeats);
        field("every", self.every);
    }
};

struct State
{
    Random random;
    int level = 0; ///< From 1; 0 for endless play.
    std::vector<Wave> waves;
    int endlessWave = 0;
    int step = 0;

    Upgrades upgrades;
    bool autoAim = false;
    Body player{tuning.field / 2};
    Vec2 aim{1, 0};
    int fireIn = 0;
    int safeFor = 0;
    int lives = tuning.lives;
    int bombs = tuning.bombs;

    std::vector<Unit> units;
    std::vector<Bullet> bullets;
    std::vector<Pickup> pickups;

    int score = 0;
    int multiplier = 1;
    int coins = 0;
    int kills = 0;
    int endedFor = 0; ///< Steps since the last life or the last enemy went.

    bool isValid() const;

    static void fields(auto &self, auto field)
    {
        field("random", self.random);
        field("level", self.level);
        field("waves", self.waves);
        field("endlessWave", self.endlessWave);
        field("step", self.step);
        field("upgrades", self.upgrades);
        field("autoAim", self.autoAim);
        field("player", self.player);
        field("aim", self.aim);
        field("fireIn", self.fireIn);
        field("safeFor", self.safeFor);
        field("lives", self.lives);
        field("bombs", self.bombs);
        field("units", self.units);
        field("bullets", self.bullets);
        field("pickups", self.pickups);
        field("score", self.score);
        field("multiplier", self.multiplier);
        field("coins", self.coins);
        field("kills", self.kills);
        field("endedFor", self.endedFor);
    }
};

} // namespace blaster
