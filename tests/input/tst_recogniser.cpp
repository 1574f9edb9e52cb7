#include "games/spells/rules/unsteadyhand.h"
#include "input/recogniser/directioncode.h"
#include "support/suite.h"

using enum Symbol;

class TestRecogniser : public QObject
{
    Q_OBJECT

    static constexpr std::array Symbols{HLine, VLine, V, Caret, Z, C, Circle};

private slots:
    void readsUnsteadyStrokes_data()
    {
        QTest::addColumn<int>("samples");
        QTest::addColumn<int>("leastInThousand");
        QTest::newRow("5") << 5 << 900;
        QTest::newRow("8") << 8 << 970;
        QTest::newRow("20") << 20 << 980;
        QTest::newRow("80") << 80 << 980;
    }

    void readsUnsteadyStrokes()
    {
        QFETCH(const int, samples);
        QFETCH(const int, leastInThousand);
        Random random(1);
        for (const Symbol symbol : Symbols) {
            int right = 0;
            for (int i = 0; i < 250; ++i) {
                const Symbol read =
                    readSymbol(drawUnsteadily(outlineOf(symbol), samples, random)).symbol;
                QVERIFY(read == symbol || read == None || (samples == 5 && symbol >= Z));
                right += read == symbol;
            }
            QVERIFY2(4 * right >= leastInThousand,
                     qPrintable(QString("%1: %2 of 250").arg(SymbolNames[int(symbol)]).arg(right)));
        }
    }

    void narrowWideAndRoundedAreStillV()
    {
        for (const float halfWidth : {15.0F, 60.0F, 220.0F}) {
            QCOMPARE(readSymbol(Path{{-halfWidth, 0}, {0, 100}, {halfWidth, 0}}).symbol, V);
            QCOMPARE(readSymbol(Path{{halfWidth, 100}, {0, 0}, {-halfWidth, 100}}).symbol, Caret);
        }
        Path bowl;
        for (int x = -50; x <= 50; x += 5)
            bowl.push_back({float(x), float(-x * x) / 25});
        QCOMPARE(readSymbol(bowl).symbol, V);
    }

    void refusesOtherFigures()
    {
        Random random(1);
        const Path figures[] = {
            {{-1, -1}, {1, 1}},
            {{-1, 1}, {0, -1}, {1, 1}, {-1, 1}},
            {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}},
            {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}},
            {{-0.6F, 1}, {0, -1}, {0.6F, 1}, {-1, -0.3F}, {1, -0.3F}, {-0.6F, 1}},
        };
        int accepted = 0;
        for (int i = 0; i < 100; ++i) {
            for (const Path &figure : figures)
                accepted += readSymbol(drawUnsteadily(figure, 40, random)).symbol != None;
            Path scribble(12);
            std::ranges::generate(scribble, [&] {
                return Vec2{random.between(0, 200), random.between(0, 200)};
            });
            accepted += readSymbol(scribble).symbol != None;
        }
        QVERIFY2(accepted <= 12, qPrintable(QString("%1 of 600").arg(accepted)));
    }

    void degenerateStrokesGetAnAnswer()
    {
        for (const Path &stroke : {Path(), Path(1), Path(100'000, {5, 5}), Path{{0, 0}, {4, 1}},
                                   Path{{3e38F, 0}, {NAN, -3e38F}}}) {
            QCOMPARE(readSymbol(stroke).symbol, None);
            QCOMPARE(readSymbol(stroke).confidence, 0.0F);
            QCOMPARE(DirectionCode::of(stroke).symbol, None);
        }
        Random random(1);
        QCOMPARE(readSymbol(drawUnsteadily(outlineOf(Z), 100'000, random)).symbol, Z);
    }

    void learnsFromOneExample()
    {
        Random random(1);
        Matcher matcher;
        QVERIFY(!matcher.learn("dot", Path(3)));
        const Path hook{{-1, -1}, {1, -1}, {1, 1}, {0, 0}};
        matcher.learn("hook", drawUnsteadily(hook, 40, random));
        for (const Symbol symbol : Symbols)
            matcher.learn(SymbolNames[int(symbol)], outlineOf(symbol));
        for (int i = 0; i < 50; ++i) {
            const Path stroke = drawUnsteadily(hook, 30, random);
            QCOMPARE(matcher.nearest(stroke).value().label.c_str(), "hook");
            QCOMPARE(matcher.ranking(stroke).front().label.c_str(), "hook");
        }
    }

    void directionCodes()
    {
        const auto codeOf = [](const Path &path) {
            return QString::fromStdString(DirectionCode::of(path).code);
        };
        QCOMPARE(codeOf({{0, 0}, {0, 30}}), "");
        QCOMPARE(codeOf({{0, 0}, {0, 40}, {0, 80}, {0, 0}}), "37");
        QCOMPARE(codeOf({{0, 0}, {80, 0}, {0, 80}, {80, 80}}), "141");
        const Path c{{80, 0}, {40, 0}, {0, 40}, {0, 80}, {40, 120}, {80, 120}};
        QCOMPARE(DirectionCode::of(c).symbol, C);
        QCOMPARE(DirectionCode::of(Path(c.rbegin(), c.rend())).similarity, 1.0F);
        QCOMPARE(DirectionCode::similarityOf("218", "28"), 2.0F / 3);
    }
};

QTEST_GUILESS_MAIN(TestRecogniser)
#include "input/tst_recogniser.moc"
