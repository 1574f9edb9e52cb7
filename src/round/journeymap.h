#pragma once

#include "round/modemenu.h"

/// A game's journey and the player's way through it, for the shell. Its text is translated.
class JourneyMap : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Round has the map")
    /// Each {name, art, open, stars, stages}, and each stage {number, world, name, idea, art, open,
    /// stars}.
    Q_PROPERTY(QVariantList worlds READ worlds NOTIFY changed FINAL)
    Q_PROPERTY(int stars READ stars NOTIFY changed FINAL)
    Q_PROPERTY(int mostStars READ mostStars CONSTANT FINAL)
    /// The first stage that is not cleared.
    Q_PROPERTY(int next READ next NOTIFY changed FINAL)
    Q_PROPERTY(QString ending READ ending NOTIFY changed FINAL)
    /// The stage that is picked, and its world, from 1. Both are 0 outside the journey's mode.
    Q_PROPERTY(int stage READ stage NOTIFY changed FINAL)
    Q_PROPERTY(int world READ world NOTIFY changed FINAL)
    Q_PROPERTY(QString stageName READ stageName NOTIFY changed FINAL)
    Q_PROPERTY(int stageStars READ stageStars NOTIFY changed FINAL)
    /// Pictures that tell what follows its win; for most stages, none.
    Q_PROPERTY(QStringList tale READ tale NOTIFY changed FINAL)
    /// What each of its three stars asks for.
    Q_PROPERTY(QStringList tasks READ tasks NOTIFY changed FINAL)
    /// Which of them any round has met, in the form of marks().
    Q_PROPERTY(QVariantList owned READ owned NOTIFY changed FINAL)

public:
    JourneyMap(const Game *game, const ModeMenu *menu, QObject *parent = nullptr);

    QVariantList worlds() const;
    int stars() const;
    int mostStars() const { return Stage::MostStars * int(m_game->journey().stages.size()); }
    int next() const { return m_game->progress()->cleared() + 1; }
    QString ending() const { return Journey::translate(m_game->journey().ending); }
    int stage() const { return m_menu->stage() ? m_menu->stage()->number : 0; }
    int world() const { return m_menu->stage() ? m_menu->stage()->world : 0; }
    QString stageName() const;
    int stageStars() const { return stage() > 0 ? m_game->progress()->stars(stage()) : 0; }
    QStringList tale() const { return stage() > 0 ? m_menu->stage()->tale : QStringList(); }
    QStringList tasks() const;
    QVariantList owned() const;

    /// How the round has done at each task, as {met, figure}. A miss has a figure.
    Q_INVOKABLE QVariantList marks() const;
    /// How a round in play stands at the second or third task, as {name, figure, holds, lost}.
    Q_INVOKABLE QVariantMap standing(int task) const;
    /// The stage after the one that is picked, as in `worlds`; empty after the last.
    Q_INVOKABLE QVariantMap following() const;

signals:
    void changed();

private:
    QVariantMap describe(const Stage &stage) const;

    const Game *m_game;
    const ModeMenu *m_menu;
};
