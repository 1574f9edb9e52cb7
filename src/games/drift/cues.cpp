#include "games/drift/driftgame.h"

namespace drift {
namespace {

float lowerForLarger(const Event &event, int)
{
    return (26 - Thing{Thing::Kind(event.subject)}.radius()) / 3;
}

Caption points(const Event &event)
{
    const bool large = event.amount >= 200;
    return {event.amount > 0 ? QString::number(event.amount) : QString(),
            large ? 0xFFFFCB4D : 0xFFBFE3FF, large ? 20 : 13};
}

Caption prizeName(const Event &event)
{
    return {event.subject == Thing::Life         ? DriftGame::tr("Extra ship")
                : event.subject == Thing::Shield ? DriftGame::tr("Shield")
                                                 : DriftGame::tr("Triple fire"),
            0xFF7DFFB0, 18};
}

QString waveNumber(const Event &event)
{
    return DriftGame::tr("Wave %1").arg(event.amount);
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Fired, {.sound = "drift/fire"}},
    {EventId::SaucerFired, {.sound = "drift/zap"}},
    {EventId::Burst, {.sound = "drift/burst", .pitch = lowerForLarger, .caption = points}},
    {EventId::Crashed, {.sound = "drift/crash", .vibrationMs = 45, .jolt = true}},
    {EventId::Jumped, {.sound = "drift/jump"}},
    {EventId::Collected, {.sound = "drift/collect", .caption = prizeName}},
    {EventId::NewWave, {.sound = "drift/wave", .banner = waveNumber}},
    {EventId::SaucerCame, {.sound = "drift/saucer"}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace drift
