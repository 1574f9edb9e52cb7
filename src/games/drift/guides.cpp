#include "games/drift/forecast.h"
#include "games/drift/pen.h"

namespace drift {
namespace {

void drawGate(const Pen &pen, const Task &gate, Vec2 onward, bool due)
{
    const Vec2 centre = pen.state.placeOf(gate);
    if (!due) {
        pen.dashedRing(centre, gate.size - 8, 12, 0, Prize.faded(0.4F));
        return;
    }
    if (gate.to != Vec2{})
        pen.line(gate.at, gate.to, Prize.faded(0.15F));
    const float opened = std::min(1.0F, 0.5F + float(pen.state.taskSteps) / 50);
    pen.glow(centre, 1.6F * gate.size, Prize, 0.25F + 0.15F * pen.pulse(1));
    pen.ring(centre, opened * (gate.size - 8), Prize, 1.4F);
    pen.dashedRing(centre, opened * gate.size, 4, pen.seconds(), White, 1.5F);
    if (onward == Vec2{}) {
        pen.trace({{0, -1},
                   {0.3F, -0.3F},
                   {1, 0},
                   {0.3F, 0.3F},
                   {0, 1},
                   {-0.3F, 0.3F},
                   {-1, 0},
                   {-0.3F, -0.3F},
                   {0, -1}},
                  centre, {16, 0}, Prize);
        return;
    }
    for (const float ahead : {-8.0F, 8.0F})
        pen.batch.add(Picture::Chevron, centre + onward * ahead, 13, Prize.glowing(), onward);
}

void drawPad(const Pen &pen, const Pad &pad)
{
    const Vec2 centre = pen.placeOf(pad.body);
    const Vec2 across = pad.up.perpendicular();
    const float half = tuning.padHalfWidth - 10;
    pen.batch.addLine(Picture::Fade, centre + across * half + pad.up * 55,
                      centre - across * half + pad.up * 55, 55, Prize.glowing().faded(0.45F));
    pen.batch.addLine(Picture::Bar, centre - across * half, centre + across * half, 5,
                      Tint::of(0x14352C));
    pen.trace({{-0.55F, -0.7F}, {0.1F, -1}, {0.1F, 1}, {-0.55F, 0.7F}}, centre, pad.up * half,
              Prize, 1.5F);
    for (int i = 0; i < 3; ++i) {
        const float age = std::fmod(0.4F * pen.seconds() + float(i) / 3 + 1, 1.0F);
        pen.batch.add(Picture::Chevron, centre + pad.up * (100 - 85 * age), 12,
                      Prize.glowing().faded(0.7F * std::sin(Pi * age)), -pad.up);
    }
}

/// A dial round the ship, which fills with its speed. It may land up to the notch.
void drawSpeedDial(const Pen &pen, const Pad &pad, float share)
{
    const State &state = pen.state;
    const Vec2 ship = pen.placeOf(state.ship);
    const Vec2 out = ship - pad.body.position;
    if (out.length() > 1.8F * tuning.cushionRadius || dot(out, pad.up) < 0)
        return;
    const float notch = pad.up.angle();
    pen.arc(ship, 46, notch - 1.3F, 2.6F, White.faded(0.3F));
    pen.arc(ship, 46, notch - 1.3F, 1.3F * std::min(share, 2.0F), share <= 1 ? Prize : Hostile,
            2.6F);
    pen.line(ship + pad.up * 36, ship + pad.up * 58, White, 1.3F);
}

void drawDock(const Pen &pen, Vec2 centre)
{
    const Tint tint = Prize.faded(pen.state.towing ? 0.7F + 0.3F * pen.pulse(1.5F) : 0.55F);
    pen.glow(centre, 1.4F * tuning.dockRadius, tint, 0.3F);
    pen.batch.add(Picture::Cargo, centre, 26, tint.glowing().faded(0.4F));
    pen.dashedRing(centre, tuning.dockRadius, 16, -pen.seconds() / 3, tint);
    for (int corner = 0; corner < 4; ++corner)
        pen.trace({{0.5F, 1}, {1, 1}, {1, 0.5F}}, centre,
                  Vec2::fromAngle(Pi / 2 * float(corner)) * 34, tint, 1.5F);
}

void drawLaps(const Pen &pen, const Planet &planet)
{
    const Vec2 centre = pen.placeOf(planet.body);
    const float radius = planet.radius + tuning.orbitDepth;
    const float swept = std::fmod(pen.state.progress, 2 * Pi);
    pen.dashedRing(centre, radius, 30, pen.seconds() / 6, Prize.faded(0.55F));
    pen.arc(centre, radius, (pen.state.ship.position - centre).angle() - swept, swept, Prize, 1.8F);
}

/// A green target for a landing, a small grey ring for a rebound, and a cross for too fast.
void drawVerdict(const Pen &pen, Vec2 place, Contact contact)
{
    if (contact == Contact::Rebounds)
        return pen.ring(place, 6, White.faded(0.5F));
    if (contact == Contact::Lands) {
        pen.batch.add(Picture::Disc, place, 5, Prize);
        return pen.ring(place, 12, Prize, 1.4F);
    }
    for (const float slope : {-10.0F, 10.0F})
        pen.line(place - Vec2{10, slope}, place + Vec2{10, slope}, Hostile, 1.7F);
}

} // namespace

void drawTask(const Pen &pen)
{
    const State &state = pen.state;
    const Task &task = state.task();
    const std::vector<Task> &tasks = state.layout.tasks;
    const bool gateFollows =
        state.done + 1 < std::ssize(tasks) && tasks[state.done + 1].kind == Task::Gate;
    if (gateFollows)
        drawGate(pen, tasks[state.done + 1], {}, false);
    if (state.perchFor > 0)
        drawPad(pen, state.padOf(tasks[state.done - 1]));

    if (state.isAt(Task::Gate)) {
        const Vec2 onward =
            gateFollows ? state.between(task.at, tasks[state.done + 1].at).unit() : Vec2{};
        drawGate(pen, task, onward, true);
    } else if (state.isAt(Task::Land)) {
        drawPad(pen, state.padOf(task));
    } else if (state.isAt(Task::Tow)) {
        drawDock(pen, task.to);
    } else if (state.isAt(Task::Orbit)) {
        drawLaps(pen, state.layout.planets[task.planet]);
    }
}

/// Dots along the way that the ship would coast, ending in a cross if that would wreck it.
void drawForecast(const Pen &pen)
{
    const State &state = pen.state;
    if (state.deadFor > 0 || state.perchFor > 0)
        return;
    const Forecast forecast(state, {pen.placeOf(state.ship), state.ship.velocity});
    const Tint tint = state.isFast() ? Gold : White;
    for (int i = 0; const Vec2 place : forecast.dots)
        pen.batch.add(Picture::Disc, place, 1.6F + 0.8F / pen.batch.zoom(),
                      tint.faded(0.9F - 0.7F * float(++i) / Forecast::MostDots));
    if (forecast.collision)
        drawVerdict(pen, *forecast.collision, Contact::Crashes);
    if (forecast.contact)
        drawVerdict(pen, forecast.end.position, *forecast.contact);
    if (state.isAt(Task::Land))
        drawSpeedDial(pen, state.padOf(state.task()), forecast.dial);
}

} // namespace drift
