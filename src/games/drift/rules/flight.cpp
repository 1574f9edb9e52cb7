#include "games/drift/rules/rules.h"

namespace drift {

void Rules::fly(const Input &input)
{
    State &s = m_state;
    steer(input);
    if (s.perchFor > 0)
        return perch(input);

    s.tally.burnSteps += s.thrusting && !s.won();
    if (s.thrusting || !s.hovers())
        s.cruise(s.ship);
    meetEdges();
    meetPlanets();
    if (s.deadFor > 0 || s.perchFor > 0)
        return;
    watchLoitering();
    watchRut();

    const float drain = s.isFast() ? tuning.fastDrainPerSecond : tuning.slowDrainPerSecond;
    s.charge = std::max(0.0F, s.charge - drain * StepSeconds);
    for (int *steps : {&s.tripleFor, &s.weaponFor, &s.fireIn, &s.hyperspaceIn, &s.slingIn})
        countDown(*steps);
    if (s.shieldFor != 1 || roomAround(s.ship.position) > tuning.safeRadius)
        countDown(s.shieldFor);

    const bool fires = (input.holds(Action::Primary) && s.fireIn == 0)
        || (input.pressed(Action::Primary) && s.fireIn <= tuning.fireSteps - tuning.quickFireSteps);
    // A shield that is only waiting for room holds the gun, or it would be a place to snipe from.
    if (fires && !s.layout.unarmed && !s.won() && s.shieldFor != 1)
        fire();
    const bool rested = s.hyperspaceIn <= tuning.hyperspaceChargeSteps - tuning.hyperspaceRestSteps;
    if (rested && (input.pressed(Action::Secondary) || input.pressed(Action::Down)))
        hyperspace();
}

void Rules::steer(const Input &input)
{
    State &s = m_state;
    const auto keys = float(input.holds(Action::Right) - input.holds(Action::Left));
    if (keys != 0)
        s.heading = wrapped(s.heading + keys * radians(tuning.turnDegreesPerSecond) * StepSeconds);
    s.thrusting = input.holds(Action::Up);
    if (input.stick == Vec2{})
        return;
    const float wanted = input.stick.angle();
    s.heading =
        turnedTowards(s.heading, wanted, radians(tuning.stickDegreesPerSecond) * StepSeconds);
    s.thrusting |= input.stick.length() > tuning.thrustFromStick
        && std::abs(wrapped(wanted - s.heading)) < tuning.thrustWithinRadians;
}

void Rules::meetEdges()
{
    State &s = m_state;
    Edges edges = s.edges();
    for (Boundary::Rule *rule : {&edges.ends, &edges.sides}) {
        if (*rule == Boundary::Remove && (s.shieldFor > 0 || s.won()))
            *rule = Boundary::Bounce;
    }
    const Vec2 before = s.ship.velocity;
    const Boundary::Fate fate = confine(s.ship, edges, tuning.shipRadius, tuning.restitution);
    if (fate == Boundary::Fate::Removed) {
        crash(Cause::Edge);
    } else if (fate == Boundary::Fate::Regenerates) {
        m_events.push_back({EventId::Jumped, s.ship.position});
        s.ship.position = s.layout.start;
        s.towing = false;
        s.shieldFor = std::max(s.shieldFor, tuning.arrivalSteps / 2);
        m_events.push_back({EventId::Jumped, s.ship.position});
    } else if (distance(before, s.ship.velocity) > tuning.featherSpeed) {
        s.tally.bumps += !s.won();
        m_events.push_back({EventId::Bumped, s.ship.position});
    }
}

void Rules::meetPlanets()
{
    State &s = m_state;
    const Planet *planet = s.planetAt(s.ship.position, tuning.shipRadius);
    if (!planet) {
        const Planet *passed = s.planetAt(s.ship.position, tuning.shipRadius + tuning.slingGap);
        if (!passed || passed->pull == 0 || s.slingIn > 0 || !s.isFast() || s.won())
            return;
        // At the nearest point of the pass, where the ship flies level.
        const float climb = dot((s.ship.position - passed->body.position).unit(), s.ship.velocity);
        if (climb > 0 && climb < tuning.featherSpeed) {
            s.slingIn = tuning.slingRestSteps;
            ++s.tally.slings;
            const int points = award(tuning.slingPoints, 2 * tuning.fastCharge);
            m_events.push_back({EventId::Slung, s.ship.position, points});
        }
        return;
    }

    const Contact contact = s.contactOf(s.ship, *planet);
    const Vec2 before = s.ship.velocity;
    if (contact == Contact::Lands) {
        land();
    } else if (contact == Contact::Crashes && s.shieldFor == 0 && !s.won()) {
        crash(planet->kind == Planet::Rocky      ? Cause::Planet
                  : planet->kind == Planet::Hole ? Cause::Hole
                                                 : Cause::Star);
    } else {
        rebound(s.ship, tuning.shipRadius, *planet, tuning.restitution);
        if (distance(before, s.ship.velocity) > tuning.featherSpeed) {
            s.tally.bumps += !s.won();
            m_events.push_back({EventId::Bumped, s.ship.position, contact == Contact::Overshoots});
        }
    }
}

void Rules::land()
{
    State &s = m_state;
    const Pad pad = s.padOf(s.task());
    const bool feather = distance(s.ship.velocity, pad.body.velocity) <= tuning.featherSpeed
        && std::abs(cross(pad.up, s.ship.position - pad.body.position)) <= tuning.featherHalfWidth;
    s.tally.feathers += feather;
    s.progress = 1;
    s.perchFor = tuning.perchSteps;
    s.shieldFor = std::max(s.shieldFor, tuning.perchSteps);
    s.loiterFor = 0;
    const int points = feather ? award(tuning.featherPoints, 1) : 0;
    m_events.push_back({EventId::Landed, s.ship.position, points, feather});
}

/// The ship settles on the pad, shielded, and stays until it thrusts.
void Rules::perch(const Input &input)
{
    State &s = m_state;
    const Pad pad = s.padOf(s.layout.tasks[s.done - 1]);
    const Vec2 rest = pad.body.position + pad.up * (tuning.shipRadius + 4);
    s.ship = {lerp(s.ship.position + pad.body.velocity * StepSeconds, rest, 0.15F),
              pad.body.velocity};
    s.heading = pad.up.angle();
    s.thrusting = false;
    // A pad is no place to sit out a task that only asks for survival.
    const bool leaves = input.holds(Action::Up) || input.stick.length() > tuning.thrustFromStick
        || s.isAt(Task::Survive);
    if (!s.won() && (s.perchFor > 1 || leaves) && --s.perchFor == 0)
        s.ship.velocity += pad.up * tuning.launchSpeed;
}

void Rules::watchLoitering()
{
    State &s = m_state;
    if (s.layout.calm || s.allDone() || s.shieldFor > 0
        || s.between(s.haunt, s.ship.position).length() > tuning.loiterRadius) {
        s.haunt = s.ship.position;
        s.loiterFor = 0;
    } else if (++s.loiterFor >= tuning.loiterSteps) {
        s.loiterFor = 0;
        m_born.push_back(
            {.kind = Thing::Strike, .body = {s.ship.position}, .wait = tuning.strikeSteps});
        m_events.push_back({EventId::Targeted, s.ship.position});
    }
}

/// Flying straight on is as easy to foresee as standing still.
void Rules::watchRut()
{
    State &s = m_state;
    if (s.layout.calm || s.allDone() || !s.thrusting
        || std::abs(wrapped(s.heading - s.rut)) > tuning.rutRadians) {
        s.rut = s.heading;
        s.rutFor = 0;
    } else if (++s.rutFor >= tuning.rutSteps) {
        s.charge = 0;
        if (s.shieldFor >= tuning.strikeSteps || s.find(Thing::Strike))
            return;
        Body ahead = s.ship;
        for (int i = 0; i < tuning.strikeSteps; ++i) {
            s.cruise(ahead);
            confine(ahead, closed(s.edges()), tuning.shipRadius, tuning.restitution);
        }
        m_born.push_back(
            {.kind = Thing::Strike, .body = {ahead.position}, .wait = tuning.strikeSteps});
        m_events.push_back({EventId::Targeted, s.ship.position, 0, 1});
    }
}

void Rules::hyperspace()
{
    State &s = m_state;
    m_events.push_back({EventId::Jumped, s.ship.position});
    s.ship = {clearPoint(s.random, tuning.entryRadius)};
    s.towing = false;
    const bool charged = s.hyperspaceIn == 0;
    s.hyperspaceIn = tuning.hyperspaceChargeSteps;
    m_events.push_back({EventId::Jumped, s.ship.position});
    if (charged)
        s.shieldFor = std::max(s.shieldFor, tuning.hyperspaceShieldSteps);
    else if (s.random.chance(tuning.hyperspaceRisk) && s.shieldFor == 0)
        crash(Cause::Hyperspace);
}

void Rules::respawn()
{
    State &s = m_state;
    const auto roomAt = [&](Vec2 place) {
        return s.planetAt(place, tuning.margin) ? -tuning.field.x : roomAround(place);
    };
    s.ship = {s.layout.start};
    for (int attempt = 0;
         attempt < tuning.respawnAttempts && roomAt(s.ship.position) < tuning.safeRadius;
         ++attempt) {
        if (const Vec2 place = clearPoint(s.random, 0); roomAt(place) > roomAt(s.ship.position))
            s.ship.position = place;
    }
    s.deadFor = 0;
    s.shieldFor = tuning.shieldSteps;
    m_events.push_back({EventId::Jumped, s.ship.position});
}

void Rules::crash(Cause cause)
{
    State &s = m_state;
    if (s.won() || s.deadFor > 0)
        return;
    s.lives = std::max(0, s.lives - 1);
    s.deadFor = 1;
    s.tripleFor = s.weaponFor = s.flawless = 0;
    s.charge = 0;
    s.thrusting = s.towing = false;
    if (s.cause != Cause::Clock)
        s.cause = cause;
    ++s.tally.crashes;
    m_events.push_back({EventId::Crashed, s.ship.position, 0, int(cause)});
}

float Rules::roomAround(Vec2 point) const
{
    float room = tuning.field.x;
    for (const Thing &thing : m_state.things) {
        if (thing.isDanger())
            room = std::min(room, m_state.towards(point, thing).length() - thing.radius());
    }
    return room;
}

} // namespace drift
