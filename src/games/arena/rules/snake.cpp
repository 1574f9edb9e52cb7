#include "games/arena/rules/snake.h"

#include "core/enumtable.h"

namespace arena {

int stepsOf(Power power)
{
    constexpr EnumTable<Power, int> Steps{{Power::None, 0},
                                          {Power::Magnet, tuning.magnetSteps},
                                          {Power::Turbo, tuning.turboSteps},
                                          {Power::Ghost, tuning.ghostSteps},
                                          {Power::Fang, tuning.fangSteps}};
    return Steps[power];
}

int botSkin(int index, int reserved)
{
    const int skin = index % tuning.skins;
    return skin == reserved ? (skin + 1 + index / tuning.skins % (tuning.skins - 1)) % tuning.skins
                            : skin;
}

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

int Snake::stepsToLunge() const
{
    return driver == Driver::Giant && alive
        ? tuning.lungePeriod - tuning.lungeSteps - age % tuning.lungePeriod
        : tuning.lungePeriod;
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

void Snake::gain(Power gained, int steps)
{
    power = gained;
    powerSteps = steps > 0 ? steps : stepsOf(gained);
}

void Snake::advance(Command next)
{
    if (powerSteps > 0 && --powerSteps == 0)
        power = Power::None;
    command = next;
    boosting = command.boost && canBoost();
    heading = turnedTowards(heading, command.heading, turnRate() * StepSeconds);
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
