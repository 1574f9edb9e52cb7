#include "games/arena/arenagame.h"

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

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Ate, {.sound = "arena/eat", .pitch = climbing, .gain = byValue}},
    {EventId::Powered, {}},
    {EventId::Died, {.sound = "arena/die", .effect = ArenaGame::Death}},
    {EventId::Killed, {.sound = "arena/kill", .vibrationMs = 25, .effect = ArenaGame::Kill}},
    {EventId::Bit, {}},
    {EventId::Bitten, {}},
    {EventId::Crushed, {}},
    {EventId::Lunged, {}},
    {EventId::Reached, {}},
    {EventId::TaskDone, {}},
    {EventId::KillSeen, {.effect = ArenaGame::News}},
    {EventId::Climbed, {.sound = "arena/kill", .pitch = aFifthUp, .banner = standing}},
    {EventId::FeastCalled, {}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace arena
