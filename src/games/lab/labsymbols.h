#pragma once

#include "career/progress.h"
#include "input/recogniser/directioncode.h"

#include <QVariantList>
#include <QtQml/qqmlregistration.h>

/// Reads one stroke both ways, and keeps the symbols that the player teaches.
class LabSymbols : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("LabGame has the symbols")
    /// The points that the direction code keeps.
    Q_PROPERTY(QVariantList thinned READ thinned NOTIFY readChanged FINAL)
    Q_PROPERTY(QString code READ code NOTIFY readChanged FINAL)
    Q_PROPERTY(QString codeLabel READ codeLabel NOTIFY readChanged FINAL)
    Q_PROPERTY(qreal similarity READ similarity NOTIFY readChanged FINAL)
    /// The matcher's best three, each with a "label" and a "distance". A label is a built-in
    /// symbol's name, or the number of a taught one.
    Q_PROPERTY(QVariantList ranking READ ranking NOTIFY readChanged FINAL)
    Q_PROPERTY(bool teachable READ teachable NOTIFY readChanged FINAL)
    /// The labels of the taught symbols.
    Q_PROPERTY(QStringList taught READ taught NOTIFY readChanged FINAL)

public:
    static constexpr int MostTaught = 8;

    LabSymbols(Progress *progress, QObject *parent);

    QVariantList thinned() const;
    QString code() const { return QString::fromStdString(m_code.code); }
    QString codeLabel() const { return SymbolNames[int(m_code.symbol)]; }
    qreal similarity() const { return m_code.similarity; }
    QVariantList ranking() const;
    bool teachable() const;
    QStringList taught() const;

    Q_INVOKABLE void read(const QVariantList &trail);
    /// Learns the stroke last read, under the lowest number that is free.
    Q_INVOKABLE void teach();
    Q_INVOKABLE void forget(const QString &label);
    /// A taught symbol's points, within a square from -1 to 1.
    Q_INVOKABLE QVariantList outline(const QString &label) const;

signals:
    void readChanged();

private:
    using Strokes = std::map<QString, std::vector<Vec2>>;
    static constexpr QLatin1String Section{"symbols"};

    Strokes saved() const;

    Progress *m_progress;
    std::vector<Vec2> m_stroke;
    DirectionCode m_code;
};
