#pragma once

#include "input/recogniser/alphabet.h"

/// The symbol that would be mixed up with `symbol` if that had these examples, or None.
Symbol rivalOf(const Alphabet &alphabet, Symbol symbol, const Alphabet::Examples &examples);

/// A figure that is being taught in place of a symbol. It takes only examples that will serve.
class Draft
{
public:
    static constexpr int MostExamples = 3;

    enum class Verdict {
        Learnt,     ///< It is now an example.
        Recognised, ///< It agrees with the examples, of which there are enough.
        Tap,
        Tangled,  ///< Too long to draw again, or to show on a ghost.
        TooAlike, ///< To rival().
        Unclear,  ///< A borderline example. Drawn so again, it is learnt.
        Odd,      ///< It disagrees with the examples. Drawn so again, it replaces a single one.
    };

    Draft(Alphabet alphabet, Symbol symbol);

    Verdict add(std::span<const Vec2> stroke);
    Symbol symbol() const { return m_symbol; }
    Symbol rival() const { return m_rival; }
    const Alphabet::Examples &examples() const { return m_examples; }
    /// With the figure, once it has an example.
    const Alphabet &alphabet() const { return m_alphabet; }

private:
    Alphabet m_before;
    Alphabet m_alphabet;
    Symbol m_symbol;
    Symbol m_rival = Symbol::None;
    Alphabet::Examples m_examples;
    Path m_doubted; ///< The last stroke, if it was unclear or odd.
};
