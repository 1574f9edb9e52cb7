#pragma once

#include "input/recogniser/line.h"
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

    /// Labelled by SymbolNames. It leaves out straight figures.
    const Matcher &matcher() const { return m_matcher; }

    /// As readSymbol(). `expected` has the bit `1 << Symbol` for each symbol that would be of use,
    /// and only settles a near miss.
    Reading read(std::span<const Vec2> points, unsigned expected = 0) const;

private:
    /// By Symbol: how far a stroke is from each, where 1 is the furthest that is read unaided.
    using Misfits = std::array<float, SymbolNames.size()>;

    Misfits misfitsOf(std::span<const Vec2> points) const;
    Reading readDoubtful(std::span<const Vec2> points, unsigned expected) const;
    static Reading settle(const Misfits &misfits, unsigned expected);

    Figures m_taught;
    /// A line has no shape for the matcher to hold on to, only wobble, so it is known by its slope.
    std::vector<std::pair<Symbol, Line>> m_lines;
    Matcher m_matcher;
    Matcher m_doubtful;
};
