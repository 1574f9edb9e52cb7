#include "input/recogniser/draft.h"

#include <utility>

namespace {

constexpr Vec2 HandSize{100, 100};
constexpr float ShortestExample = 30; ///< In pixels.
constexpr float LongestFigure = 16;   ///< Within a square from -1 to 1, where a star is 10 long.
constexpr float MostSlantDegrees = 12;

/// An outline as hands vary it.
std::array<Path, 5> variantsOf(const Path &outline)
{
    const Path path = posed(outline, HandSize);
    return {path, posed(path, {1, 1}, -12), posed(path, {1, 1}, 12), posed(path, {1, 0.75F}),
            posed(path, {0.75F, 1})};
}

/// Whether the player may have aimed at something else: it is a line that is neither level, upright
/// nor diagonal, or it only just misses being a built-in symbol.
bool isBorderline(const Path &stroke)
{
    if (const Line line = Line::of(stroke); line.isStraight())
        return std::abs(std::remainder(line.slope, 45.0F)) > MostSlantDegrees;
    return readSymbol(stroke).symbol != Alphabet::builtIn().read(stroke, ~0U).symbol;
}

} // namespace

Symbol rivalOf(const Alphabet &alphabet, Symbol symbol, const Alphabet::Examples &examples)
{
    const Alphabet changed = alphabet.with(symbol, examples);
    const auto isOther = [&](Symbol read) { return read != symbol && read != Symbol::None; };
    const std::array own = variantsOf(changed.outline(symbol));
    if (const Symbol read = alphabet.read(own.front()).symbol; isOther(read))
        return read;
    for (const Path &stroke : own) {
        if (const Symbol read = changed.read(stroke).symbol; isOther(read))
            return read;
    }
    for (int i = 1; i < std::ssize(SymbolNames); ++i) {
        const auto other = Symbol(i);
        for (const Path &stroke : variantsOf(alphabet.outline(other))) {
            if (other != symbol && alphabet.read(stroke).symbol == other
                && changed.read(stroke).symbol != other)
                return other;
        }
    }
    return Symbol::None;
}

Draft::Draft(Alphabet alphabet, Symbol symbol)
    : m_before(alphabet)
    , m_alphabet(std::move(alphabet))
    , m_symbol(symbol)
{ }

Draft::Verdict Draft::add(std::span<const Vec2> stroke)
{
    m_rival = Symbol::None;
    const Path example = fitted(unhookedFigure(stroke));
    if (example.empty() || lengthOf(resampled(stroke, 16)) < ShortestExample)
        return Verdict::Tap;
    const Path doubted = std::exchange(m_doubted, {});
    const bool agrees =
        m_examples.empty() || m_alphabet.read(stroke, 1U << int(m_symbol)).symbol == m_symbol;
    if (agrees && std::ssize(m_examples) == MostExamples)
        return Verdict::Recognised;
    if (lengthOf(example) > LongestFigure)
        return Verdict::Tangled;
    m_rival = rivalOf(m_before, m_symbol, {example});
    if (m_rival != Symbol::None)
        return Verdict::TooAlike;

    const bool insists =
        !doubted.empty() && m_before.with(m_symbol, {doubted}).read(stroke).symbol == m_symbol;
    if (!agrees && insists && m_examples.size() == 1) {
        m_examples.clear();
    } else if (!agrees || (!insists && isBorderline(posed(example, HandSize)))) {
        m_doubted = example;
        return agrees ? Verdict::Unclear : Verdict::Odd;
    }
    m_examples.push_back(example);
    m_alphabet = m_before.with(m_symbol, m_examples);
    return Verdict::Learnt;
}
