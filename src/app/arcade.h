#pragma once

#include "app/gameinfo.h"
#include "app/keysettings.h"
#include "app/languages.h"
#include "app/options.h"
#include "round/round.h"
#include "services/notices.h"
#include "services/platform.h"
#include "services/sound.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

/// The running program: it owns the services and the QML engine, and opens games.
class Arcade : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// A GameInfo for each.
    Q_PROPERTY(QVariantList games READ games CONSTANT FINAL)
    /// The game that the command line asked for, or null.
    Q_PROPERTY(GameInfo *firstGame READ firstGame CONSTANT FINAL)
    /// The first frame is up, so work that was put off for it can begin.
    Q_PROPERTY(bool drawn READ drawn NOTIFY drawnChanged FINAL)

public:
    Arcade(Options options, const QString &savePath);
    static Arcade *create(QQmlEngine *engine, QJSEngine *);

    /// Loads the shell, in a window of its own choice of size unless one is given. Null if that
    /// fails.
    QQuickWindow *show(QSize size = {});

    QVariantList games() const { return m_games; }
    GameInfo *firstGame() const { return m_firstGame; }
    bool drawn() const { return m_drawn; }

    /// The round lives as long as `owner`.
    Q_INVOKABLE Round *openRound(GameInfo *game, QObject *owner);

signals:
    void languageChanged();
    void drawnChanged();

protected:
    bool eventFilter(QObject *window, QEvent *event) override;

private:
    InputWatch *inputWatch();
    void applyLanguage();

    Options m_options;
    SaveFolder m_folder;
    Notices m_notices{&m_folder, this};
    Profile m_profile{&m_folder, this};
    Suspensions m_suspensions{&m_folder, this};
    Settings m_settings{&m_profile, this};
    Sound m_sound{&m_settings, this};
    Platform m_platform{&m_settings, this};
    KeySettings m_keys{&m_settings, this};
    Languages m_languages;
    QVariantList m_games;
    GameInfo *m_firstGame = nullptr;
    bool m_drawn = false;
    QQmlApplicationEngine m_engine{this}; // Last, so that QML goes before what it uses.
};
