#pragma once

#include "career/progress.h"
#include "input/recogniser/draft.h"
#include "input/symbolset.h"

/// The player's own symbols: teaches them one at a time, and keeps them in the profile.
/// Symbols are values of SymbolPen.Symbol.
class Spellbook : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("SpellsGame has the spellbook")
    Q_PROPERTY(SymbolSet *symbols READ symbols CONSTANT FINAL)
    /// The bit `1 << symbol` for each symbol that has a taught figure.
    Q_PROPERTY(int taught READ taught NOTIFY keptChanged FINAL)
    /// Likewise, for each whose saved figure cannot be read, so that the built-in one stands in.
    Q_PROPERTY(int damaged READ damaged NOTIFY keptChanged FINAL)
    /// The symbol that is being taught, or None.
    Q_PROPERTY(int teaching READ teaching NOTIFY draftChanged FINAL)
    /// The symbols as they would be after keep().
    Q_PROPERTY(SymbolSet *preview READ preview CONSTANT FINAL)
    /// A picture of each example so far.
    Q_PROPERTY(QStringList examples READ examples NOTIFY draftChanged FINAL)
    /// The symbol that the last stroke, or the original, was too like.
    Q_PROPERTY(int rival READ rival NOTIFY draftChanged FINAL)

public:
    /// Draft::Verdict, for QML.
    enum Verdict { Learnt, Recognised, Tap, Tangled, TooAlike, Unclear, Odd };
    Q_ENUM(Verdict)

    Spellbook(Progress *progress, QObject *parent);

    SymbolSet *symbols() { return &m_symbols; }
    int taught() const;
    int damaged() const { return m_damaged; }
    int teaching() const { return int(m_draft.symbol()); }
    SymbolSet *preview() { return &m_preview; }
    QStringList examples() const;
    int rival() const { return int(m_rival); }

    /// Starts afresh on a symbol or, with None, stops. What was not kept is dropped.
    Q_INVOKABLE void teach(int symbol);
    Q_INVOKABLE Spellbook::Verdict add(const QVariantList &trail);
    /// Saves the examples, and stops teaching.
    Q_INVOKABLE void keep();
    /// Goes back to the built-in symbol and stops teaching, unless a `rival` is too like it.
    Q_INVOKABLE bool restore();

signals:
    void keptChanged();
    void draftChanged();

private:
    void load();
    void save(const Alphabet::Examples &examples);
    void showDraft(Symbol rival);

    Progress *m_progress;
    Alphabet::Figures m_saved;
    int m_damaged = 0;
    SymbolSet m_symbols{"spells/symbol-%1", this};
    SymbolSet m_preview{"spells/symbol-%1", this};
    Draft m_draft{Alphabet::builtIn(), Symbol::None};
    Symbol m_rival = Symbol::None;
};
