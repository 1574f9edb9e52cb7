#include "games/drift/rules/rules.h"

#include <array>

namespace drift {
namespace {

struct Phase
{
    int attackSteps; ///< From one attack to the next.
    int plates;
    bool lunges;
    int shots;    ///< In each attack...
    float spread; ///< ...this many radians apart; 0 for a full ring.
    Group throws{.count = 0};
};

using Phases = std::array<Phase, 3>;

// clang-format off
constexpr EnumTable<Boss, Phases> AllPhases{
    {Boss::Monolith, {{{520, 5, false, 0, 0, {Thing::Rock, Material::Plain, 1, 90}},
                       {430, 6, false, 3, 0.45F, {Thing::Pebble, Material::Explosive, 1, 80}},
                       {560, 0, true, 0, 0}}}},
    {Boss::Dredger, {{{580, 0, true, 0, 0},
                      {560, 0, true, 0, 0, {Thing::Mine, Material::Plain, 2, 90}},
                      {540, 0, true, 10, 0, {Thing::Rock, Material::Magnetic, 1, 70}}}}},
    {Boss::Devourer, {{{330, 0, false, 9, 0},
                       {300, 6, false, 5, 0.3F, {Thing::Mine, Material::Plain, 1, 110}},
                       {250, 4, false, 12, 0, {Thing::Pebble, Material::Magnetic, 1, 120}}}}},
};
// clang-format on

const Phase &phaseOf(const State &state)
{
    return AllPhases[state.task().boss][state.fight.phase];
}

} // namespace

bool bossLunges(const State &state)
{
    return phaseOf(state).lunges;
}

void Rules::beginFight()
{
    State &s = m_state;
    s.fight = {};
    const Thing boss{
        .kind = Thing::Boss, .body = {tuning.field / 2}, .wait = 2 * tuning.arrivalSteps};
    m_born.push_back(boss);
    beginPhase(boss);
}

void Rules::beginPhase(const Thing &boss)
{
    State &s = m_state;
    const Phase &phase = phaseOf(s);
    s.fight.attackIn = phase.attackSteps;
    for (Thing &thing : s.things)
        thing.gone |= thing.kind == Thing::Plate;
    for (int i = 0; i < phase.plates; ++i)
        m_born.push_back({.kind = Thing::Plate,
                          .body = boss.body,
                          .look = Looks * i / phase.plates,
                          .wait = 2 * tuning.arrivalSteps});
    if (s.fight.phase > 0) {
        Random course = s.random.branch(s.wave).branch(-s.fight.phase);
        bring({s.fight.phase == 1 ? Thing::TripleFire : Thing::Shield}, course);
    }
    m_events.push_back({EventId::Enraged, boss.body.position, s.fight.phase, int(s.task().boss)});
}

void Rules::driveBoss(Thing &boss)
{
    State &s = m_state;
    Fight &fight = s.fight;
    if (fight.phase < 2 && 3 * boss.damage >= (fight.phase + 1) * boss.traits().health) {
        ++fight.phase;
        boss.wait = 2 * tuning.arrivalSteps;
        beginPhase(boss);
    }
    countDown(fight.stunFor);
    countDown(fight.attackIn);
    // Its aim is fixed from the warning on.
    if (!fight.windsUp() && fight.stunFor == 0)
        fight.facing = turnedTowards(fight.facing, (s.ship.position - boss.body.position).angle(),
                                     3 * StepSeconds);
    if (fight.attackIn == tuning.windUpSteps)
        m_events.push_back({EventId::WoundUp, boss.body.position});
    if (fight.attackIn == 0)
        attack(boss);

    const Vec2 sway = Vec2::fromAngle(float(boss.age % 1800) * (2 * Pi / 1800));
    const Vec2 home = tuning.field / 2
        + (s.task().boss == Boss::Devourer ? Vec2{} : Vec2{210 * sway.y, 140 * sway.x * sway.y});
    const Vec2 homing = bossLunges(s) ? Vec2{} : (home - boss.body.position) * 0.6F;
    boss.body.advance(StepSeconds, homing - boss.body.velocity * 1.1F);
    confine(boss.body, {Boundary::Bounce, Boundary::Bounce}, boss.radius(), 0.4F);
}

void Rules::drivePlate(Thing &plate)
{
    const Thing *boss = m_state.find(Thing::Boss);
    plate.gone |= !boss;
    if (!boss)
        return;
    const float rate = m_state.fight.phase == 1 ? -0.9F : 0.7F;
    const float angle = 2 * Pi * float(plate.look % Looks) / Looks
        + rate * float(plate.age % 1'000'000) * StepSeconds;
    const float unfolded = std::min(1.0F, float(plate.age) / tuning.arrivalSteps);
    const Vec2 arm = Vec2::fromAngle(angle) * (tuning.plateOrbit * unfolded);
    plate.body = {boss->body.position + arm, boss->body.velocity + arm.perpendicular() * rate};
}

void Rules::attack(Thing &boss)
{
    State &s = m_state;
    const Phase &phase = phaseOf(s);
    const Vec2 ahead = Vec2::fromAngle(s.fight.facing);
    s.fight.attackIn = phase.attackSteps;
    Random course = s.random.branch(s.wave).branch(Looks + ++s.fight.attacks);
    if (phase.lunges) {
        boss.body.velocity = ahead * tuning.lungeSpeed;
        s.fight.stunFor = tuning.stunSteps;
    }
    for (int i = 0; i < phase.shots; ++i) {
        const float apart = phase.spread > 0 ? phase.spread : 2 * Pi / float(phase.shots);
        const int fromMiddle = i - phase.shots / 2;
        const float angle = s.fight.facing + apart * float(fromMiddle);
        shootAt(boss.body.position + Vec2::fromAngle(angle) * boss.radius(), angle);
    }
    for (int i = 0; i < phase.throws.count && std::ssize(s.things) < tuning.crowd; ++i) {
        const Vec2 velocity = ahead * phase.throws.speed + randomVelocity(course, 20, 60);
        m_born.push_back({.kind = phase.throws.kind,
                          .body = {boss.body.position + ahead * boss.radius(), velocity},
                          .look = course.below(Looks),
                          .material = phase.throws.material,
                          .wait = tuning.arrivalSteps / 2});
    }
}

} // namespace drift
