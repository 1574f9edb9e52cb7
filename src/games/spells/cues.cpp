#include "games/spells/spellsgame.h"

namespace spells {
namespace {

float noteOfSymbol(const Event &event, int)
{
    return std::array<float, SymbolNames.size()>{0, 0, 3, 5, 7, 0, 10}.at(event.subject);
}

Caption points(const Event &event)
{
    return {QStringLiteral("+%1").arg(event.amount), 0xFFFFCB4D};
}

Caption heart(const Event &)
{
    return {SpellsGame::tr("A heart!"), 0xFFFF8FD8};
}

QString several(const Event &event)
{
    return event.amount > 1 ? SpellsGame::tr("%1 at once!").arg(event.amount) : QString();
}

// clang-format off
constexpr EnumTable<EventId, Cue> Cues{
    {EventId::Scored, {.caption = points}},
    {EventId::Hit, {.sound = "spells/hit", .pitch = noteOfSymbol, .banner = several,
                    .effect = SpellsGame::Cast}},
    {EventId::Missed, {.sound = "spells/miss", .effect = SpellsGame::Cast}},
    {EventId::Lightning, {.sound = "spells/lightning", .flash = 0x80FFF9C0,
                          .effect = SpellsGame::Thunder}},
    {EventId::Healed, {.sound = "spells/heal", .caption = heart, .effect = SpellsGame::Cast}},
    {EventId::Fizzled, {.sound = "spells/fizzle"}},
    {EventId::Banished, {.sound = "spells/banish"}},
    {EventId::Hurt, {.sound = "spells/hurt", .vibrationMs = 45, .flash = 0x80C01040,
                     .effect = SpellsGame::Reel}},
    {EventId::BossCame, {.sound = "spells/boss"}},
};
// clang-format on

} // namespace

std::span<const Cue> cues()
{
    return Cues.rows();
}

} // namespace spells
