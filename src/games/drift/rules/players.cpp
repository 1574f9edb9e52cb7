#include "games/drift/rules/players.h"

#include <optional>

namespace drift {
namespace {

/// A velocity to have, and how far off it the ship may be before it thrusts.
struct Course
{
    Vec2 velocity;
    float slack = 60;
};

class Pilot
{
public:
    explicit Pilot(Sight<Rules> sight)
        : m_now(sight.now.state())
        , m_seen(sight.seen.state())
        , m_late(sight.lateSeconds())
        , m_ship(m_now.ship)
    { }

    Input input()
    {
        lookAround();
        Course course = plan();
        if (m_dodge)
            course = {m_ship.velocity * 0.85F + m_dodge->unit() * 170, 0};
        keepOffTheGround(course);

        const Vec2 drifted = m_ship.velocity + m_now.pullAt(m_ship.position) * 0.3F;
        const Vec2 change = course.velocity - drifted;
        const bool burns = change.length() > course.slack * (m_now.thrusting ? 0.35F : 1);
        Vec2 lead;
        if (m_prey) {
            const Vec2 way = wayTo(*m_prey);
            lead = way
                + (m_prey->body.velocity - m_ship.velocity * tuning.shotDrift)
                    * (way.length() / tuning.shotSpeed);
        }
        Input input{.stick = burns ? change.unit() : (m_prey ? lead : change).unit() * 0.3F};
        input.hold(Action::Primary,
                   m_prey && lead.length() < 480
                       && dot(lead.unit(), Vec2::fromAngle(m_now.heading)) > 0.96F);
        return input;
    }

private:
    Vec2 wayTo(const Thing &thing) const
    {
        return m_now.towards(m_ship.position, thing) + thing.body.velocity * m_late;
    }

    /// Finds what to shoot, what to fetch and what to dodge.
    void lookAround()
    {
        float preyCost = 1e9F;
        float prizeGap = m_now.isAt(Task::Gather) ? 1e9F : 150;
        for (const Thing &thing : m_seen.things) {
            if (thing.isShot())
                continue;
            const Vec2 way = wayTo(thing);
            const float gap = way.length() - thing.radius();
            if ((thing.isPickup() || thing.kind == Thing::Crystal) && gap < prizeGap) {
                prizeGap = gap;
                m_prize = way;
            }
            const bool tooClose = thing.material == Material::Explosive && gap < 130;
            const bool wanted = thing.kind == Thing::Boss || thing.material == Material::Ore;
            const Vec2 soon = way + (thing.body.velocity - m_ship.velocity) * 0.4F;
            const float cost = soon.length() - thing.radius() - (wanted ? 90.0F : 0.0F);
            if (thing.isTarget() && !tooClose && !m_now.layout.unarmed && cost < preyCost) {
                preyCost = cost;
                m_prey = &thing;
            }
            if (thing.isDanger() && m_now.shieldFor < 100)
                heed(thing, way);
        }
    }

    /// Leans away from a danger that would strike within a second: the sooner and squarer, the
    /// more.
    void heed(const Thing &thing, Vec2 way)
    {
        const bool lunges =
            thing.kind == Thing::Boss && m_seen.fight.windsUp() && bossLunges(m_seen);
        const Vec2 closing = lunges ? Vec2::fromAngle(m_seen.fight.facing) * tuning.lungeSpeed
                                    : thing.body.velocity - m_ship.velocity;
        const float reach =
            thing.radius() + tuning.shipRadius + (thing.kind == Thing::Boss ? 45.0F : 18.0F);
        const float speed = std::max(1.0F, closing.length());
        const float nearestIn = std::max(0.0F, -dot(way, closing) / (speed * speed));
        const Vec2 miss = way + closing * nearestIn;
        const float seconds = std::max(0.0F, nearestIn - reach / speed);
        if (miss.length() < reach && seconds < 1) {
            const Vec2 away =
                miss.length() > 1 ? -miss.unit() : Vec2::fromAngle(closing.angle() + Pi / 2);
            m_dodge = m_dodge.value_or(Vec2{})
                + away * ((reach - miss.length()) / reach / (0.1F + seconds * seconds));
        }
    }

    Course plan() const
    {
        const Task &task = m_now.task();
        if (m_prize && !m_now.towing)
            return flyBy(*m_prize, 150);
        if (m_now.isAt(Task::Gate))
            return flyBy(shortcutTo(m_now.placeOf(task)), 200);
        if (m_now.isAt(Task::Land))
            return descend(m_now.padOf(task));
        if (m_now.isAt(Task::Orbit)) {
            const Planet &planet = m_now.layout.planets[task.planet];
            return circle(planet.body, planet.radius + 70, 175, m_now.progress >= 0);
        }
        if (const Thing *cargo = m_now.find(Thing::Cargo)) {
            return m_now.towing ? flyBy(m_now.between(cargo->body.position, task.to), 125)
                                : flyBy(m_now.between(m_ship.position, cargo->body.position), 150);
        }
        if (const Thing *boss = m_seen.find(Thing::Boss); boss && task.boss == Boss::Devourer) {
            const bool clockwise =
                cross(m_ship.position - boss->body.position, m_ship.velocity) >= 0;
            return circle(boss->body, 215, 205, clockwise);
        }
        return prowl();
    }

    /// Keeps moving, at a distance from its prey.
    Course prowl() const
    {
        const Vec2 ahead = m_ship.velocity == Vec2{} ? Vec2{0, 1} : m_ship.velocity.unit();
        if (!m_prey)
            return {ahead * 120, 70};
        const Vec2 way = wayTo(*m_prey);
        if (way.length() > 340 || blocker(way))
            return {flyBy(way, 150).velocity, 90};
        if (m_prey->kind == Thing::Boss && way.length() < 225)
            return {-way.unit() * 130, 75};
        return {ahead * 130, 75};
    }

    Course flyBy(Vec2 way, float speed) const
    {
        Vec2 heading = way.unit();
        if (const Planet *planet = blocker(way)) {
            const Vec2 in = planet->body.position - m_ship.position;
            const float sine = std::min(1.0F, (planet->radius + 55) / std::max(1.0F, in.length()));
            const Vec2 aside = in.unit().perpendicular() * (cross(in, way) >= 0 ? sine : -sine);
            heading = in.unit() * std::sqrt(1 - sine * sine) + aside;
        }
        return {heading * std::min(speed, 80 + 0.7F * way.length())};
    }

    const Planet *blocker(Vec2 way) const
    {
        const Planet *nearest = nullptr;
        float reach = way.length();
        for (const Planet &planet : m_now.layout.planets) {
            const Vec2 in = planet.body.position - m_ship.position;
            const float along = dot(in, way.unit());
            if (along > 0 && along < reach
                && std::abs(cross(in, way.unit())) < planet.radius + 35) {
                reach = along;
                nearest = &planet;
            }
        }
        return nearest;
    }

    /// The way to a place, or to a recalling edge if that is the quicker.
    Vec2 shortcutTo(Vec2 place) const
    {
        Vec2 best = m_now.between(m_ship.position, place);
        const float saved = best.length() - distance(m_now.layout.start, place) - 120;
        forEachEdge(Boundary::Regenerate, [&](Vec2 out, float gap) {
            if (gap < saved && gap < best.length())
                best = out * (gap + 1);
        });
        return best;
    }

    void forEachEdge(Boundary::Rule rule, auto visit) const
    {
        if (m_now.edges().ends == rule) {
            visit(Vec2{-1, 0}, m_ship.position.x);
            visit(Vec2{1, 0}, tuning.field.x - m_ship.position.x);
        }
        if (m_now.edges().sides == rule) {
            visit(Vec2{0, -1}, m_ship.position.y);
            visit(Vec2{0, 1}, tuning.field.y - m_ship.position.y);
        }
    }

    bool isAbove(const Pad &pad) const
    {
        return dot((m_ship.position - pad.body.position + pad.up * 25).unit(), pad.up) > 0.7F;
    }

    Course descend(const Pad &pad) const
    {
        const Vec2 way = pad.body.position - m_ship.position;
        if (!isAbove(pad))
            return {flyBy(way + pad.up * 80, 160).velocity + pad.body.velocity};
        return {way.unit() * std::clamp(0.9F * way.length(), 40.0F, 140.0F) + pad.body.velocity,
                24};
    }

    Course circle(const Body &centre, float radius, float speed, bool clockwise) const
    {
        const Vec2 out = m_ship.position - centre.position;
        const Vec2 along = out.unit().perpendicular() * (clockwise ? speed : -speed);
        const float climb = std::clamp(1.5F * (radius - out.length()), -120.0F, 120.0F) - 30;
        return {centre.velocity + along + out.unit() * climb, 55};
    }

    /// Holds the speed towards a planet or a burning edge to one from which the ship can stop.
    void keepOffTheGround(Course &course) const
    {
        const auto brake = [&](Vec2 in, float gap) {
            const float allowed = std::sqrt(220 * std::max(0.0F, gap - 22)) - 20;
            course.velocity += in * std::min(0.0F, allowed - dot(course.velocity, in));
            if (dot(m_ship.velocity, in) > allowed + 15)
                course.slack = std::min(course.slack, 15.0F);
        };
        forEachEdge(Boundary::Remove, brake);
        if (m_now.isAt(Task::Land) && isAbove(m_now.padOf(m_now.task())))
            return;
        for (const Planet &planet : m_now.layout.planets) {
            const Vec2 in = planet.body.position - m_ship.position;
            brake(in.unit(), in.length() - planet.radius - tuning.shipRadius);
        }
    }

    const State &m_now;
    const State &m_seen;
    float m_late;
    Body m_ship;
    const Thing *m_prey = nullptr;
    std::optional<Vec2> m_prize;
    std::optional<Vec2> m_dodge;
};

} // namespace

Input botInput(Sight<Rules> sight, int /*seat*/)
{
    return sight.now.state().deadFor > 0 ? Input() : Pilot(sight).input();
}

std::vector<BlindPattern> blindPatterns(const Rules &)
{
    const auto steering = [](float heading, float turn, float push) {
        return [=](int step) {
            Input input{.stick = Vec2::fromAngle(heading + turn * float(step)) * push};
            input.hold(Action::Primary);
            return input;
        };
    };
    // On the spot, slowly and fast; and under thrust, in a tight circle and a wide one.
    std::vector<BlindPattern> all{steering(0, 0.01F, 0.3F), steering(0, 0.03F, 0.3F),
                                  steering(0, 0.03F, 1), steering(0, 0.01F, 1)};
    // Flat out on one heading.
    for (const float heading : {-Pi / 4, Pi / 4, 0.3F, -1.9F})
        all.emplace_back(steering(heading, 0, 1));
    all.emplace_back([](int step) {
        Input input{.stick = wanderingStick(step, tuning.stepsPerSecond)};
        input.hold(Action::Primary);
        return input;
    });
    return all;
}

} // namespace drift
