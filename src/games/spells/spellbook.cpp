#include "games/spells/spellbook.h"

#include "input/symbolpen.h"

static_assert(int(Spellbook::Odd) == int(Draft::Verdict::Odd));

namespace {

/// Each has a section of its own, so that saving one never rewrites another that is damaged.
struct SavedFigure
{
    bool taught = false; ///< Tells a figure whose examples are all damaged from none.
    Alphabet::Examples examples;

    static QString sectionOf(int symbol) { return QString("spell-") + SymbolNames[symbol]; }

    void fields(this auto &self, auto field)
    {
        field("taught", self.taught);
        field("examples", self.examples);
    }
};

} // namespace

Spellbook::Spellbook(Progress *progress, QObject *parent)
    : QObject(parent)
    , m_progress(progress)
{
    connect(progress, &Progress::changed, this, &Spellbook::load);
    load();
}

int Spellbook::taught() const
{
    int mask = 0;
    for (int symbol = 1; symbol < std::ssize(m_saved); ++symbol)
        mask |= int(!m_saved[symbol].empty()) << symbol;
    return mask;
}

QStringList Spellbook::examples() const
{
    QStringList pictures;
    for (const Path &example : m_draft.examples())
        pictures << SymbolSet::pictureOf(example);
    return pictures;
}

void Spellbook::teach(int symbol)
{
    if (symbol < 0 || symbol >= std::ssize(SymbolNames))
        return;
    m_draft = {m_symbols.alphabet(), Symbol(symbol)};
    showDraft(Symbol::None);
}

Spellbook::Verdict Spellbook::add(const QVariantList &trail)
{
    if (m_draft.symbol() == Symbol::None)
        return Tap;
    const auto verdict = Verdict(m_draft.add(SymbolPen::toPath(trail)));
    showDraft(m_draft.rival());
    return verdict;
}

void Spellbook::keep()
{
    if (!m_draft.examples().empty())
        save(m_draft.examples());
}

bool Spellbook::restore()
{
    if (m_draft.symbol() == Symbol::None)
        return false;
    if (const Symbol rival = rivalOf(m_symbols.alphabet(), m_draft.symbol(), {});
        rival != Symbol::None) {
        showDraft(rival);
        return false;
    }
    save({});
    return true;
}

void Spellbook::load()
{
    Alphabet::Figures saved;
    int damaged = 0;
    for (int symbol = 1; symbol < std::ssize(saved); ++symbol) {
        const auto figure = m_progress->section<SavedFigure>(SavedFigure::sectionOf(symbol));
        for (const Path &example : figure.examples) {
            if (std::ssize(saved[symbol]) < Draft::MostExamples && StrokeShape::of(example))
                saved[symbol].push_back(example);
        }
        damaged |= int(figure.taught && saved[symbol].empty()) << symbol;
    }
    if (saved == m_saved && damaged == m_damaged)
        return;
    m_saved = saved;
    m_damaged = damaged;
    m_symbols.setAlphabet(Alphabet(std::move(saved)));
    emit keptChanged();
}

void Spellbook::save(const Alphabet::Examples &examples)
{
    m_progress->editSection<SavedFigure>(
        SavedFigure::sectionOf(teaching()),
        [examples](SavedFigure &figure) { figure = {!examples.empty(), examples}; });
    teach(0);
}

void Spellbook::showDraft(Symbol rival)
{
    m_rival = rival;
    m_preview.setAlphabet(m_draft.alphabet());
    emit draftChanged();
}
