// The part of Rules that punishes a ship that is flown without looking: with shells if it keeps
// still or circles, with fences if it repeats any other route, and with the Shade.

#include "games/blaster/rules/behaviours.h"
#include "games/blaster/rules/rules.h"
#include "games/blaster/rules/waves.h"

namespace blaster {
namespace {

/// How many notes ago the stick last did what it has just done; 0 if it never has.
int lapOf(const std::vector<Vec2> &courses)
{
    const int count = int(courses.size());
    float leastError = tuning.lapError * float(tuning.lapCourses);
    int best = 0;
    for (int lap = tuning.shortestLap; lap + tuning.lapCourses <= count; ++lap) {
        float error = 0;
        for (int i = count - tuning.lapCourses; i < count && error < leastError; ++i)
            error += distance(courses[i], courses[i - lap]);
        if (error < leastError) {
            leastError = error;
            best = lap;
        }
    }
    return best;
}

} // namespace

void Rules::watch()
{
    State &s = m_state;
    if (!s.terms.watched)
        return;
    if (s.step % tuning.stepsPerCourse == 0) {
        if (std::ssize(s.courses) == tuning.longestLap + tuning.lapCourses)
            s.courses.erase(s.courses.begin());
        s.courses.push_back(s.course);
    }
    if (s.step % stepsIn(tuning.strikeSeconds) != 0)
        return;
    sendShade();
    s.rightGuesses =
        distance(s.guess, s.player.position) < tuning.guessError ? s.rightGuesses + 1 : 0;
    s.guess = foresee(s, m_field, tuning.strikeSeconds);
    if (s.rightGuesses == tuning.guessesToStrike)
        m_events.push_back({EventId::Foretold, s.guess});
    if (s.rightGuesses >= tuning.guessesToStrike)
        m_born.push_back(makeStrike(s.guess));
    else if (const int lap = lapOf(s.courses); lap > 0 && s.safeFor < stepsIn(tuning.strikeSeconds))
        layFence(lap);
}

/// Auto-aim shoots all else before it comes near, so it is given one thing to flee.
void Rules::sendShade()
{
    const State &s = m_state;
    if (!s.autoAim || s.terms.firing == Firing::Never
        || std::ranges::contains(s.units, Kind::Shade, &Unit::kind))
        return;
    const Vec2 place =
        anyPlace(s, m_field, tuning.ringRadius, 0, s.random.branch(-2'000'000).branch(s.step));
    m_born.push_back(makeUnit(Kind::Shade, place, {}, -1));
    m_born.back().warning = stepsIn(tuning.mostWarningSeconds);
}

void Rules::layFence(int lap)
{
    const State &s = m_state;
    Body ship = s.player;
    Vec2 heading;
    for (int step = 0; step < stepsIn(tuning.strikeSeconds + tuning.fenceLeadSeconds); ++step) {
        const Vec2 course = s.courses[s.courses.size() - lap + step / tuning.stepsPerCourse % lap];
        ship.velocity = course * s.playerSpeed() + m_field.drift(ship.position);
        ship.advance(StepSeconds);
        m_field.confine(ship, tuning.playerBerth, 0);
        heading = course == Vec2{} ? heading : course.unit();
    }
    // One that stays where it is is left to the shells.
    if (heading == Vec2{} || s.rightGuesses > 1)
        return;
    const Vec2 pitch = heading.perpendicular() * traitsOf(Kind::Barb).size;
    for (int i = 0; i < tuning.barbs; ++i) {
        const Vec2 place = ship.position + pitch * (float(i) - float(tuning.barbs - 1) / 2);
        if (m_field.room(place) > 0) {
            m_born.push_back(makeUnit(Kind::Barb, place, {}, -1));
            m_born.back().warning = stepsIn(tuning.strikeSeconds);
        }
    }
    m_events.push_back({EventId::Fenced, ship.position});
}

} // namespace blaster
