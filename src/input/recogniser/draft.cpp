#include "input/recogniser/draft.h"

Draft::Draft(Alphabet alphabet, Symbol symbol)
    : m_alphabet(std::move(alphabet))
    , m_symbol(symbol)
{ }

Draft::Verdict Draft::add(std::span<const Vec2> stroke)
{
    m_rival = Symbol::None;
    if (lengthOf(stroke) < 30)
        return Verdict::Tap;
    const Symbol read = m_alphabet.read(stroke, 1U << int(m_symbol)).symbol;
    if (read != Symbol::None && read != m_symbol) {
        m_rival = read;
        return Verdict::TooAlike;
    }
    if (read != m_symbol && !m_examples.empty())
        return Verdict::Odd;
    if (std::ssize(m_examples) == MostExamples)
        return Verdict::Recognised;
    m_examples.push_back(fitted(resampled(stroke, 48)));
    m_alphabet = m_alphabet.with(m_symbol, m_examples);
    return Verdict::Learnt;
}
