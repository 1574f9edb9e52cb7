#pragma once

#include "core/random.h"
#include "render/crowdsource.h"

#include <QColor>
#include <QVariantList>

#include <optional>

/// Tapered brush strokes, for a Crowd with the sheet :/art/shell/sprites.svg. Units are pixels.
class Ink : public CrowdSource
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(qreal width MEMBER m_width NOTIFY widthChanged FINAL)
    /// A finished stroke is still fading, so age() should be called every frame.
    Q_PROPERTY(bool drying READ drying NOTIFY dryingChanged FINAL)

public:
    explicit Ink(QObject *parent = nullptr);

    bool drying() const;

    /// Sets the stroke that a finger is drawing.
    Q_INVOKABLE void trace(int finger, const QVariantList &points, QColor color);
    /// It flares and fades or, if it `fizzles`, crumbles.
    Q_INVOKABLE void finish(int finger, bool fizzles);
    /// A thin, jagged stroke that fades at once.
    Q_INVOKABLE void zap(QPointF from, QPointF to, QColor color);
    Q_INVOKABLE void age(qreal seconds);
    Q_INVOKABLE void clear();

signals:
    void widthChanged();
    void dryingChanged();

private:
    struct Stroke
    {
        std::optional<int> finger; ///< Until it is finished.
        std::vector<Vec2> points;
        Tint tint;
        bool fizzles = false;
        float faded = 0;
        float weight = 1;
    };

    void drawStroke(Batch &batch, const Stroke &stroke) const;

    std::vector<Stroke> m_strokes;
    qreal m_width = 12;
    Random m_random;
};
