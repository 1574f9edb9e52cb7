#include "games/jump/jumpgame.h"

namespace jump {
namespace {

float softerForAHop(const Event &event)
{
    return event.amount > 0 ? 1 : 0.5F;
}

/// A note of the major scale for each centre in a row.
float upTheScale(const Event &event, int)
{
    const int degree = std::min(event.amount, 16) - 1;
    const int octave = degree / 7;
    return float(12 * octave + std::array{0, 2, 4, 5, 7, 9, 11}[degree % 7]);
}

float higherAsItNears(const Event &event, int)
{
    return float(2 * (tuning.surgeWarnings - event.amount));
}

QString surgeWarning(const Event &)
{
    return JumpGame::tr("Here it comes!");
}

constexpr Cue bonus(const char *sound)
{
    return {.sound = sound, .effect = JumpGame::Bonus};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::ChargeBegan, {.effect = JumpGame::Charge}},
    {EventId::ChargeEnded, {.effect = JumpGame::Charge}},
    {EventId::Jumped, {.sound = "jump/jump"}},
    {EventId::Sprang, {.sound = "jump/spring", .vibrationMs = 15}},
    {EventId::Turned, {.sound = "jump/turn"}},
    {EventId::Slid, {.sound = "jump/slide"}},
    {EventId::Landed, {.sound = "jump/land", .gain = softerForAHop, .vibrationMs = 10,
                       .effect = JumpGame::Land}},
    {EventId::Centred, {.sound = "jump/centre", .pitch = upTheScale, .vibrationMs = 25}},
    {EventId::GemTaken, {.sound = "jump/gem", .effect = JumpGame::Gem}},
    {EventId::Cracked, {.sound = "jump/crack", .vibrationMs = 20}},
    {EventId::Crumbled, {.sound = "jump/crumble"}},
    {EventId::Fell, {.sound = "jump/fall", .vibrationMs = 40}},
    {EventId::Struck, {.sound = "jump/crumble", .flash = 0x80FFFFFF, .jolt = true}},
    {EventId::PutBack, {.sound = "jump/net", .effect = JumpGame::Land}},
    {EventId::SpareGiven, {.sound = "jump/net"}},
    {EventId::SurgeBegan, {.sound = "jump/surge", .vibrationMs = 60, .jolt = true,
                           .banner = surgeWarning}},
    {EventId::SurgeNeared, {.sound = "jump/alarm", .pitch = higherAsItNears, .vibrationMs = 20}},
    {EventId::WorldReached, {.sound = "jump/world", .effect = JumpGame::World}},
    {EventId::Finished, {.sound = "jump/goal", .vibrationMs = 40, .effect = JumpGame::Goal}},
    {EventId::PondPaid, bonus("jump/pond")},
    {EventId::CubePaid, bonus("jump/cube")},
    {EventId::PotPaid, bonus("jump/pot")},
    {EventId::PlayerPaid, bonus("jump/player")},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace jump
