#include "render/crowd.h"
#include "support/suite.h"

#include <QGuiApplication>
#include <QProcess>
#include <QQuickWindow>
#include <QScreen>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace {

constexpr int Solid = 7; // In Arena's sheet.
const QColor Ground(0x30, 0x50, 0x90);

void drawScene(Batch &batch, Vec2 shift)
{
    for (int row = 0; row < 5; ++row) {
        for (int column = 0; column < 5; ++column) {
            const Vec2 at = shift + Vec2{float(column - 2), float(row - 2)} * 32;
            const Tint tint = Tint::of(0xFFD040 + 0x21 * column - 0x2B0000 * row);
            const Tint looks[] = {
                {}, tint, tint.faded(0.4F), tint.glowing(), tint.glowing().faded(0.5F)};
            batch.add(5 * row + column, at, 6 + 4 * float(column), looks[(row + column) % 5],
                      Vec2::fromAngle(0.7F * float(row)));
        }
    }
    batch.addLine(Solid, shift + Vec2{-70, -40}, shift + Vec2{70, 10}, 6,
                  Tint::of(0xFFFFFF).glowing().faded(0.6F));
    batch.addLine(Solid, shift, shift, 6, {});
    batch.add(Solid, shift + Vec2{-40, 50}, 14, Tint::of(0xE03A77).faded(0.5F));
}

void drawBoxes(Batch &batch, Vec2 shift)
{
    batch.add(0, shift + Vec2{-35, 0}, 30, Tint::of(0xE03A77));
    batch.addLine(0, shift + Vec2{30, -60}, shift + Vec2{30, 60}, 20, Tint::of(0x102010));
}

/// Takes the picture from the screen, after a change, to show what a partial repaint leaves behind.
bool photograph(const QString &pose, const QString &path)
{
    Vec2 shift{-25, 15};
    const auto draw = pose == u"flat" ? drawBoxes : drawScene;
    CrowdSource source([&](Batch &batch) { draw(batch, shift); }, nullptr);
    QQuickWindow window;
    window.setColor(Ground);
    window.resize(440, 440);
    QQuickItem frame(window.contentItem());
    frame.setPosition({70, 70});
    frame.setSize({300, 300});
    frame.setClip(pose == u"clipped");
    Crowd crowd(&frame);
    crowd.setSize(frame.size());
    if (pose != u"flat")
        crowd.setProperty("sheet", SOURCE_DIR "/qml/games/arena/art/sprites.svg");
    crowd.setProperty("zoom", 2);
    crowd.setRotation(pose == u"turned" ? -90 : 0);
    crowd.setOpacity(pose == u"faded" ? 0.5 : 1);
    crowd.setSource(&source);

    QSignalSpy frames(&window, &QQuickWindow::frameSwapped);
    window.show();
    if (!QTest::qWaitFor([&] { return !frames.isEmpty(); }, 20'000))
        return false;
    shift = {};
    for (int i = 0; i < 3; ++i) {
        frames.clear();
        emit source.changed();
        if (!QTest::qWaitFor([&] { return !frames.isEmpty(); }, 20'000))
            return false;
    }
    return window.screen()->grabWindow(window.winId()).save(path);
}

int difference(QColor a, QColor b)
{
    return std::max({std::abs(a.red() - b.red()), std::abs(a.green() - b.green()),
                     std::abs(a.blue() - b.blue())});
}

const Suite Photographer("render/paintedcrowd:photograph", [](int argc, char **argv) {
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    return photograph(arguments.value(1), arguments.value(2)) ? 0 : 1;
});

} // namespace

class TestPaintedCrowd : public QObject
{
    Q_OBJECT

    /// A process has only one back end, so each picture is taken by a new one.
    static QImage picture(const QString &backEnd, const QString &pose)
    {
        const QTemporaryDir dir;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QUICK_BACKEND", backEnd);
        environment.insert("QT_SCALE_FACTOR", pose == u"dense" ? "2" : "1");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::ForwardedChannels);
        process.start(QCoreApplication::applicationFilePath(),
                      {"render/paintedcrowd:photograph", pose, dir.filePath("picture.png")});
        process.waitForFinished();
        return QImage(dir.filePath("picture.png"));
    }

private slots:
    void looksAsOnTheGraphicsCard_data()
    {
        QTest::addColumn<QString>("pose");
        for (const char *pose : {"plain", "turned", "faded", "clipped", "dense", "flat"})
            QTest::newRow(pose) << pose;
    }

    void looksAsOnTheGraphicsCard()
    {
        QFETCH(const QString, pose);
        const QImage expected = picture("rhi", pose);
        const QImage painted = picture("software", pose);
        QCOMPARE(painted.size(), expected.size());
        int drawn = 0;
        int wrong = 0;
        for (int y = 0; y < expected.height(); ++y) {
            for (int x = 0; x < expected.width(); ++x) {
                drawn += difference(expected.pixelColor(x, y), Ground) > 8;
                wrong += difference(expected.pixelColor(x, y), painted.pixelColor(x, y)) > 8;
            }
        }
        QCOMPARE_GT(drawn, 10'000);
        // The two round differently along edges.
        QCOMPARE_LT(wrong, drawn / 100);
    }
};

QTEST_MAIN(TestPaintedCrowd)
#include "render/tst_paintedcrowd.moc"
