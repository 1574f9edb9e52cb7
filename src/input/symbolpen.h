#pragma once

#include "input/symbolset.h"

#include <QHash>
#include <QObject>
#include <QPointF>
#include <QPointer>
#include <QVariantList>
#include <QtQml/qqmlregistration.h>

/// Follows fingers as they draw, each on its own, and reads their strokes as symbols.
/// Its properties are those of the stroke that changed last.
class SymbolPen : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    /// Points. A long stroke is thinned, so that there are never more than 512.
    Q_PROPERTY(QVariantList trail READ trail NOTIFY changed FINAL)
    /// What the stroke would be read as if it ended now.
    Q_PROPERTY(Symbol symbol READ symbol NOTIFY changed FINAL)
    Q_PROPERTY(qreal confidence READ confidence NOTIFY changed FINAL)
    /// The bit `1 << Symbol` for each symbol that would be of use now. It only settles a near miss:
    /// a clear stroke of another symbol is still read as what it is.
    Q_PROPERTY(int expected MEMBER m_expected NOTIFY expectedChanged FINAL)
    /// Null for the built-in symbols.
    Q_PROPERTY(SymbolSet *symbols READ symbols WRITE setSymbols NOTIFY symbolsChanged FINAL)

public:
    /// ::Symbol, for QML.
    enum Symbol { None, HLine, VLine, V, Caret, Z, C, Circle };
    Q_ENUM(Symbol)

    using QObject::QObject;

    QVariantList trail() const { return toList(m_last); }
    Symbol symbol() const { return Symbol(m_reading.symbol); }
    qreal confidence() const { return m_reading.confidence; }
    SymbolSet *symbols() const { return m_symbols; }
    void setSymbols(SymbolSet *symbols);

    Q_INVOKABLE void begin(int finger, QPointF position);
    Q_INVOKABLE void move(int finger, QPointF position);
    Q_INVOKABLE void end(int finger);
    /// Drops every stroke under way, unread.
    Q_INVOKABLE void cancel();

    static QVariantList toList(std::span<const Vec2> points);
    static Path toPath(const QVariantList &points);

signals:
    void changed();
    void expectedChanged();
    void symbolsChanged();
    void moved(int finger);
    void finished(int finger, SymbolPen::Symbol symbol);

private:
    struct Stroke
    {
        std::vector<Vec2> points;
        float leastStep = 1.5F;
    };

    void read(const Stroke &stroke);

    QHash<int, Stroke> m_strokes;
    std::vector<Vec2> m_last;
    Reading m_reading;
    int m_expected = 0;
    QPointer<SymbolSet> m_symbols;
};
