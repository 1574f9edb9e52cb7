#include "games/arena/arenagame.h"
#include "games/arena/words.h"

namespace arena {
namespace {

float climbing(const Event &, int run)
{
    return std::array<float, 8>{0, 2, 4, 7, 9, 12, 14, 16}[run % 8];
}

float aFifthUp(const Event &, int)
{
    return 7;
}

float aFifthDown(const Event &, int)
{
    return -7;
}

float byValue(const Event &event)
{
    return 0.5F + float(event.amount) / 10;
}

QString standing(const Event &event)
{
    return event.amount == 1 ? ArenaGame::tr("You lead!")
        : event.amount <= 3  ? ArenaGame::tr("Top three!")
                             : ArenaGame::tr("Top ten!");
}

float byProgress(const Event &event, int)
{
    return 12.0F * float(event.amount) / float(event.subject);
}

QString powerGained(const Event &event)
{
    return Words::power(Power(event.amount));
}

QString feastCalled(const Event &)
{
    return ArenaGame::tr("A feast is coming!");
}

QString dizzied(const Event &event)
{
    return event.amount > 0 ? ArenaGame::tr("Dizzy! Circling costs a life")
                            : ArenaGame::tr("Dizzy! Circling costs length");
}

QString saved(const Event &)
{
    return ArenaGame::tr("Saved by a spare life!");
}

Caption chomp(const Event &)
{
    return {ArenaGame::tr("Chomp!"), 0xFFB6FF5C, 28};
}

Caption massLost(const Event &event)
{
    return {ArenaGame::tr("Bitten! −%1").arg(event.amount), 0xFFFF8A9C};
}

Caption progress(const Event &event)
{
    return {QStringLiteral("%1/%2").arg(event.amount).arg(event.subject), 0xFFFFCB4D, 26};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Ate, {.sound = "arena/eat", .pitch = climbing, .gain = byValue}},
    {EventId::Powered, {.sound = "arena/power", .vibrationMs = 15, .banner = powerGained}},
    {EventId::Died, {.sound = "arena/die", .vibrationMs = 80, .flash = 0x30FF3B5C, .jolt = true, .effect = ArenaGame::Death}},
    {EventId::Killed, {.sound = "arena/kill", .vibrationMs = 35, .flash = 0x28FFFFFF, .jolt = true, .effect = ArenaGame::Kill}},
    {EventId::Bit, {.sound = "arena/bite", .vibrationMs = 45, .jolt = true, .caption = chomp}},
    {EventId::Bitten, {.sound = "arena/bite", .vibrationMs = 45, .flash = 0x40FF3B5C, .caption = massLost}},
    {EventId::Crushed, {.sound = "arena/crush", .jolt = true}},
    {EventId::Lunged, {.sound = "arena/roar"}},
    {EventId::Emerged, {.sound = "arena/roar", .pitch = aFifthDown, .vibrationMs = 70, .flash = 0x40FF3B5C, .jolt = true, .effect = ArenaGame::Entrance}},
    {EventId::Saved, {.sound = "arena/power", .flash = 0x50FFCB4D, .banner = saved}},
    {EventId::Reached, {.sound = "arena/goal", .pitch = byProgress, .vibrationMs = 15, .caption = progress}},
    {EventId::TaskDone, {.sound = "arena/fanfare", .vibrationMs = 40, .flash = 0x40FFCB4D, .effect = ArenaGame::NewTask}},
    {EventId::KillSeen, {.effect = ArenaGame::News}},
    {EventId::Climbed, {.sound = "arena/goal", .pitch = aFifthUp, .banner = standing}},
    {EventId::FeastCalled, {.sound = "arena/gong", .banner = feastCalled}},
    {EventId::Dizzied, {.banner = dizzied}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace arena
