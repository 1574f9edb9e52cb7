#include "games/drift/rules/rules.h"

#include "core/ranges.h"

#include <array>

namespace drift {
namespace {

bool isInUse(const Input &input)
{
    constexpr std::array Actions{Action::Left, Action::Right,   Action::Up,
                                 Action::Down, Action::Primary, Action::Secondary};
    return input.stick != Vec2{} || std::ranges::any_of(Actions, [&](Action action) {
               return input.holds(action) || input.pressed(action);
           });
}

} // namespace

Rules::Rules(Field field, std::uint32_t seed)
    : m_state{.random = Random(seed),
              .walled = field == Field::Walls,
              .shifting = field == Field::Shifting}
{
    beginWave();
    sweep();
}

Rules::Rules(Layout stage, std::uint32_t seed)
    : m_state{.random = Random(seed), .layout = std::move(stage)}
{
    m_state.ship = {m_state.layout.start};
    m_state.lives = m_state.layout.ships;
    m_state.clock = m_state.layout.seconds * tuning.stepsPerSecond;
    movePlanets();
    beginTask();
    Random course = m_state.random.branch(Looks);
    for (const Group &group : m_state.layout.litter) {
        if (!m_state.isAt(Task::Clear))
            bring(group, course);
    }
    sweep();
    // The field is to be studied during the briefing, and the ship begins shielded.
    m_state.briefFor = tuning.briefingSteps;
    for (Thing &thing : m_state.things)
        thing.wait = 0;
}

const Events &Rules::step(Inputs inputs)
{
    State &s = m_state;
    m_events.clear();
    if (outcome() != Outcome::Undecided)
        return m_events;

    countDown(s.briefFor);
    if (s.briefFor > 0 && !isInUse(inputs[0]))
        return m_events;
    s.briefFor = 0;

    ++s.step;
    direct();
    movePlanets();
    if (s.deadFor == 0)
        fly(inputs[0]);
    else if (++s.deadFor >= tuning.respawnSteps && s.lives > 0)
        respawn();
    for (Thing &thing : s.things)
        drive(thing);
    collide();
    sweep();
    if (!s.allDone() && s.lives > 0)
        followTask();
    sweep();
    return m_events;
}

Outcome Rules::outcome(int /*seat*/) const
{
    const State &s = m_state;
    if (s.won())
        return s.calmFor >= tuning.betweenWavesSteps ? Outcome::Won : Outcome::Undecided;
    const bool wrecked = s.lives == 0 && s.deadFor >= tuning.respawnSteps;
    return wrecked || s.cause == Cause::Clock ? Outcome::Lost : Outcome::Undecided;
}

Vec2 Rules::randomVelocity(Random &random, float least, float most)
{
    const Vec2 way = Vec2::fromAngle(random.between(-Pi, Pi));
    return way * random.between(least, most);
}

/// A place at least `room` from the ship, and outside the planets. It draws one number, whatever is
/// in the way, so that nothing which comes after is shifted.
Vec2 Rules::clearPoint(Random &random, float room) const
{
    Random own(random.next());
    Vec2 place;
    for (int attempt = 0; attempt < tuning.respawnAttempts; ++attempt) {
        place = {own.between(tuning.margin, tuning.field.x - tuning.margin),
                 own.between(tuning.margin, tuning.field.y - tuning.margin)};
        if (m_state.between(m_state.ship.position, place).length() >= room
            && !m_state.planetAt(place, tuning.margin))
            break;
    }
    return place;
}

/// Takes out what has gone, and lets in what was born.
void Rules::sweep()
{
    std::erase_if(m_state.things, [](const Thing &thing) { return thing.gone; });
    m_state.things.insert(m_state.things.end(), m_born.begin(), m_born.end());
    m_born.clear();
}

/// Returns the points as the combo has multiplied them, and then charges it.
int Rules::award(int points, float charge)
{
    State &s = m_state;
    const auto livesEarned = [&] { return (s.score - s.tally.bonusPoints) / tuning.pointsPerLife; };
    const int earned = livesEarned();
    const int combo = s.combo();
    const int paid = std::clamp(MostScore - s.score, 0, points * combo);
    s.score += paid;
    s.tally.bonusPoints += paid - paid / combo;
    if (livesEarned() > earned && s.layout.endless && s.lives > 0)
        grant(Thing::Life);

    s.charge = std::min(s.charge + charge, float(tuning.mostCombo) - 0.01F);
    s.tally.bestCombo = std::max(s.tally.bestCombo, s.combo());
    if (s.combo() > combo)
        m_events.push_back({EventId::ComboRose, s.ship.position, s.combo()});
    return paid;
}

int Rules::payBonus(int points)
{
    const int paid = std::clamp(MostScore - m_state.score, 0, points);
    m_state.score += paid;
    m_state.tally.bonusPoints += paid;
    return paid;
}

void Rules::grant(Thing::Kind prize)
{
    State &s = m_state;
    m_events.push_back({EventId::Collected, s.ship.position, 0, prize});
    if (prize == Thing::Life) {
        s.lives = std::min(tuning.mostLives, s.lives + 1);
    } else if (prize == Thing::Nova) {
        detonate(s.ship.position, tuning.novaRadius, Cause::None);
    } else if (prize == Thing::Shield || prize == Thing::TripleFire) {
        (prize == Thing::Shield ? s.shieldFor : s.tripleFor) = tuning.powerSteps;
    } else {
        s.weapon = prize == Thing::LanceFire ? Thing::Lance : Thing::Missile;
        s.weaponFor = tuning.powerSteps;
    }
}

} // namespace drift
