#include "games/arena/rules/outlook.h"

namespace arena {

Command Outlook::dodge(Command wish) const
{
    const Vec2 wanted = local(Vec2::fromAngle(wish.heading));
    float bestMerit = -1e9F;
    int best = 0;
    for (const int side : {1, -1}) {
        float swept = 0; // Turning far means passing through the ways in between.
        for (int turn = 0; turn <= WayCount / 2; ++turn) {
            const int i = (WayCount + side * turn) % WayCount;
            const float danger = dangerOf(i);
            const float flanks = dangerOf(i - 1) + dangerOf(i + 1);
            const float merit = dot(wanted, way(i)) - 6 * danger - 0.7F * flanks - swept;
            if (merit > bestMerit) {
                bestMerit = merit;
                best = i;
            }
            swept += 1.5F * danger * danger * danger * danger;
        }
    }
    if (dot(wanted, way(best)) > 0.97F)
        return {wish.heading, wish.boost && dangerOf(0) < 0.2F};
    return {wrapped(m_heading + 2 * Pi * float(best) / WayCount)};
}

} // namespace arena
