#pragma once

#include <QColor>
#include <QObject>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

struct CatalogueEntry;
class Profile;
class Suspensions;

/// A catalogue entry, and how the player stands in that game.
class GameInfo : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use Arcade.games")
    Q_PROPERTY(QString gameId READ gameId CONSTANT FINAL)
    Q_PROPERTY(QColor accent READ accent CONSTANT FINAL)
    Q_PROPERTY(QColor backdrop READ backdrop CONSTANT FINAL)
    /// The QML file whose root is the game's GameView.
    Q_PROPERTY(QUrl view READ view CONSTANT FINAL)
    Q_PROPERTY(QString name READ name NOTIFY changed FINAL)
    Q_PROPERTY(QString tagline READ tagline NOTIFY changed FINAL)
    /// The best score in any mode.
    Q_PROPERTY(int best READ best NOTIFY changed FINAL)
    /// A round is waiting to be continued.
    Q_PROPERTY(bool suspended READ suspended NOTIFY suspendedChanged FINAL)

public:
    GameInfo(const CatalogueEntry &entry, const Suspensions *suspensions, const Profile *profile,
             QObject *parent);

    const CatalogueEntry &entry() const { return m_entry; }
    QString gameId() const;
    QColor accent() const;
    QColor backdrop() const;
    QUrl view() const;
    QString name() const;
    QString tagline() const;
    int best() const;
    bool suspended() const;

signals:
    void changed();
    void suspendedChanged();

private:
    const CatalogueEntry &m_entry;
    const Suspensions *m_suspensions;
    const Profile *m_profile;
};
