#pragma once

#include "core/enumtable.h"
#include "input/recogniser/symbols.h"

namespace spells {

/// Stands in a queue like a symbol, but is made with two fingers.
inline constexpr auto PinchSymbol = Symbol(8);
/// Added to a symbol in Input::symbols by a player with only a mouse: half a pair then waits
/// longer.
inline constexpr int OneHanded = 0x80;

/// Those that ghosts wear, in the order in which they are taught.
inline constexpr std::array GhostSymbols{Symbol::HLine, Symbol::VLine, Symbol::V, Symbol::Caret,
                                         Symbol::C};

constexpr int bitOf(Symbol symbol)
{
    return 1 << int(symbol);
}

/// Saved rounds hold these numbers.
enum class Kind : std::uint8_t {
    Wisp,
    Imp,     ///< Comes late and fast.
    Brute,   ///< A long queue; each hit drives it back.
    Twin,    ///< Parts into two wisps.
    Shade,   ///< Shows one symbol at a time.
    Boss,    ///< See bosses.h.
    Knight,  ///< Raises and lowers a shield.
    Jester,  ///< Its first symbol keeps changing.
    Lover,   ///< Only swoons, unless its partner follows at once.
    Fairy,   ///< Must be spared.
    Peeker,  ///< Shows its queue, then hides it.
    Pumpkin, ///< Bursts, and strikes all the others.
    Warden,  ///< Shields all the others.
    Witch,   ///< Lengthens the queues of the others.
    Sleeper, ///< Waits until it is hit, then rushes.
    Bubble,  ///< Must be pinched first.
    Duet,    ///< Wants two symbols at once.
    Acorn,   ///< Flies back at the boss that threw it.
    Count,
};

struct Traits
{
    const char *name; ///< In stage files, and of its picture.
    int mostSymbols = 5;
    float extraStrokes = 0; ///< The time that its trick costs.
    bool leads = false;     ///< To be dealt with first, though it hangs back.
    bool aloof = false;     ///< A stroke meant for another cannot be counted on to hit it.
};

inline constexpr EnumTable<Kind, Traits> allTraits{
    {Kind::Wisp, {"wisp"}},
    {Kind::Imp, {.name = "imp", .mostSymbols = 1, .aloof = true}},
    {Kind::Brute, {.name = "brute", .mostSymbols = 8, .extraStrokes = -1}},
    {Kind::Twin, {.name = "twin", .extraStrokes = 1.6F}},
    {Kind::Shade, {.name = "shade", .extraStrokes = 0.5F}},
    {Kind::Boss, {.name = "boss", .mostSymbols = 10, .aloof = true}},
    {Kind::Knight, {.name = "knight", .mostSymbols = 3, .extraStrokes = 1.2F, .aloof = true}},
    {Kind::Jester, {.name = "jester", .mostSymbols = 3, .extraStrokes = 0.4F, .aloof = true}},
    {Kind::Lover, {.name = "lover", .extraStrokes = 0.3F}},
    {Kind::Fairy, {.name = "fairy", .mostSymbols = 1}},
    {Kind::Peeker, {.name = "peeker", .mostSymbols = 4, .extraStrokes = 0.8F}},
    {Kind::Pumpkin, {.name = "pumpkin", .leads = true}},
    {Kind::Warden, {.name = "warden", .leads = true}},
    {Kind::Witch, {.name = "witch", .extraStrokes = 0.5F, .leads = true}},
    {Kind::Sleeper, {.name = "sleeper", .aloof = true}},
    {Kind::Bubble, {.name = "bubble", .mostSymbols = 3, .extraStrokes = 0.8F, .aloof = true}},
    {Kind::Duet, {.name = "duet", .mostSymbols = 6, .extraStrokes = 0.3F, .aloof = true}},
    {Kind::Acorn, {.name = "acorn", .mostSymbols = 2}},
};

} // namespace spells
