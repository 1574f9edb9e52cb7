#pragma once

#include "app/arcade.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>

/// The whole program in a real window, played through real touch and key events. Controls are
/// found as a screen reader finds them, by accessible name. While one exists, any QML warning
/// fails the test.
class TestApp
{
public:
    /// With no `savePath`, it saves to a folder of its own.
    explicit TestApp(const Options &options = {}, QSize size = {360, 640},
                     const QString &savePath = {});
    /// Opens a game with seed 1.
    explicit TestApp(const char *game, QSize size = {360, 640}, const QString &savePath = {});

    QQuickWindow *window() const { return m_window; }
    Round *round() const;
    Sound *sound() const { return m_arcade.findChild<Sound *>(); }
    Settings *settings() const { return m_arcade.findChild<Settings *>(); }
    Platform *platform() const { return m_arcade.findChild<Platform *>(); }
    const QStringList &soundsPlayed() const { return m_sounds; }

    template <typename Model>
    Model *game() const
    {
        return qobject_cast<Model *>(round()->game());
    }

    /// Every item that is visible and enabled.
    QList<QQuickItem *> liveItems() const;
    static QString accessibleName(QQuickItem *item);

    /// By accessible name or object name; null if there is none.
    QQuickItem *find(const QString &name) const;
    static QPoint centreOf(const QQuickItem *item);

    /// Waits for the control, and for long enough that this is no double tap. False if it never
    /// appears.
    [[nodiscard]] bool tap(const QString &name);
    void tap(QPoint position);
    void stroke(const QList<QPoint> &points, int finger = 0);

    void press(int finger, QPoint position);
    void move(int finger, QPoint position);
    void release(int finger);
    void cancelTouches();
    void key(Qt::Key key);

    /// As a platform would send it, with a time stamp of the test's choice.
    bool sendKey(QEvent::Type type, int key, quint64 stamp, bool repeat = false,
                 quint32 scanCode = 0);

    /// Has the bot play, in no time, until the score reaches `points`.
    void scoreByBot(int points) const;

    void resize(QSize size);
    /// Gives the focus to another window.
    void blur();
    void focus();

private:
    void sendTouch(int finger, QEventPoint::State state);

    QTemporaryDir m_ownFolder;
    Arcade m_arcade;
    QQuickWindow *m_window;
    QWindow m_otherWindow;
    QMap<int, QPoint> m_fingers;
    QStringList m_sounds;
};
