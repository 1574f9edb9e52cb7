#include "input/keymap.h"

#include <QKeyEvent>

#include <array>

namespace {

// The keys at the places of W, D, S and A on a US keyboard, in the order of Action.
#if defined(Q_OS_MACOS)
constexpr std::array<quint32, 4> Places{0x0D, 0x02, 0x01, 0x00};
#elif defined(Q_OS_WIN) || defined(Q_OS_ANDROID)
constexpr std::array<quint32, 4> Places{17, 32, 31, 30};
#else
constexpr std::array<quint32, 4> Places{25, 40, 39, 38};
#endif
constexpr std::array<int, 4> Letters{Qt::Key_W, Qt::Key_D, Qt::Key_S, Qt::Key_A};
constexpr std::array<int, 4> Arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};

/// Nothing for a key without a place, such as one from an on-screen keyboard.
std::optional<quint32> placeOf(const QKeyEvent &event)
{
#ifdef Q_OS_MACOS
    if (event.nativeVirtualKey() != 0 || event.nativeModifiers() != 0)
        return event.nativeVirtualKey();
#else
    if (event.nativeScanCode() != 0)
        return event.nativeScanCode();
#endif
    return std::nullopt;
}

} // namespace

std::optional<Action> keymap::actionOf(const QKeyEvent &event)
{
    const std::optional<quint32> place = placeOf(event);
    for (std::size_t i = 0; i < Arrows.size(); ++i) {
        if (event.key() == Arrows[i] || (place ? *place == Places[i] : event.key() == Letters[i]))
            return Action(i);
    }
    if (event.key() == Qt::Key_Space)
        return Action::Primary;
    if (event.key() == Qt::Key_Shift)
        return Action::Secondary;
    return std::nullopt;
}

quint64 keymap::identityOf(const QKeyEvent &event)
{
    const std::optional<quint32> place = placeOf(event);
    return place ? *place : quint64(event.key()) << 32;
}
