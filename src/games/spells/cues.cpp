#include "games/spells/spellsgame.h"

namespace spells {
namespace {

float noteOfSymbol(const Event &event, int)
{
    return std::array<float, int(PinchSymbol) + 1>{0, 0, 3, 5, 7, 0, 10, 0, -5}.at(event.subject);
}

constexpr QRgb Gold = 0xFFFFCB4D;
constexpr QRgb Pink = 0xFFFF8FD8;
constexpr QRgb Pale = 0xFFD9DCFF;

Caption several(const Event &event)
{
    return {event.amount > 2 ? SpellsGame::tr("%1 at once!").arg(event.amount) : QString(),
            0xFFFFFFFF, 14 + 2 * event.amount};
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Scored, {}},
    {EventId::Hit, {.sound = "spells/hit", .pitch = noteOfSymbol, .caption = several,
                    .effect = SpellsGame::Cast}},
    {EventId::Missed, {.sound = "spells/miss", .vibrationMs = 20,
                       .caption = [](const Event &) { return Caption{SpellsGame::tr("Wrong symbol!"), 0xFFFF9AA8}; }}},
    {EventId::Blocked, {.sound = "spells/clang", .vibrationMs = 20,
                        .caption = [](const Event &) { return Caption{SpellsGame::tr("Blocked!"), Pale}; }}},
    {EventId::Lightning, {.sound = "spells/lightning", .flash = 0x80FFF9C0, .jolt = true,
                          .effect = SpellsGame::Cast}},
    {EventId::Healed, {.sound = "spells/heal",
                       .caption = [](const Event &) { return Caption{SpellsGame::tr("A heart!"), Pink}; },
                       .effect = SpellsGame::Cast}},
    {EventId::Struck, {.effect = SpellsGame::Zap}},
    {EventId::Fizzled, {.sound = "spells/fizzle"}},
    {EventId::Banished, {.sound = "spells/banish"}},
    {EventId::CloseCall, {.sound = "spells/close",
                          .caption = [](const Event &) { return Caption{SpellsGame::tr("Close call!"), Gold, 16}; }}},
    {EventId::Hurt, {.sound = "spells/hurt", .vibrationMs = 45, .flash = 0x80C01040, .jolt = true,
                     .effect = SpellsGame::Reel}},
    {EventId::HalfPair, {.sound = "spells/half"}},
    {EventId::PairLapsed, {.sound = "spells/fizzle",
                           .caption = [](const Event &) { return Caption{SpellsGame::tr("Draw both at once"), Pale}; }}},
    {EventId::Revived, {.sound = "spells/hex",
                        .caption = [](const Event &) { return Caption{SpellsGame::tr("Revived!"), Pink}; }}},
    {EventId::Spared, {.sound = "spells/heal",
                       .caption = [](const Event &) { return Caption{SpellsGame::tr("Thank you!"), Gold}; }}},
    {EventId::Frightened, {.sound = "spells/miss",
                           .caption = [](const Event &) { return Caption{SpellsGame::tr("Not the fairy!"), Gold}; }}},
    {EventId::Burst, {.sound = "spells/burst", .vibrationMs = 30, .flash = 0x70FF9A30, .jolt = true}},
    {EventId::Hexed, {.sound = "spells/hex", .flash = 0x4060E070,
                      .caption = [](const Event &) { return Caption{SpellsGame::tr("Hex!"), 0xFF9CFF8A}; }}},
    {EventId::Woke, {.sound = "spells/growl"}},
    {EventId::BossCame, {.sound = "spells/boss", .jolt = true, .effect = SpellsGame::Herald}},
    {EventId::BossRaged, {.sound = "spells/growl", .vibrationMs = 40, .flash = 0x50FFFFFF, .jolt = true,
                          .caption = [](const Event &) { return Caption{SpellsGame::tr("Enraged!"), 0xFFFF6B7D, 30}; }}},
    {EventId::BossFell, {.sound = "spells/fall", .vibrationMs = 80, .flash = 0xB0FFFFFF, .jolt = true}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace spells
