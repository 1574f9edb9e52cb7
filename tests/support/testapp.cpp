#include "support/testapp.h"

#include <QAccessible>
#include <QRegularExpression>

namespace {

QPointingDevice *touchScreen()
{
    static QPointingDevice *const device = QTest::createTouchDevice();
    return device;
}

void collectLive(QQuickItem *item, QList<QQuickItem *> &items)
{
    if (!item->isVisible() || !item->isEnabled())
        return;
    items.append(item);
    for (QQuickItem *child : item->childItems())
        collectLive(child, items);
}

} // namespace

TestApp::TestApp(const Options &options, QSize size, const QString &savePath)
    : m_arcade(options, savePath.isEmpty() ? m_ownFolder.path() : savePath)
{
    if (QTest::currentTestFunction())
        QTest::failOnWarning(
            QRegularExpression(R"(\.qml|QML|Qml|QQuick|QObject|sound named|Could not)"));
    QObject::connect(sound(), &Sound::played, sound(),
                     [this](const QString &name) { m_sounds.append(name); });
    m_window = m_arcade.show(size);
    if (!m_window || !QTest::qWaitForWindowExposed(m_window))
        qFatal("The window did not open");
    focus();
}

TestApp::TestApp(const char *game, QSize size, const QString &savePath)
    : TestApp(Options{.game = game, .seed = 1}, size, savePath)
{ }

Round *TestApp::round() const
{
    const QQuickItem *screen = nullptr;
    for (const QQuickItem *item : m_window->findChildren<QQuickItem *>("gameScreen")) {
        if (item->parentItem())
            screen = item;
    }
    return screen ? screen->findChild<Round *>() : nullptr;
}

QList<QQuickItem *> TestApp::liveItems() const
{
    QList<QQuickItem *> items;
    collectLive(m_window->contentItem(), items);
    return items;
}

QString TestApp::accessibleName(QQuickItem *item)
{
    const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(item);
    return accessible ? accessible->text(QAccessible::Name) : QString();
}

QQuickItem *TestApp::find(const QString &name) const
{
    // The one in front, but a control before any label of the same name.
    QQuickItem *found = nullptr;
    const auto isControl = [](const QQuickItem *item) {
        return item && item->inherits("QQuickControl");
    };
    for (QQuickItem *item : liveItems()) {
        if ((item->objectName() == name || accessibleName(item) == name)
            && (isControl(item) || !isControl(found)))
            found = item;
    }
    return found;
}

QPoint TestApp::centreOf(const QQuickItem *item)
{
    return item->mapToScene(QRectF(QPointF(), item->size()).center()).toPoint();
}

bool TestApp::tap(const QString &name)
{
    if (!QTest::qWaitFor([&] { return find(name) != nullptr; }))
        return false;
    QTest::qWait(350);
    const QQuickItem *item = find(name);
    if (item)
        tap(centreOf(item));
    return item != nullptr;
}

void TestApp::tap(QPoint position)
{
    stroke({position}, 9);
}

void TestApp::stroke(const QList<QPoint> &points, int finger)
{
    press(finger, points.first());
    for (const QPoint point : points.mid(1))
        move(finger, point);
    release(finger);
}

void TestApp::press(int finger, QPoint position)
{
    m_fingers[finger] = position;
    sendTouch(finger, QEventPoint::Pressed);
}

void TestApp::move(int finger, QPoint position)
{
    m_fingers[finger] = position;
    sendTouch(finger, QEventPoint::Updated);
}

void TestApp::release(int finger)
{
    sendTouch(finger, QEventPoint::Released);
    m_fingers.remove(finger);
}

void TestApp::cancelTouches()
{
    QTouchEvent cancel(QEvent::TouchCancel, touchScreen());
    QCoreApplication::sendEvent(m_window, &cancel);
    // The platform layer, which a real cancel comes through, must forget the fingers too.
    while (!m_fingers.isEmpty())
        release(m_fingers.firstKey());
}

void TestApp::key(Qt::Key key)
{
    QTest::keyClick(m_window, key);
    QCoreApplication::processEvents();
}

bool TestApp::sendKey(QEvent::Type type, int key, quint64 stamp, bool repeat, quint32 scanCode)
{
    QKeyEvent event(type, key, {}, scanCode, 0, 0, {}, repeat);
    event.setTimestamp(stamp);
    QCoreApplication::sendEvent(m_window, &event);
    return event.isAccepted();
}

void TestApp::scoreByBot(int points) const
{
    Game *game = round()->game();
    while (game->score() < points && game->outcome() == Outcome::Undecided)
        game->step(game->botInput(0));
    if (!QTest::qWaitFor([&] { return round()->score() >= points; }))
        qFatal("The bot did not score");
}

void TestApp::resize(QSize size)
{
    m_window->resize(size);
    if (!QTest::qWaitFor([&] { return m_window->contentItem()->size() == size; }))
        qFatal("The window did not take its size");
}

void TestApp::blur()
{
    m_otherWindow.setGeometry(1800, 0, 50, 50);
    m_otherWindow.show();
    m_otherWindow.requestActivate();
    if (!QTest::qWaitForWindowActive(&m_otherWindow))
        qFatal("The window did not lose the focus");
}

void TestApp::focus()
{
    m_window->requestActivate();
    if (!QTest::qWaitForWindowActive(m_window))
        qFatal("The window did not get the focus");
}

void TestApp::sendTouch(int finger, QEventPoint::State state)
{
    auto sequence = QTest::touchEvent(m_window, touchScreen());
    for (const auto &[id, position] : m_fingers.asKeyValueRange()) {
        if (id != finger || state == QEventPoint::Updated)
            sequence.move(id, position);
        else if (state == QEventPoint::Pressed)
            sequence.press(id, position);
        else
            sequence.release(id, position);
    }
}
