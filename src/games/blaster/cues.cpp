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

/// Only what stands out: the points of a whole swarm would hide the swarm.
Caption points(const Event &event)
{
    const Traits &traits = traitsOf(Kind(event.subject));
    return {traits.points >= 50 && event.amount > 0 ? QString::number(event.amount) : QString(),
            traits.boss ? 0xFFFFCB4D : 0xC0FFFFFF, traits.boss ? 26 : 12};
}

Caption milestone(const Event &event)
{
    return {event.amount % 25 == 0 ? QStringLiteral("×%1").arg(event.amount) : QString(),
            0xFF5CFF8A, 22};
}

QString waveNumber(const Event &event)
{
    return BlasterGame::tr("Wave %1").arg(event.amount);
}

QString bossName(const Event &event)
{
    return nameOfBoss(Kind(event.subject));
}

Caption weaponName(const Event &event)
{
    const QString names[] = {{},
                             BlasterGame::tr("Fan"),
                             BlasterGame::tr("Lance"),
                             BlasterGame::tr("Seekers"),
                             BlasterGame::tr("Ricochet")};
    return {names[event.subject], 0xFFFFFFFF, 18};
}

float byWeapon(const Event &event, int run)
{
    constexpr EnumTable<Weapon, float> Pitches{{Weapon::Own, 0},
                                               {Weapon::Fan, -7},
                                               {Weapon::Lance, 7},
                                               {Weapon::Seeker, -3},
                                               {Weapon::Ricochet, 4}};
    return Pitches[Weapon(event.subject)] + anyPitch(event, run);
}

Caption changeCourse(const Event &)
{
    return {BlasterGame::tr("Change course!"), 0xFFFF6B6B, 16};
}

Caption spared(const Event &)
{
    return {BlasterGame::tr("Keep moving! After this stage, that costs a ship"), 0xFFFFFFFF, 16};
}

Caption caught(const Event &event)
{
    return {event.amount >= 6 ? BlasterGame::tr("%1 at once!").arg(event.amount) : QString(),
            0xFFFFCB4D, 18};
}

Caption secondsGained(const Event &event)
{
    return {event.amount > 0 ? BlasterGame::tr("+%1 s").arg(event.amount) : QString(), 0xFFFFFFFF,
            18};
}

Caption secondsToGo(const Event &event)
{
    return {QString::number(event.amount), 0xC0FFFFFF, 22};
}

constexpr Cue blast(const char *sound, QRgb flash, decltype(Cue::caption) caption = nullptr)
{
    return {.sound = sound, .vibrationMs = 45, .flash = flash, .jolt = true, .caption = caption};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Fired, {.sound = "blaster/fire", .pitch = byWeapon}},
    {EventId::Appeared, {.sound = "blaster/appear"}},
    {EventId::BossComing, {.sound = "blaster/alarm", .vibrationMs = 45, .banner = bossName}},
    {EventId::BossCame, blast("blaster/boom", 0)},
    {EventId::WoundUp, {.sound = "blaster/wind"}},
    {EventId::Struck, {.sound = "blaster/strike", .vibrationMs = 15}},
    {EventId::Hit, {.sound = "blaster/hit", .pitch = anyPitch}},
    {EventId::Blocked, {.sound = "blaster/block"}},
    {EventId::Morphed, blast("blaster/boom", 0x4DFFFFFF)},
    {EventId::Killed, {.sound = "blaster/kill", .pitch = anyPitch, .caption = points}},
    {EventId::BossKilled, blast("blaster/boom", 0x4DFFFFFF, points)},
    {EventId::Gem, {.sound = "blaster/gem", .pitch = byMultiplier, .caption = milestone}},
    {EventId::Coin, {.sound = "blaster/coin"}},
    {EventId::Hurt, blast("blaster/hurt", 0x4DFF2040)},
    {EventId::Bombed, blast("blaster/bomb", 0x4DFFFFFF)},
    {EventId::NewWave, {.sound = "blaster/wave", .banner = waveNumber}},
    {EventId::Foretold, {.sound = "blaster/alarm", .caption = changeCourse}},
    {EventId::Fenced, {.sound = "blaster/wind", .caption = changeCourse}},
    {EventId::Spared, {.sound = "blaster/block", .vibrationMs = 25, .caption = spared}},
    {EventId::Armed, {.sound = "blaster/arm", .vibrationMs = 20, .caption = weaponName}},
    {EventId::Blast, {.sound = "blaster/gate", .vibrationMs = 25, .caption = caught}},
    {EventId::Core, {.sound = "blaster/core", .vibrationMs = 15, .caption = secondsGained}},
    {EventId::EnteredZone, {.sound = "blaster/arm"}},
    {EventId::BeaconHit, blast("blaster/alarm", 0x30FF2040)},
    {EventId::Ticked, {.sound = "blaster/tick", .caption = secondsToGo}},
    {EventId::Won, blast("blaster/bomb", 0x40FFFFFF)},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace blaster
