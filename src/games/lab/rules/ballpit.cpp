#include "games/lab/rules/ballpit.h"

namespace lab {

void BallPit::set(const Conditions &conditions)
{
    const bool afresh = !m_stepped || conditions.count != m_conditions.count
        || conditions.rule != m_conditions.rule;
    m_conditions = conditions;
    if (afresh)
        refill();
}

void BallPit::step(float seconds)
{
    m_stepped = true;
    Boundary boundary =
        Boundary::around(m_conditions.size, m_conditions.rule, m_conditions.restitution);
    const Vec2 acceleration = m_conditions.acceleration;
    if (m_conditions.rule == Boundary::Regenerate && acceleration.y > 0)
        boundary.top = Boundary::Open;
    const float kept = maths::exp(-m_conditions.friction * seconds);
    const float size = radius();

    // Those that stay close up in the same pass, so that a removal makes it skip nobody.
    auto next = m_balls.begin();
    for (const Body &old : m_balls) {
        Body ball{old.position, old.velocity * kept};
        ball.advance(seconds, acceleration);
        const Boundary::Fate fate = boundary.apply(ball, size, acceleration);
        if (fate != Boundary::Fate::Removed)
            *next++ = fate == Boundary::Fate::Stays ? ball : emitted();
    }
    m_balls.erase(next, m_balls.end());
    if (m_balls.empty())
        refill();
}

void BallPit::fling(Vec2 position, float reach, Vec2 velocity)
{
    for (Body &ball : m_balls) {
        if ((ball.position - position).lengthSquared() < reach * reach)
            ball.velocity = velocity + (ball.position - position) * 2;
    }
}

float BallPit::radius() const
{
    return std::clamp(130 / std::sqrt(float(m_conditions.count)), 1.0F, 16.0F);
}

void BallPit::refill()
{
    m_balls.resize(std::clamp(m_conditions.count, 1, MostBalls));
    for (Body &ball : m_balls) {
        ball = emitted();
        // A fountain is caught in mid-play, or its drops would all rise and fall together.
        if (m_conditions.rule == Boundary::Regenerate)
            ball.advance(m_random.between(0, 2), m_conditions.acceleration);
    }
}

Body BallPit::emitted()
{
    const Vec2 size = m_conditions.size;
    if (m_conditions.rule == Boundary::Regenerate) {
        const float toTheTop =
            std::sqrt(2 * std::max(100.0F, m_conditions.acceleration.y) * size.y);
        return {
            {size.x / 2, size.y},
            {toTheTop * m_random.between(-0.13F, 0.13F), -toTheTop * m_random.between(0.7F, 1.1F)}};
    }
    const Vec2 way = Vec2::fromAngle(m_random.between(-Pi, Pi));
    const float share = std::sqrt(m_random.between(0.05F, 1));
    return {size / 2 + way * (share * std::min(size.x, size.y) / 3), way * (share * 140)};
}

} // namespace lab
