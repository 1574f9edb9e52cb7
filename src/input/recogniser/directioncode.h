#pragma once

#include "input/recogniser/symbols.h"

/// The simplest recogniser there is, kept as a baseline and for the Lab: it is too loose for play.
///
/// Each leg of a stroke becomes one of eight directions, 1 to the right and on clockwise, and the
/// code is compared with those of the symbols by edit distance.
struct DirectionCode
{
    std::vector<Vec2> points; ///< Those kept: each more than 30 pixels from the last.
    std::string code;
    Symbol symbol = Symbol::None; ///< None below a similarity of 0.4.
    float similarity = 0;

    static DirectionCode of(std::span<const Vec2> stroke);
    static float similarityOf(std::string_view a, std::string_view b);
};
