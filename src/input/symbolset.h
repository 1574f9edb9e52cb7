#pragma once

#include "input/recogniser/alphabet.h"

#include <QObject>
#include <QPointF>
#include <QStringList>
#include <QtQml/qqmlregistration.h>

/// An Alphabet for QML: what a SymbolPen reads, and how each symbol looks.
class SymbolSet : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whoever keeps the taught figures has the set")
    /// By SymbolPen.Symbol. That of a taught figure is "stroke/WIDTH/X,Y,X,Y...", in a square of
    /// 100.
    Q_PROPERTY(QStringList pictures READ pictures NOTIFY changed FINAL)

public:
    /// The picture of a built-in symbol is `builtInPicture` with its number for "%1".
    explicit SymbolSet(QString builtInPicture, QObject *parent = nullptr);

    const Alphabet &alphabet() const { return m_alphabet; }
    void setAlphabet(Alphabet alphabet);

    QStringList pictures() const { return m_pictures; }
    /// For an outline within a square from -1 to 1.
    static QString pictureOf(const Path &outline);

    /// The point `share` of the way along a symbol, within a square from -1 to 1.
    Q_INVOKABLE QPointF along(int symbol, qreal share) const;

signals:
    void changed();

private:
    QString m_builtInPicture;
    Alphabet m_alphabet;
    QStringList m_pictures;
};
