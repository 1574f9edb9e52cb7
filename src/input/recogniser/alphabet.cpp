#include "input/recogniser/alphabet.h"

Alphabet::Alphabet(Figures taught)
    : m_taught(std::move(taught))
{
    for (std::size_t i = 0; i < m_taught.size(); ++i)
        std::erase_if(m_taught[i], [&](const Path &example) {
            return !m_matcher.learn(SymbolNames[i], example, Matcher::Order::Any);
        });
}

const Alphabet &Alphabet::builtIn()
{
    static const Alphabet alphabet;
    return alphabet;
}

Alphabet Alphabet::with(Symbol symbol, Examples examples) const
{
    Figures taught = m_taught;
    taught[int(symbol)] = std::move(examples);
    return Alphabet(std::move(taught));
}

Path Alphabet::outline(Symbol symbol) const
{
    return examples(symbol).empty() ? outlineOf(symbol) : fitted(examples(symbol).front());
}

Reading Alphabet::read(std::span<const Vec2> points, unsigned expected) const
{
    if (const Reading reading = readSymbol(points);
        reading.symbol != Symbol::None && examples(reading.symbol).empty())
        return reading;
    const auto match = m_matcher.nearest(points);
    if (!match)
        return {};
    const auto symbol = std::ranges::find(SymbolNames, match->label) - SymbolNames.begin();
    return match->distance < (expected >> symbol & 1 ? 0.09F : 0.045F)
        ? Reading{Symbol(symbol), 0.5F}
        : Reading();
}
