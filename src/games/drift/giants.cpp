#include "games/drift/pen.h"
#include "games/drift/rules/rules.h"

namespace drift {
namespace {

/// Where a boss is, and how it looks in this frame.
struct Pose
{
    Vec2 centre;
    Vec2 facing;
    float radius = 0;
    float solid = 1;
    float wound = 0; ///< From 0 to 1, through its warning.

    /// `local` is in radii: ahead, and to the right.
    Vec2 at(Vec2 local) const
    {
        return centre + (facing * local.x + facing.perpendicular() * local.y) * radius;
    }
};

/// Calls `visit` with each plate and its place.
void forEachPlate(const Pen &pen, auto visit)
{
    for (const Thing &thing : pen.state.things) {
        if (thing.kind == Thing::Plate)
            visit(thing, pen.placeOf(thing.body));
    }
}

/// A limb that curls and tapers from `root`.
void drawTendril(const Pen &pen, Vec2 root, float angle, float length, float girth, Tint skin,
                 Tint ridge)
{
    constexpr int Joints = 12;
    const float sway = 2 * pen.seconds() + 3 * angle;
    for (int i = 0; i < Joints; ++i) {
        const float thick = girth * (1 - float(i) / (Joints + 1));
        angle += 0.07F + 0.2F * std::sin(sway - 0.6F * float(i));
        const Vec2 tip = root + Vec2::fromAngle(angle) * (length / Joints);
        pen.batch.addLine(Picture::Bar, root, tip, thick, skin);
        pen.batch.add(Picture::Disc, tip, 0.95F * thick, skin);
        pen.batch.add(Picture::Disc, root, 0.3F * thick, ridge);
        root = tip;
    }
}

/// A wheel of standing stones about an eye, which holds its plates on beams.
void drawMonolith(const Pen &pen, const Pose &pose)
{
    constexpr int Slabs = 12;
    forEachPlate(pen, [&](const Thing &, Vec2 place) {
        pen.line(pose.centre, place, Violet.faded(0.5F * pose.solid), 1.6F);
    });
    pen.batch.add(Picture::Disc, pose.centre, 0.9F * pose.radius, Night.faded(pose.solid));
    for (int i = 0; i < Slabs; ++i) {
        const Vec2 out =
            Vec2::fromAngle(2 * Pi * float(i) / Slabs - pen.seconds() / 5) * pose.radius;
        const float tip = (i % 2 == 0 ? 1.14F : 0.98F) + 0.08F * pose.wound;
        pen.batch.addLine(Picture::Bar, pose.centre + out * 0.5F, pose.centre + out * tip, 18,
                          Tint::of(i % 2 == 0 ? 0x4B5DA3 : 0x28335F).faded(pose.solid));
        pen.trace({{0.5F, -0.2F}, {tip, -0.2F}, {tip, 0.2F}, {0.5F, 0.2F}}, pose.centre, out,
                  Ice.faded(pose.solid));
        pen.trace({{tip - 0.28F, -0.07F}, {tip - 0.1F, 0}, {tip - 0.28F, 0.07F}}, pose.centre, out,
                  Flame.faded(pose.solid * (0.6F + pose.wound)), 1.2F);
    }
    pen.batch.add(Picture::Monolith, pose.centre, 0.8F * pose.radius, Plain.faded(pose.solid),
                  pose.facing);
}

/// A hull on two tracks, with a saw on each arm and engines behind.
void drawDredger(const Pen &pen, const Pose &pose)
{
    const bool spent = pen.state.fight.stunFor > 0;
    const Tint plain = Plain.faded(pose.solid);
    const Tint brass = Tint::of(0xC9A23A).faded(pose.solid);
    Vec2 last = pose.centre;
    forEachPlate(pen, [&](const Thing &, Vec2 place) {
        pen.batch.addLine(Picture::Bar, last, place, 7, brass);
        last = place;
    });
    for (const float side : {-1.0F, 1.0F}) {
        pen.batch.addLine(Picture::Flame,
                          pose.at({-1.3F - pose.wound - 0.1F * pen.pulse(7), 0.35F * side}),
                          pose.at({-0.6F, 0.35F * side}), 20, Flame.glowing().faded(pose.solid));
        pen.batch.addLine(Picture::Bar, pose.at({-0.8F, 0.7F * side}), pose.at({0.4F, 0.7F * side}),
                          24, Tint::of(0x27423A).faded(pose.solid));
        pen.trace({{0.4F, 0.97F * side}, {-0.8F, 0.97F * side}, {-0.8F, 0}}, pose.centre,
                  pose.facing * pose.radius, Prize.faded(0.7F * pose.solid));
        for (int i = 0; i < 5; ++i)
            pen.batch.add(Picture::Chevron, pose.at({0.22F * float(i) - 0.66F, 0.82F * side}), 11,
                          brass, pose.facing);
        const Vec2 saw = pose.at({0.62F, (spent ? 0.85F : 0.62F) * side});
        const Vec2 spin = Vec2::fromAngle(side * pen.seconds() * (spent ? 1.0F : 9.0F));
        pen.batch.add(Picture::Hazard, saw, 44, plain, spin);
        pen.batch.add(Picture::Armour, saw, 26, plain, spin);
    }
    pen.batch.add(Picture::Dredger, pose.centre, 0.88F * pose.radius, plain, pose.facing);
    if (!spent)
        pen.arc(pose.centre, pose.radius + 26, pose.facing.angle() - Pi / 2, Pi, Ice, 2.4F);
}

/// A ring of fangs, with an arm for each claw. Each phase tears more of the ring away, and lays
/// more of the furnace inside it bare. It is cold in colour, which leaves red to what it throws.
void drawDevourer(const Pen &pen, const Pose &pose)
{
    constexpr int Fangs = 18;
    const Tint flesh = Tint::of(0x2F7F96).faded(pose.solid);
    const int phase = pen.state.fight.phase;
    const float ruin = float(phase) / float(pen.state.task().phases());
    forEachPlate(pen, [&](const Thing &, Vec2 place) {
        pen.batch.addLine(Picture::Flame, lerp(pose.centre, place, 1.3F), pose.centre, 46, flesh);
    });
    pen.batch.add(Picture::Disc, pose.centre, pose.radius, Tint::of(0x0A2233).faded(pose.solid));
    pen.batch.add(Picture::Swirl, pose.centre, pose.radius, Ice.glowing().faded(ruin),
                  Vec2::fromAngle(4 * pen.seconds()));
    pen.batch.add(Picture::Devourer, pose.centre, (0.85F - 0.45F * ruin) * pose.radius,
                  Plain.faded(pose.solid), pose.facing);
    for (int i = 0; i < Fangs; ++i) {
        const Vec2 out =
            Vec2::fromAngle(2 * Pi * float(i) / Fangs + pen.seconds() / 3) * pose.radius;
        // They go in threes, from one side and then the other.
        if (std::array{0, 2, 4, 1, 3, 5}[i / 3] < int(std::lround(6 * ruin))) {
            if (i % 3 != 2)
                pen.trace({{0.35F, 0}, {0.55F, 0.1F}, {0.7F, -0.08F}, {0.85F, 0.07F}, {1, 0}},
                          pose.centre, out, White.faded(0.6F + 0.4F * pen.pulse(2)), 1.6F);
            const float flown = std::fmod(0.3F * pen.seconds() + 0.37F * float(i) + 1, 1.0F);
            pen.batch.add(Picture::Cratered, pose.centre + out * (1 + 0.7F * flown),
                          10 * (1 - flown), flesh.faded(0.7F), out.unit());
            continue;
        }
        const float bite = 0.55F + 0.2F * pose.wound + 0.06F * pen.pulse(0.8F);
        pen.batch.add(Picture::Cratered, pose.centre + out * 0.95F, 18, flesh, out.unit());
        pen.batch.addLine(Picture::Flame, pose.centre + out * bite, pose.centre + out * 0.95F, 10,
                          White.faded(pose.solid));
    }
}

void drawWarning(const Pen &pen, const Pose &pose)
{
    pen.ring(pose.centre, pose.radius + 80 * (1 - pose.wound), Hostile.faded(pose.wound), 1.5F);
    if (!bossLunges(pen.state))
        return;
    pen.batch.addLine(Picture::Bar, pose.centre, pose.centre + pose.facing * 480, pose.radius,
                      Hostile.faded(0.1F + 0.14F * pose.wound));
    for (int i = 1; i <= 5; ++i)
        pen.batch.add(Picture::Chevron,
                      pose.centre + pose.facing * (50 + 70 * (float(i) + pose.wound)), 30,
                      Hostile.faded(0.7F), pose.facing);
}

} // namespace

/// The Devourer's shadow, which is harmless, reaches further with each phase, on fewer arms.
void drawLair(const Pen &pen)
{
    const Thing *boss = pen.state.find(Thing::Boss);
    if (!boss || pen.state.task().boss != Boss::Devourer)
        return;
    const Vec2 centre = pen.placeOf(boss->body);
    const float rage = pen.state.taskShare();
    for (int i = pen.state.fight.phase; i < 9; ++i)
        drawTendril(pen, centre, 2 * Pi * float(4 * i % 9) / 9 + pen.seconds() / 12,
                    340 + 300 * rage, 30 + 12 * rage, Tint::of(0x0E1E33), Ice.faded(0.14F));
    pen.batch.add(Picture::Swirl, centre, 2.4F * boss->radius(), Ice.glowing().faded(0.16F),
                  Vec2::fromAngle(-2 * pen.seconds()));
}

void drawBoss(const Pen &pen, float flash)
{
    const State &state = pen.state;
    const Thing *boss = state.find(Thing::Boss);
    if (!boss)
        return;
    const Fight &fight = state.fight;
    const Boss which = state.task().boss;
    const Pose pose{pen.placeOf(boss->body), Vec2::fromAngle(fight.facing), boss->radius(),
                    std::max(0.55F, Pen::solidity(*boss)),
                    fight.windsUp() ? 1 - float(fight.attackIn) / tuning.windUpSteps : 0};
    if (fight.windsUp())
        drawWarning(pen, pose);
    pen.glow(pose.centre, 1.9F * pose.radius,
             which == Boss::Devourer ? Ice.faded(0.6F)
                                     : std::array{Violet, Flame, Hostile}[fight.phase % 3],
             0.6F);
    std::array{drawMonolith, drawDredger, drawDevourer}[int(which)](pen, pose);
    pen.glow(pose.centre, (0.4F + 0.8F * flash) * pose.radius, Gold,
             0.25F + 0.3F * pen.pulse(1.5F) + 0.2F * flash);

    const Picture armour = std::array{Picture::Plate, Picture::Hulk, Picture::Mine}[int(which)];
    forEachPlate(pen, [&](const Thing &plate, Vec2 place) {
        forEachImage(state, place, 2 * plate.radius(), [&](Vec2 at) {
            pen.glow(at, 2 * plate.radius(), plate.damage > 0 ? Flame : Violet, 0.4F);
            pen.batch.add(armour, at, 1.25F * plate.radius(), Plain.faded(Pen::solidity(plate)),
                          Vec2::fromAngle((place - pose.centre).angle()));
        });
    });
    pen.arc(pose.centre, pose.radius + 18, -Pi / 2, 2 * Pi * (1 - state.taskShare()),
            White.faded(0.5F), 1.2F);
}

} // namespace drift
