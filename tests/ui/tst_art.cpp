#include "app/catalogue.h"
#include "support/suite.h"
#include "support/testapp.h"

#include <QLoggingCategory>
#include <QMutex>
#include <QThread>

namespace {

struct Drawing
{
    QString picture;
    bool onGuiThread;
};

QMutex mutex;
QList<Drawing> drawings;
QtMessageHandler usualHandler = nullptr;

void record(QtMsgType type, const QMessageLogContext &context, const QString &message)
{
    if (qstrcmp(context.category, "thumbcade.art") != 0) {
        usualHandler(type, context, message);
        return;
    }
    const QMutexLocker lock(&mutex);
    drawings.append({message, QThread::currentThread() == qApp->thread()});
}

QList<Drawing> takeDrawings()
{
    const QMutexLocker lock(&mutex);
    return std::exchange(drawings, {});
}

} // namespace

class TestArt : public QObject
{
    Q_OBJECT

    static void polish(QQuickItem *item)
    {
        item->ensurePolished();
        std::ranges::for_each(item->childItems(), polish);
    }

    static bool loading(const QQuickItem *item)
    {
        constexpr int Loading = 2;
        return (item->inherits("QQuickImage") && item->property("status").toInt() == Loading)
            || std::ranges::any_of(item->childItems(), loading);
    }

    /// Up to ten minutes of the bot's play, in no time.
    static void play(TestApp &app)
    {
        using namespace std::chrono_literals;
        Game *game = app.round()->game();
        for (int quarter = 0; quarter < 4 * 600; ++quarter) {
            for (Duration time{}; time < 250ms; time += game->stepLength()) {
                game->step(game->botInput(0));
                if (game->outcome() != Outcome::Undecided)
                    return;
            }
            game->present(1);
            // Not the frames, which would take minutes.
            polish(app.window()->contentItem());
        }
    }

private slots:
    void initTestCase()
    {
        QLoggingCategory::setFilterRules("thumbcade.art.debug=true");
        usualHandler = qInstallMessageHandler(record);
    }

    // Qt's cache would otherwise hand one row the pictures of the last.
    void init()
    {
        QQuickWindow().releaseResources();
        takeDrawings();
    }

    void nothingIsRasterisedDuringPlay_data()
    {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        for (const CatalogueEntry &entry : catalogue()) {
            for (const QString &mode : entry.modeIds()) {
                if (entry.id != u"lab")
                    QTest::addRow("%s/%s", qPrintable(entry.id), qPrintable(mode))
                        << QString(entry.id) << mode;
            }
        }
    }

    void nothingIsRasterisedDuringPlay()
    {
        QFETCH(const QString, game);
        QFETCH(const QString, mode);
        TestApp app(Options{.game = game, .mode = mode, .seed = 1});
        app.settings()->setDirectionPad(true);
        app.tap(QPoint(180, 2));
        QTest::qWait(50);
        app.window()->grabWindow();
        QTRY_VERIFY(!loading(app.window()->contentItem()));
        QVERIFY(!takeDrawings().isEmpty());

        // The demo may be at any point as its panel goes.
        QQuickItem *demo = app.find("demo");
        QVERIFY(demo);
        for (int twentieth = 0; twentieth <= 20; ++twentieth) {
            QVERIFY(demo->setProperty("progress", twentieth / 20.0));
            polish(demo);
        }

        app.round()->play();
        for (const QPoint corner : {QPoint(70, 560), QPoint(300, 570), QPoint(310, 440)}) {
            app.press(0, corner);
            QTest::qWait(30);
            app.cancelTouches();
        }
        play(app);
        QStringList drawn;
        for (const Drawing &drawing : takeDrawings())
            drawn.append(drawing.picture);
        QCOMPARE(drawn.join(u", "), "");
    }

    void aBackdropIsCroppedBoundedAndDrawnOnAnotherThread()
    {
        const TestApp app("spells", {540, 1170});
        app.window()->grabWindow();
        QTRY_VERIFY(!loading(app.window()->contentItem()));
        int sharp = 0;
        for (const auto &[picture, onGuiThread] : takeDrawings()) {
            const auto size = QRegularExpression(R"(scene-.*\((\d+), (\d+)\))").match(picture);
            const double width = size.captured(1).toInt();
            const double height = size.captured(2).toInt();
            if (width * height < 20'000)
                continue;
            ++sharp;
            QVERIFY(!onGuiThread);
            QVERIFY(width * height < 1.52e6);
            QVERIFY(std::abs(width / height - 540.0 / 1170) < 0.01);
        }
        QCOMPARE(sharp, 5);
    }
};

QTEST_MAIN(TestArt)
#include "ui/tst_art.moc"
