#include "support/files.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QTest>

/// Runs the examples of docs/controls.md in a bare engine, as another project would.
class TestExamples : public QObject
{
    Q_OBJECT

private slots:
    void eachAnswersAStrokeToTheRight()
    {
        QTest::failOnWarning(QRegularExpression("QML|qml|Error"));
        const QStringList blocks =
            QString(readFile(SOURCE_DIR "/docs/controls.md")).split("```qml").mid(1);
        QPointingDevice *screen = QTest::createTouchDevice();
        QList<int> results;
        for (const QString &block : blocks) {
            QQmlEngine engine;
            engine.addImportPath("qrc:/qt/qml");
            QQmlComponent component(&engine);
            component.setData(block.section("```", 0, 0).toUtf8(), {});
            QQuickWindow window;
            const std::unique_ptr<QQuickItem> area(qobject_cast<QQuickItem *>(component.create()));
            QVERIFY2(area, qPrintable(component.errorString()));
            area->setParentItem(window.contentItem());
            area->setSize({300, 300});
            window.resize(300, 300);
            window.show();
            QVERIFY(QTest::qWaitForWindowExposed(&window));

            const QVariant before = area->property("result");
            QTest::touchEvent(&window, screen).press(0, {50, 100});
            QTest::touchEvent(&window, screen).move(0, {150, 100});
            QTRY_VERIFY(area->property("result") != before);
            results.append(area->property("result").toInt());
            QTest::touchEvent(&window, screen).release(0, {150, 100});
        }
        QCOMPARE(results, (QList{1, 200, 100, 1}));
    }
};

QTEST_MAIN(TestExamples)
#include "examples.moc"
