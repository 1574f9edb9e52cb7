#include "games/snake/snakegame.h"

namespace snake {
namespace {

float climbToBonus(const Event &event, int)
{
    return std::array<float, 5>{0, 2, 4, 7, 9}[(event.amount - 1) % 5];
}

QString newsOf(const Event &event)
{
    if (event.amount > 0)
        return SnakeGame::tr("Night falls!");
    switch (Kind(event.subject)) {
    case Kind::Empty:
        return SnakeGame::tr("Faster!");
    case Kind::Apple:
        return SnakeGame::tr("Windfall!");
    case Kind::Mouse:
        return SnakeGame::tr("Here come the mice!");
    case Kind::Crate:
        return SnakeGame::tr("More crates!");
    case Kind::Cracked:
        return SnakeGame::tr("The floor is cracking!");
    case Kind::Door:
        return SnakeGame::tr("The doors are closing!");
    case Kind::Wall:
        return SnakeGame::tr("Walls are rising!");
    default:
        return SnakeGame::tr("Look out!");
    }
}

QString spectacleOf(const Event &event)
{
    switch (Spectacle(event.subject)) {
    case Spectacle::Storm:
        return SnakeGame::tr("A storm breaks!");
    case Spectacle::Alarm:
        return SnakeGame::tr("Alarm! Grab it and run!");
    case Spectacle::Quake:
        return SnakeGame::tr("The roof is coming down!");
    case Spectacle::Shatter:
        return SnakeGame::tr("The mirror cracks!");
    default:
        return SnakeGame::tr("Look out!");
    }
}

QString huntOf(const Event &)
{
    return SnakeGame::tr("It hunts you! Keep away!");
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::SetOff, {}},
    {EventId::Turned, {.sound = "snake/turn"}},
    {EventId::Moved, {}},
    {EventId::Teleported, {.sound = "snake/portal", .effect = SnakeGame::Splash}},
    {EventId::Ate, {.sound = "snake/eat", .pitch = climbToBonus, .vibrationMs = 12,
                    .effect = SnakeGame::Splash}},
    {EventId::Scored, {.effect = SnakeGame::Gain}},
    {EventId::FoodAppeared, {.effect = SnakeGame::Point}},
    {EventId::BonusAppeared, {.sound = "snake/bonus", .effect = SnakeGame::Point}},
    {EventId::BonusWon, {.sound = "snake/feast", .effect = SnakeGame::Gain}},
    {EventId::Poisoned, {.sound = "snake/poison", .vibrationMs = 30, .flash = 0x409B3FE0,
                         .effect = SnakeGame::Loss}},
    {EventId::KeyTaken, {.sound = "snake/key", .vibrationMs = 12}},
    {EventId::DoorOpened, {.effect = SnakeGame::Splash}},
    {EventId::DoorShut, {.sound = "snake/thud"}},
    {EventId::Pushed, {.sound = "snake/push"}},
    {EventId::Smashed, {.sound = "snake/smash", .vibrationMs = 20}},
    {EventId::PitFilled, {.sound = "snake/thud", .vibrationMs = 20, .effect = SnakeGame::Splash}},
    {EventId::Crumbled, {.sound = "snake/crumble"}},
    {EventId::RivalAte, {.sound = "snake/stolen"}},
    {EventId::RivalTrapped, {.sound = "snake/feast", .vibrationMs = 20,
                             .effect = SnakeGame::Gain}},
    {EventId::HuntBegan, {.sound = "snake/rumble", .vibrationMs = 40, .banner = huntOf}},
    {EventId::ActBegan, {.sound = "snake/act", .vibrationMs = 20, .banner = newsOf}},
    {EventId::SpectacleBegan, {.sound = "snake/rumble", .vibrationMs = 80, .flash = 0x70FFFFFF,
                               .jolt = true, .banner = spectacleOf}},
    {EventId::Arrived, {}},
    {EventId::WallRose, {.sound = "snake/thud"}},
    {EventId::Flipped, {.sound = "snake/portal", .effect = SnakeGame::Point}},
    {EventId::Bumped, {.sound = "snake/bump", .vibrationMs = 40, .flash = 0x50FF3B30, .jolt = true}},
    {EventId::Crashed, {.sound = "snake/crash", .jolt = true}},
    {EventId::Won, {.sound = "snake/cheer", .vibrationMs = 30}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace snake
