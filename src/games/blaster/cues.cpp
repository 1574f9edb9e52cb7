#include "games/blaster/blastergame.h"

#include <QRandomGenerator>

namespace blaster {
namespace {

float anyPitch(const Event &, int)
{
    return float(QRandomGenerator::global()->bounded(2.0)) - 1;
}

float byMultiplier(const Event &event, int)
{
    return float(event.amount % 12);
}

/// Only what stands out: the points of a swarm's gnats would hide the swarm.
Caption points(const Event &event)
{
    const Traits &traits = traitsOf(Kind(event.subject));
    return {traits.points >= 10 ? QString::number(event.amount) : QString(),
            traits.boss ? 0xFFFFCB4D : 0xC0FFFFFF, traits.boss ? 26 : 12};
}

Caption everyTenth(const Event &event)
{
    return {event.amount % 10 == 0 ? QStringLiteral("×%1").arg(event.amount) : QString(),
            0xFF5CFF8A, 22};
}

QString waveNumber(const Event &event)
{
    return BlasterGame::tr("Wave %1").arg(event.amount);
}

constexpr Cue blast(const char *sound, QRgb flash, decltype(Cue::caption) caption = nullptr)
{
    return {.sound = sound, .vibrationMs = 45, .flash = flash, .jolt = true, .caption = caption};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Fired, {.sound = "blaster/fire", .pitch = anyPitch}},
    {EventId::Appeared, {.sound = "blaster/appear"}},
    {EventId::Hit, {.sound = "blaster/hit", .pitch = anyPitch}},
    {EventId::Blocked, {.sound = "blaster/block"}},
    {EventId::Morphed, blast("blaster/boom", 0x4DFFFFFF)},
    {EventId::Killed, {.sound = "blaster/kill", .pitch = anyPitch, .caption = points}},
    {EventId::BossKilled, blast("blaster/boom", 0x4DFFFFFF, points)},
    {EventId::Gem, {.sound = "blaster/gem", .pitch = byMultiplier, .caption = everyTenth}},
    {EventId::Coin, {.sound = "blaster/coin"}},
    {EventId::Hurt, blast("blaster/hurt", 0x4DFF2040)},
    {EventId::Bombed, blast("blaster/bomb", 0x4DFFFFFF)},
    {EventId::NewWave, {.sound = "blaster/wave", .banner = waveNumber}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace blaster
