#include "games/snake/snakegame.h"

namespace snake {
namespace {

float climbToBonus(const Event &event, int)
{
    return std::array<float, 5>{0, 2, 4, 7, 9}[(event.amount - 1) % 5];
}

Caption points(const Event &event)
{
    return {QStringLiteral("+%1").arg(event.amount), 0xFF06050E, 24};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::SetOff, {}},
    {EventId::Turned, {.sound = "snake/turn"}},
    {EventId::Moved, {}},
    {EventId::Teleported, {.sound = "snake/portal", .effect = SnakeGame::Splash}},
    {EventId::Ate, {.sound = "snake/eat", .pitch = climbToBonus, .vibrationMs = 12,
                    .effect = SnakeGame::Splash}},
    {EventId::FoodAppeared, {.effect = SnakeGame::Point}},
    {EventId::BonusAppeared, {.sound = "snake/bonus", .effect = SnakeGame::Point}},
    {EventId::BonusWon, {.sound = "snake/feast", .caption = points, .effect = SnakeGame::Splash}},
    {EventId::Crashed, {.sound = "snake/crash"}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace snake
