#include "support/files.h"
#include "support/screens.h"
#include "support/suite.h"

#include <QAccessible>
#include <QSignalSpy>

namespace {

using Actions = QAccessibleActionInterface;

void collect(const QAccessibleInterface *parent, QSet<QObject *> &objects)
{
    objects.insert(parent->object());
    for (int i = 0; i < parent->childCount(); ++i)
        collect(parent->child(i), objects);
}

void act(QAccessibleInterface *control, const QString &action)
{
    QVERIFY2(control->actionInterface()->actionNames().contains(action), qPrintable(action));
    control->actionInterface()->doAction(action);
}

/// `there` changes what `read` gives, and `back` restores it.
void checkChange(QAccessibleInterface *control, const QString &there, const QString &back,
                 const std::function<QString()> &read)
{
    const QString before = read();
    act(control, there);
    QVERIFY(read() != before);
    act(control, back);
    QCOMPARE(read(), before);
}

void checkRange(QAccessibleInterface *control)
{
    const QAccessibleValueInterface *range = control->valueInterface();
    QVERIFY(range);
    const auto value = [&] { return range->currentValue().toDouble(); };
    const double most = range->maximumValue().toDouble();
    QVERIFY(range->minimumValue().toDouble() < most);
    QStringList actions{Actions::increaseAction(), Actions::decreaseAction()};
    if (value() == most)
        actions.swapItemsAt(0, 1);
    checkChange(control, actions[0], actions[1], [&] { return QString::number(value(), 'f', 3); });
}

/// It clicks, but is kept from leading anywhere.
void checkPress(const TestApp &app, QAccessibleInterface *control)
{
    const QSignalBlocker blocker(control->object());
    const qsizetype clicks = app.soundsPlayed().count("shell/click");
    act(control, Actions::pressAction());
    QCOMPARE(app.soundsPlayed().count("shell/click"), clicks + 1);
}

void checkControl(const TestApp &app, QQuickItem *item)
{
    QAccessibleInterface *control = QAccessible::queryAccessibleInterface(item);
    QVERIFY(!control->text(QAccessible::Name).isEmpty());
    switch (control->role()) {
    case QAccessible::Button:
        checkPress(app, control);
        break;
    case QAccessible::CheckBox:
    case QAccessible::RadioButton:
        QVERIFY(control->state().checkable);
        if (const QAccessibleInterface *picker = control->parent();
            picker->role() == QAccessible::SpinBox) {
            QCOMPARE(bool(control->state().checked),
                     picker->text(QAccessible::Description) == control->text(QAccessible::Name));
            checkPress(app, control);
        } else {
            checkChange(control, Actions::toggleAction(), Actions::pressAction(),
                        [&] { return QString::number(control->state().checked); });
        }
        break;
    case QAccessible::Slider:
        checkRange(control);
        break;
    case QAccessible::SpinBox:
        QVERIFY(!control->text(QAccessible::Description).isEmpty());
        QCOMPARE(control->valueInterface()->currentValue(), item->property("picked"));
        if (item->property("count").toInt() > 1)
            checkRange(control);
        break;
    case QAccessible::EditableText:
        QVERIFY(control->state().editable);
        QCOMPARE(control->text(QAccessible::Value), item->property("text").toString());
        act(control, Actions::setFocusAction());
        QVERIFY(control->state().focused);
        break;
    default:
        QFAIL("This is not the role of a control");
    }
}

void checkScreen(const TestApp &app)
{
    // As when a screen reader starts: templates then set roles of their own.
    QAccessible::setActive(true);
    QSet<QObject *> reachable;
    collect(QAccessible::queryAccessibleInterface(app.window()), reachable);
    QList<QPointer<QQuickItem>> controls;
    for (QQuickItem *item : app.liveItems()) {
        if (item->activeFocusOnTab() || item->inherits("QQuickControl")) {
            QVERIFY2(reachable.contains(item), item->metaObject()->className());
            controls.append(item);
        } else if (reachable.contains(item) && !item->inherits("QQuickText")) {
            QVERIFY2(!TestApp::accessibleName(item).isEmpty(), item->metaObject()->className());
        }
    }
    QVERIFY(!controls.isEmpty());
    // From the last, because a picker rebuilds the rows below it.
    for (const QPointer<QQuickItem> &item : QList(controls.rbegin(), controls.rend())) {
        if (item)
            checkControl(app, item);
        if (QTest::currentTestFailed())
            QFAIL(qPrintable(TestApp::accessibleName(item)));
    }
}

} // namespace

class TestAccessibility : public QObject
{
    Q_OBJECT

private slots:
    void everyControlCanBeReadAndWorked() { walkScreens(checkScreen); }

    void aDisabledControlDoesNothing()
    {
        TestApp app;
        QAccessibleInterface *card = QAccessible::queryAccessibleInterface(app.find("Snake"));
        QVERIFY(app.tap("Settings"));
        card->actionInterface()->doAction(Actions::pressAction());
        QVERIFY(!app.round());
    }

    void theResultIsAnnouncedOnce()
    {
        TestApp app("jump");
        QVERIFY(app.tap("Play"));
        app.scoreByBot(3);
        const QSignalSpy announced(app.platform(), &Platform::announced);
        for (const char *button : {"Pause", "End round", "End it", "Scores", "Back"})
            QVERIFY(app.tap(button));
        QTRY_VERIFY(app.find("Play again"));
        QCOMPARE(announced.size(), 1);
        QCOMPARE(announced[0][0], QString("Round ended\nScore %1").arg(app.round()->score()));
    }

    void aNoticeIsAnnouncedWhenTheWindowComesForward()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"), "damaged");
        TestApp app(Options(), {360, 640}, saves.path());
        app.blur();
        const QSignalSpy announced(app.platform(), &Platform::announced);
        app.focus();
        QTRY_COMPARE(announced.size(), 1);
        QVERIFY(announced[0][0].toString().startsWith("A saved file was damaged"));
    }

    void aNoticeWaitsForAPause()
    {
        const QTemporaryDir saves;
        writeFile(saves.filePath("profile.json"), "damaged");
        TestApp app("snake", {360, 640}, saves.path());
        QTRY_VERIFY(app.find("OK"));
        QVERIFY(app.tap("Play"));
        QTRY_VERIFY(!app.find("OK"));
        QVERIFY(app.tap("Pause"));
        QTRY_VERIFY(app.find("OK"));
    }
};

QTEST_MAIN(TestAccessibility)
#include "ui/tst_accessibility.moc"
