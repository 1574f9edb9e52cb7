#pragma once

#include "input/recogniser/matcher.h"
#include "input/recogniser/path.h"

#include <cstdint>

/// Saved rounds hold these numbers.
enum class Symbol : std::uint8_t { None, HLine, VLine, V, Caret, Z, C, Circle };

/// In the order of Symbol.
inline constexpr std::array SymbolNames{"none", "hline", "vline", "v", "caret", "z", "c", "circle"};

struct Reading
{
    Symbol symbol = Symbol::None;
    float confidence = 0; ///< From 0 to 1; 0 for None.
};

/// The built-in symbol that a stroke is, drawn from either end. Points are in device-independent
/// pixels.
Reading readSymbol(std::span<const Vec2> points);

/// One way to draw a built-in symbol or, for None, a figure to refuse.
struct Pattern
{
    Symbol symbol;
    Path path;
    float tiltDegrees; ///< It is also learnt tilted so far, either way.
};
std::vector<Pattern> builtInPatterns();
/// Other figures, such as a tick, that pass for a symbol when it is expected.
std::vector<Pattern> doubtfulPatterns();

/// The built-in symbols as templates, labelled by SymbolNames. Figures to refuse are labelled
/// "none".
const Matcher &builtInMatcher();

/// A symbol as it is taught, within a square from -1 to 1.
std::vector<Vec2> outlineOf(Symbol symbol);
