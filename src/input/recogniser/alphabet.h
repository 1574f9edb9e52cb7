#pragma once

#include "input/recogniser/symbols.h"

/// The seven symbols, any of which a taught figure may replace.
class Alphabet
{
public:
    /// Strokes of one figure. With none, a symbol is the built-in one.
    using Examples = std::vector<Path>;
    using Figures = std::array<Examples, SymbolNames.size()>;

    /// By Symbol. Examples that do not move are left out.
    explicit Alphabet(Figures taught = {});

    static const Alphabet &builtIn();
    Alphabet with(Symbol symbol, Examples examples) const;

    const Examples &examples(Symbol symbol) const { return m_taught[int(symbol)]; }
    /// As it is shown, within a square from -1 to 1.
    Path outline(Symbol symbol) const;

    /// As readSymbol(). `expected` has the bit `1 << Symbol` for each symbol that would be of use,
    /// and only settles a near miss.
    Reading read(std::span<const Vec2> points, unsigned expected = 0) const;

private:
    Figures m_taught;
    Matcher m_matcher;
};
