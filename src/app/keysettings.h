#pragma once

#include "input/inputwatch.h"
#include "input/keymap.h"
#include "services/settings.h"

/// The keys that the player has chosen for the game's actions. Actions are values of
/// Controls.Button.
class KeySettings : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// For each action, the name of its key; empty if another action has taken that key.
    Q_PROPERTY(QStringList labels READ labels NOTIFY changed FINAL)

public:
    KeySettings(Settings *settings, QObject *parent)
        : QObject(parent)
        , m_settings(settings)
    { }
    static KeySettings *create(QQmlEngine *engine, QJSEngine *)
    {
        return serviceOf<KeySettings>(engine);
    }

    void listenTo(const InputWatch *watch);

    QStringList labels() const;
    keymap::Choices choices() const;

    /// Gives an action the key last pressed. Refuses one that the menus need.
    Q_INVOKABLE bool assignLastKey(int action);
    Q_INVOKABLE void reset();

signals:
    void changed();

private:
    Settings *m_settings;
    std::optional<ChosenKey> m_lastKey;
    std::optional<Action> m_lastAction; ///< That the last key stood for.
};
