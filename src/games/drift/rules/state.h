#pragma once

#include "core/random.h"
#include "games/drift/rules/layout.h"

namespace drift {

/// How the fight with a boss stands. Its body and health are a Thing.
struct Fight
{
    int phase = 0;    ///< From 0.
    int attackIn = 0; ///< Steps.
    int stunFor = 0;
    int attacks = 0;
    float facing = 0;

    bool windsUp() const { return attackIn <= tuning.windUpSteps; }

    void fields(this auto &self, auto field)
    {
        field("phase", self.phase);
        field("attackIn", self.attackIn);
        field("stunFor", self.stunFor);
        field("attacks", self.attacks);
        field("facing", self.facing);
    }
};

/// What is counted for stars and for the result.
struct Tally
{
    int crashes = 0;
    int grazes = 0;
    int slings = 0;
    int crystals = 0;
    int feathers = 0;
    int bumps = 0;
    int deflections = 0;
    int burnSteps = 0;
    int bestCombo = 1;
    int bonusPoints = 0; ///< The part of the score that earns no ships: combos and bonuses.

    void fields(this auto &self, auto field)
    {
        field("crashes", self.crashes);
        field("grazes", self.grazes);
        field("slings", self.slings);
        field("crystals", self.crystals);
        field("feathers", self.feathers);
        field("bumps", self.bumps);
        field("deflections", self.deflections);
        field("burnSteps", self.burnSteps);
        field("bestCombo", self.bestCombo);
        field("bonusPoints", self.bonusPoints);
    }
};

/// A place to land.
struct Pad
{
    Body body;
    Vec2 up;
};

/// How a ship meets a planet. One that overshoots a pad rebounds too.
enum class Contact { Lands, Rebounds, Overshoots, Crashes };

struct State
{
    Random random;
    bool walled = false;   ///< Every edge bounces, whatever the task says.
    bool shifting = false; ///< Each wave has edges of its own.
    Layout layout;
    int step = 0;
    int briefFor = 0; ///< Steps for which all waits, unless the player begins sooner.
    int wave = 0;
    int calmFor = 0; ///< Steps since the last task was done.
    int clock = 0;   ///< Steps left, if the layout has a clock.
    int done = 0;    ///< Tasks.
    int taskSteps = 0;
    float progress = 0; ///< Of this task: crystals, radians, or the most work that there has been.
    Fight fight;
    std::vector<Thing> things;

    Body ship{tuning.field / 2};
    float heading = 0;
    bool thrusting = false;
    bool towing = false;
    int deadFor = 0;  ///< Steps; 0 while the ship flies.
    int perchFor = 0; ///< Steps; it stays at 1 until the ship takes off.
    int shieldFor = tuning.shieldSteps;
    int tripleFor = 0;
    Thing::Kind weapon = Thing::Lance; ///< What is fired while weaponFor lasts.
    int weaponFor = 0;
    int fireIn = 0;
    int hyperspaceIn = 0; ///< Steps until it is charged.
    int slingIn = 0;
    Vec2 haunt; ///< Where the ship has been for `loiterFor` steps.
    int loiterFor = 0;
    float rut = 0; ///< The heading along which it has thrust for `rutFor` steps.
    int rutFor = 0;
    float charge = 0; ///< Of the combo.
    int flawless = 0; ///< Waves begun since the last loss.
    int lives = tuning.lives;
    int score = 0;
    int shots = 0;
    int hits = 0;
    Tally tally;
    Cause cause = Cause::None; ///< Of the last loss.

    bool allDone() const { return done >= std::ssize(layout.tasks); }
    bool won() const { return allDone() && !layout.endless; }
    /// The one in hand, or else the last.
    const Task &task() const { return allDone() ? layout.tasks.back() : layout.tasks[done]; }
    bool isAt(Task::Kind kind) const { return !allDone() && task().kind == kind; }
    /// How much of the task in hand is done, from 0 to 1.
    float taskShare() const;
    int workLeft() const;
    int healthOf(const Thing &thing) const;
    /// The first of its kind, or null.
    const Thing *find(Thing::Kind kind) const;
    Vec2 placeOf(const Task &gate) const;
    Pad padOf(const Task &landing) const;

    int combo() const { return 1 + int(charge); }
    bool isFast() const
    {
        return ship.velocity.lengthSquared() >= tuning.fastSpeed * tuning.fastSpeed;
    }
    /// A new ship hangs still, until it thrusts or its shield ends.
    bool hovers() const { return shieldFor > 0 && ship.velocity == Vec2{}; }

    Edges edges() const
    {
        if (walled)
            return {Boundary::Bounce, Boundary::Bounce};
        const Task &now = task();
        return now.arenas.empty() ? now.edges : now.arenas[fight.phase % now.phases()];
    }

    /// The shortest way from one point to another, which may cross an edge that wraps.
    Vec2 between(Vec2 from, Vec2 to) const;
    /// Likewise, but no edge stops or carries a comet.
    Vec2 towards(Vec2 from, const Thing &thing) const
    {
        return thing.kind == Thing::Comet ? thing.body.position - from
                                          : between(from, thing.body.position);
    }

    /// Of the planets alone.
    Vec2 gravityAt(Vec2 point) const;
    /// All that the ship would feel there.
    Vec2 pullAt(Vec2 point) const;
    /// Moves a body as the ship moves with its engine off.
    void coast(Body &body, float seconds) const;
    /// Moves a body as the ship moves in one step, with its engine as it is now.
    void cruise(Body &body) const;
    /// The planet that such a disc touches, or null.
    const Planet *planetAt(Vec2 point, float radius) const;
    Contact contactOf(const Body &body, const Planet &planet) const;

    /// A shot as it would leave the ship now.
    Body shotAlong(Vec2 way) const
    {
        return {ship.position + way * tuning.muzzle,
                way * tuning.shotSpeed + ship.velocity * tuning.shotDrift};
    }

    bool isValid() const;

    void fields(this auto &self, auto field)
    {
        field("random", self.random);
        field("walled", self.walled);
        field("shifting", self.shifting);
        field("layout", self.layout);
        field("step", self.step);
        field("briefFor", self.briefFor);
        field("wave", self.wave);
        field("calmFor", self.calmFor);
        field("clock", self.clock);
        field("done", self.done);
        field("taskSteps", self.taskSteps);
        field("progress", self.progress);
        field("fight", self.fight);
        field("things", self.things);
        field("ship", self.ship);
        field("heading", self.heading);
        field("thrusting", self.thrusting);
        field("towing", self.towing);
        field("deadFor", self.deadFor);
        field("perchFor", self.perchFor);
        field("shieldFor", self.shieldFor);
        field("tripleFor", self.tripleFor);
        field("weapon", self.weapon);
        field("weaponFor", self.weaponFor);
        field("fireIn", self.fireIn);
        field("hyperspaceIn", self.hyperspaceIn);
        field("slingIn", self.slingIn);
        field("haunt", self.haunt);
        field("loiterFor", self.loiterFor);
        field("rut", self.rut);
        field("rutFor", self.rutFor);
        field("charge", self.charge);
        field("flawless", self.flawless);
        field("lives", self.lives);
        field("score", self.score);
        field("shots", self.shots);
        field("hits", self.hits);
        field("tally", self.tally);
        field("cause", self.cause);
    }
};

/// Applies the edges to a body that has just moved. Its rim bounces, and its centre does all else.
Boundary::Fate confine(Body &body, Edges edges, float radius, float restitution);
/// The same edges, but those that would take a body off the field turn it back.
Edges closed(Edges edges);

/// Calls `visit` with `position`, and with each copy of it that a wrapping edge shows.
void forEachImage(const State &state, Vec2 position, float radius, auto visit)
{
    const auto shift = [&](Boundary::Rule rule, float at, float size) {
        return rule != Boundary::Wrap ? 0 : at < radius ? size : at > size - radius ? -size : 0;
    };
    const Vec2 across{shift(state.edges().ends, position.x, tuning.field.x), 0};
    const Vec2 down{0, shift(state.edges().sides, position.y, tuning.field.y)};
    visit(position);
    if (across.x != 0)
        visit(position + across);
    if (down.y != 0)
        visit(position + down);
    if (across.x != 0 && down.y != 0)
        visit(position + across + down);
}

} // namespace drift
