#include "input/symbolset.h"

SymbolSet::SymbolSet(QString builtInPicture, QObject *parent)
    : QObject(parent)
    , m_builtInPicture(std::move(builtInPicture))
{
    setAlphabet(Alphabet::builtIn());
}

void SymbolSet::setAlphabet(Alphabet alphabet)
{
    m_alphabet = std::move(alphabet);
    m_pictures.clear();
    for (int i = 0; i < std::ssize(SymbolNames); ++i)
        m_pictures << (m_alphabet.examples(Symbol(i)).empty()
                           ? m_builtInPicture.arg(i)
                           : pictureOf(m_alphabet.outline(Symbol(i))));
    emit changed();
}

QString SymbolSet::pictureOf(const Path &outline)
{
    // A long figure gets a finer line, or its loops would close up.
    const float width = std::clamp(100 / lengthOf(outline), 9.0F, 15.0F);
    QStringList numbers;
    for (const Vec2 point : outline) {
        for (const float coordinate : {point.x, point.y})
            numbers << QString::number(50 + 38 * coordinate, 'f', 1);
    }
    return QString("stroke/%1/%2").arg(std::lround(width)).arg(numbers.join(','));
}

QPointF SymbolSet::along(int symbol, qreal share) const
{
    if (symbol <= 0 || symbol >= std::ssize(SymbolNames))
        return {};
    const Path outline = m_alphabet.outline(Symbol(symbol));
    const float legs = float(qBound(0.0, share, 0.9999)) * float(outline.size() - 1);
    const auto leg = std::size_t(legs);
    return lerp(outline[leg], outline[leg + 1], legs - float(leg)).to<QPointF>();
}
