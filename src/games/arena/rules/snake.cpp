#include "games/arena/rules/snake.h"

namespace arena {

float Snake::radius() const
{
    return std::min(tuning.mostRadius,
                    tuning.leastRadius
                        + tuning.radiusPerRootMass
                            * std::sqrt(float(std::max(0, mass - tuning.startMass))));
}

int Snake::segments() const
{
    const float root = std::sqrt(float(mass));
    return std::min(tuning.mostSegments,
                    tuning.leastSegments + int(tuning.segmentGrowth * root * std::sqrt(root)));
}

Vec2 Snake::along(float distance) const
{
    if (trail.empty() || distance <= 0)
        return head;
    if (distance < lead)
        return lerp(head, trail.back(), distance / lead);
    const float back = (distance - lead) / tuning.spacing;
    const auto whole = std::size_t(back);
    if (whole + 1 >= trail.size())
        return trail.front();
    return lerp(trail.rbegin()[whole], trail.rbegin()[whole + 1], back - float(whole));
}

void Snake::advance(Command next)
{
    command = next;
    boosting = command.boost && canBoost();
    const float rate = radians(tuning.turnDegreesPerSecond) * tuning.leastRadius / radius();
    heading = turnedTowards(heading, command.heading, rate * StepSeconds);
    moveHeadTo(head + Vec2::fromAngle(heading) * (speed() * StepSeconds));
}

void Snake::moveHeadTo(Vec2 point)
{
    const Vec2 way = (point - head).unit();
    lead += distance(head, point);
    head = point;
    while (lead >= tuning.spacing) {
        lead -= tuning.spacing;
        trail.push_back(head - way * lead);
    }
    if (const auto excess = std::ssize(trail) - segments(); excess > 0)
        trail.erase(trail.begin(), trail.begin() + excess);
}

} // namespace arena
