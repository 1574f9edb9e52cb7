#include "app/keysettings.h"

#include <QKeySequence>

namespace {

/// As they are saved, in the order of Action.
constexpr std::array ActionNames{"up", "right", "down", "left", "primary", "secondary"};
constexpr std::array UsualKeys{Qt::Key_W, Qt::Key_D,     Qt::Key_S,
                               Qt::Key_A, Qt::Key_Space, Qt::Key_Shift};
static_assert(ActionNames.size() == ActionCount && UsualKeys.size() == ActionCount);
constexpr std::array ReservedKeys{Qt::Key_Up,     Qt::Key_Right,   Qt::Key_Down,   Qt::Key_Left,
                                  Qt::Key_Return, Qt::Key_Enter,   Qt::Key_Escape, Qt::Key_Back,
                                  Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_F11,    Qt::Key_unknown};

QString labelOf(int key)
{
    return key == Qt::Key_Space ? KeySettings::tr("Space") : QKeySequence(key).toString();
}

} // namespace

void KeySettings::listenTo(const InputWatch *watch)
{
    connect(watch, &InputWatch::keyChanged, this, [this](const QKeyEvent *event) {
        m_lastKey.reset();
        if (std::ranges::count(ReservedKeys, event->key()) == 0 && !keymap::isPause(*event))
            m_lastKey = {qint64(keymap::identityOf(*event)), labelOf(event->key())};
        m_lastAction = keymap::actionOf(*event, choices());
    });
}

QStringList KeySettings::labels() const
{
    QStringList labels;
    for (int action = 0; action < ActionCount; ++action) {
        const auto chosen = m_settings->keys().find(ActionNames[action]);
        labels.append(chosen == m_settings->keys().end() ? labelOf(UsualKeys[action])
                                                         : chosen->second.label);
    }
    return labels;
}

keymap::Choices KeySettings::choices() const
{
    keymap::Choices choices;
    for (int action = 0; action < ActionCount; ++action) {
        if (const auto chosen = m_settings->keys().find(ActionNames[action]);
            chosen != m_settings->keys().end())
            choices[action] = quint64(chosen->second.identity);
    }
    return choices;
}

bool KeySettings::assignLastKey(int action)
{
    if (!m_lastKey)
        return false;
    std::map<QString, ChosenKey> keys = m_settings->keys();
    if (m_lastAction)
        keys[ActionNames[int(*m_lastAction)]] = {};
    keys[ActionNames.at(action)] = *m_lastKey;
    m_settings->setKeys(keys);
    emit changed();
    return true;
}

void KeySettings::reset()
{
    m_settings->setKeys({});
    emit changed();
}
