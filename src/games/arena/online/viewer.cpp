#include "games/arena/online/viewer.h"

namespace arena::online {
namespace {

bool inView(const Snake &snake, Vec2 centre, float reach)
{
    constexpr std::size_t Stride = 8;
    const float furthest = reach + tuning.mostRadius + float(snake.trail.size()) * tuning.spacing;
    if ((snake.head - centre).lengthSquared() > furthest * furthest)
        return false;
    reach += snake.radius();
    const auto seen = [&](Vec2 point) { return (point - centre).lengthSquared() < reach * reach; };
    for (std::size_t i = 0; i < snake.trail.size(); i += Stride) {
        if (seen(snake.trail[i]))
            return true;
    }
    return seen(snake.head);
}

/// Each angle is aimed from where the client will have got to, so that rounding does not add up.
std::vector<U8> anglesAlong(const Snake &snake, Vec2 from)
{
    std::vector<U8> angles;
    angles.reserve(snake.trail.size());
    for (std::size_t i = 1; i < snake.trail.size(); ++i) {
        angles.push_back(toByte((snake.along(float(i) * tuning.spacing) - from).angle()));
        from += Vec2::fromAngle(toAngle(angles.back())) * tuning.spacing;
    }
    return angles;
}

/// One who is out for good follows a person who is not, once they have seen what hit them.
/// Whoever has the deciding crash stays with it.
Vec2 eyeOf(const Snake &own, const State &state)
{
    if (own.alive || own.age < tuning.lostSteps || state.returns(own)
        || (state.closingStep && own.age <= state.step - *state.closingStep + tuning.lingerSteps))
        return own.head;
    const auto other = std::ranges::find_if(state.snakes, [](const Snake &snake) {
        return snake.driver == Driver::Person && (snake.points > 0 || snake.age < tuning.lostSteps);
    });
    return other == state.snakes.end() ? own.head : other->head;
}

Update::Standing standingOf(const Snake &snake, float radius)
{
    constexpr int Dead = Update::Standing::Dead;
    const Vec2 place = snake.head * (126 / radius);
    return {U16(std::min(snake.points, Dead - 1) + (snake.alive ? 0 : Dead)), std::int8_t(place.x),
            std::int8_t(place.y), capped<U16>(snake.age)};
}

} // namespace

Update Viewer::update(const State &state, const Changes &events, int self, U16 played)
{
    const Snake &own = state.snakes[self];
    const Vec2 eye = eyeOf(own, state);
    Update update{.step = std::int16_t(state.step),
                  .own = {played, eye.x, eye.y, std::int16_t(own.heading * Update::Own::PerRadian),
                          capped<U8>((own.powerSteps + StepsPerUpdate - 1) / StepsPerUpdate),
                          capped<U8>(own.kills), capped<U16>(own.points)}};

    // To the corners of the longest window, and on for the way that prediction runs ahead.
    const float reach = 2.24F * own.sight() + 50;
    addSnakes(state, eye, reach, update);
    m_food.addTo(update, state, events.meals, eye, reach);
    for (const auto &[victim, killer, mass] : events.deaths) {
        update.deaths.push_back(
            {U8(victim), packKiller(killer, victim), capped<U16>(state.bountyOn(victim))});
        if (victim == self
            || (state.countsLives() && state.snakes[victim].driver == Driver::Person))
            m_standingsDue = 0;
    }
    for (const auto &[victim, biter, mass] : events.bites) {
        if (m_snakes[victim] || m_snakes[biter])
            update.bites.push_back({U8(victim), U8(biter), capped<U16>(mass)});
    }
    if (--m_standingsDue <= 0 || state.finished()) {
        // Once a second in a full arena, and as much more often in a small one as costs the same.
        m_standingsDue = std::max(4, 20 * int(state.snakes.size()) / SeatCount);
        update.standings.reserve(state.snakes.size());
        for (const Snake &snake : state.snakes)
            update.standings.push_back(standingOf(snake, state.radius));
    }
    return update;
}

void Viewer::addSnakes(const State &state, Vec2 centre, float reach, Update &update)
{
    update.snakes.reserve(16);
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        const Snake &snake = state.snakes[seat];
        std::optional<Known> &known = m_snakes[seat];
        // One that is known stays so a little further out, or it would be sent whole again and
        // again.
        if (!snake.alive || !inView(snake, centre, known ? reach + 60 : reach)) {
            known.reset();
            continue;
        }
        VisibleSnake visible{.seat = U8(seat),
                             .heading = toByte(snake.heading),
                             .mass = capped<U16>(snake.mass),
                             .head = PackedPoint::of(snake.head)};
        const int dx = known ? visible.head.x - known->head.x : 0;
        const int dy = known ? visible.head.y - known->head.y : 0;
        const bool whole =
            !known || snake.age < known->age || std::max(std::abs(dx), std::abs(dy)) > 127;
        visible.flags =
            U8((snake.boosting ? VisibleSnake::Boosting : 0)
               | (snake.dizzy() ? VisibleSnake::Dizzy : 0)
               | (snake.solid() ? 0 : VisibleSnake::Shielded)
               | (whole || snake.mass != known->mass ? VisibleSnake::HasMass : 0)
               | (whole ? VisibleSnake::HasBody : 0) | int(snake.power) * VisibleSnake::PowerUnit);
        visible.dx = std::int8_t(dx);
        visible.dy = std::int8_t(dy);
        if (whole)
            visible.body = anglesAlong(snake, visible.head.unpack());
        known = {visible.head, snake.mass, snake.age};
        update.snakes.push_back(std::move(visible));
    }
}

} // namespace arena::online
