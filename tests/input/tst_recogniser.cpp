#include "games/spells/rules/unsteadyhand.h"
#include "input/recogniser/directioncode.h"
#include "input/recogniser/draft.h"
#include "support/suite.h"

using enum Symbol;

class TestRecogniser : public QObject
{
    Q_OBJECT

    static constexpr std::array Symbols{HLine, VLine, V, Caret, Z, C, Circle};
    static inline const Path Triangle{{0, -1}, {-1, 1}, {1, 1}, {0, -1}};
    static inline const Path Star{{-0.6F, 1},  {0, -1},    {0.6F, 1},
                                  {-1, -0.3F}, {1, -0.3F}, {-0.6F, 1}};

    /// With a point every few pixels, as a finger leaves them.
    static Path drawn(const Path &corners, float size = 1, float tiltDegrees = 0)
    {
        return resampled(posed(corners, {size, size}, tiltDegrees), 60);
    }

    static Path lineAt(float degrees) { return drawn({{0, 0}, {150, 0}}, 1, degrees); }

    /// Anticlockwise. Its radius falls from 80 by the share `shrink`.
    static Path arcOf(float fromDegrees, float sweep, float shrink = 0)
    {
        Path path;
        for (int i = 0; i <= 60; ++i) {
            const float t = float(i) / 60;
            path.push_back(Vec2::fromAngle(radians(fromDegrees - sweep * t)) * 80
                           * (1 - shrink * t));
        }
        return path;
    }

    static Symbol readExpecting(const Path &stroke, Symbol expected)
    {
        return Alphabet::builtIn().read(stroke, 1U << int(expected)).symbol;
    }

private slots:
    void readsUnsteadyStrokes_data()
    {
        QTest::addColumn<int>("samples");
        QTest::addColumn<int>("leastInThousand");
        QTest::newRow("5") << 5 << 990;
        QTest::newRow("8") << 8 << 995;
        QTest::newRow("20") << 20 << 995;
        QTest::newRow("80") << 80 << 995;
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
                QVERIFY(read == symbol || read == None);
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

    void readsSloppyStrokes_data()
    {
        QTest::addColumn<Path>("stroke");
        QTest::addColumn<Symbol>("symbol");
        for (const auto &[line, turn] : {std::pair{HLine, 0.0F}, {VLine, 90.0F}}) {
            const char *name = SymbolNames[int(line)];
            for (const int hook : {15, 30, 42}) {
                for (const int bend : {-160, -120, -90, -60, 60, 90, 120, 160}) {
                    const Vec2 tip = Vec2::fromAngle(radians(float(bend))) * float(hook);
                    QTest::addRow("%s, hook of %d at %d", name, hook, bend)
                        << drawn({{-150, 0}, {}, tip}, 1, turn) << line;
                }
            }
            QTest::addRow("%s, hooks at both ends", name)
                << drawn({{10, 20}, {}, {150, 0}, {140, -22}}, 1, turn) << line;
            for (const int tilt : {-28, 28})
                QTest::addRow("%s, tilted %d", name, tilt) << lineAt(turn + float(tilt)) << line;
            QTest::addRow("%s, 20 px", name)
                << posed({{0, 0}, {4, 2}, {9, -1}, {13, 2}, {17, 3}, {20, 0}}, {1, 1}, turn)
                << line;
            QTest::addRow("%s, bowed by a thumb", name)
                << drawn(arcOf(205, 50), 2, turn + 90) << line;
        }
        for (const int width : {-90, -60, -30, 30, 60, 90}) {
            const Path uneven{{float(-width), -60}, {}, {float(2 * width), -120}};
            QTest::addRow("v, one arm twice the other, %d", width) << drawn(uneven) << V;
            QTest::addRow("caret, likewise, %d", width) << drawn(uneven, 1, 180) << Caret;
        }
        for (const int sweep : {100, 120, 150})
            QTest::addRow("c of %d degrees", sweep)
                << arcOf(180 + float(sweep) / 2, float(sweep)) << C;
        QTest::newRow("c, squashed") << posed(arcOf(270, 180), {0.5F, 1}) << C;
        QTest::newRow("bolt") << drawn({{60, 0}, {0, 80}, {70, 80}, {10, 160}}) << Z;
        QTest::newRow("bolt, narrow") << drawn({{40, 0}, {0, 90}, {45, 75}, {5, 170}}) << Z;
        QTest::newRow("bolt, leaning") << drawn({{100, 0}, {20, 70}, {80, 75}, {0, 150}}) << Z;
        QTest::newRow("bolt, mirrored") << drawn({{0, 0}, {60, 80}, {-10, 80}, {50, 160}}) << Z;
    }

    void readsSloppyStrokes()
    {
        QFETCH(Path, stroke);
        QFETCH(const Symbol, symbol);
        QCOMPARE(readSymbol(stroke).symbol, symbol);
        std::ranges::reverse(stroke);
        QCOMPARE(readSymbol(stroke).symbol, symbol);
    }

    void whatIsExpectedSettlesANearMiss()
    {
        const Path tick = drawn({{-30, -40}, {}, {75, -100}});
        for (const auto &[stroke, symbol] : {std::pair{lineAt(37), HLine},
                                             {lineAt(53), VLine},
                                             {tick, V},
                                             {drawn({{-25, -30}, {}, {90, -115}}), V},
                                             {drawn({{60, -60}, {-50, 0}, {65, 60}}), C}}) {
            QCOMPARE(readSymbol(stroke).symbol, None);
            QCOMPARE(readExpecting(stroke, symbol), symbol);
            QCOMPARE(readExpecting(stroke, Circle), None);
        }
        const Path between = arcOf(213, 65.5F);
        QCOMPARE(readSymbol(between).symbol, None);
        QCOMPARE(readExpecting(between, C), C);
        QCOMPARE(readExpecting(between, VLine), VLine);
    }

    void whatIsExpectedChangesNoClearStroke()
    {
        for (const Symbol expected : Symbols) {
            for (const Symbol symbol : Symbols)
                QCOMPARE(readExpecting(drawn(outlineOf(symbol), 70, 8), expected), symbol);
            for (const Path &other : {lineAt(45), drawn(Triangle, 70), drawn(Star, 70)})
                QCOMPARE(readExpecting(other, expected), None);
        }
    }

    void refusesOtherFigures()
    {
        Random random(1);
        const Path figures[] = {
            {{-1, -1}, {-1, 1}, {1, 1}},
            {{-1, 1}, {0, -1}, {1, 1}, {-1, 1}},
            {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}},
            {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}},
            Star,
            arcOf(0, 720, 0.85F),
        };
        int accepted = 0;
        for (int i = 0; i < 100; ++i) {
            for (const Path &figure : figures)
                accepted += readSymbol(drawUnsteadily(figure, 40, random)).symbol != None;
            Path scribble(12);
            std::ranges::generate(
                scribble, [&] { return Vec2{random.between(0, 200), random.between(0, 200)}; });
            accepted += readSymbol(scribble).symbol != None;
        }
        QVERIFY2(accepted <= 7, qPrintable(QString("%1 of 700").arg(accepted)));

        // An unsteady hand turns some diagonals into tilted lines, so these go by their true slope.
        for (int i = 0; i < 200; ++i) {
            const Path stroke = drawUnsteadily({{-1, -1}, {1, 1}}, 40, random);
            if (std::abs(std::remainder(degrees((stroke[38] - stroke[1]).angle()) - 45, 180.0F))
                < 10)
                QCOMPARE(readSymbol(stroke).symbol, None);
        }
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

    void oneExampleMayBeTiltedOrHooked()
    {
        Matcher matcher;
        for (const Symbol symbol : {VLine, V, Caret, Z, C, Circle})
            matcher.learn(SymbolNames[int(symbol)], outlineOf(symbol));
        matcher.learn("hline", lineAt(30));
        matcher.learn("triangle",
                      drawn({{0.4F, -1.3F}, {0, -1}, {-1, 1}, {1, 1}, {0, -1}}, 70, -25));
        Random random(1);
        for (int i = 0; i < 100; ++i) {
            QCOMPARE(
                matcher.nearest(drawUnsteadily(outlineOf(HLine), 40, random)).value().label.c_str(),
                "hline");
            QCOMPARE(matcher.nearest(drawUnsteadily(Triangle, 40, random)).value().label.c_str(),
                     "triangle");
        }
    }

    void aTaughtFigureReplacesItsSymbol()
    {
        Random random(1);
        const Alphabet alphabet = Alphabet::builtIn()
                                      .with(V, {drawUnsteadily(Triangle, 40, random)})
                                      .with(HLine, {drawUnsteadily(Star, 60, random)});
        for (int i = 0; i < 50; ++i) {
            const auto read = [&](const Path &outline) {
                return alphabet.read(drawUnsteadily(outline, 50, random)).symbol;
            };
            QCOMPARE(read(Triangle), V);
            QCOMPARE(read(Star), HLine);
            for (const Symbol symbol : Symbols)
                QCOMPARE(read(outlineOf(symbol)), symbol == V || symbol == HLine ? None : symbol);
        }
    }

    void aDiagonalCanBeTaught()
    {
        Draft draft(Alphabet::builtIn(), Z);
        QCOMPARE(draft.add(lineAt(-43)), Draft::Verdict::Learnt);
        QCOMPARE(draft.alphabet().read(lineAt(-32)).symbol, Z);
        QCOMPARE(draft.alphabet().read(lineAt(-12)).symbol, HLine);
        QCOMPARE(draft.alphabet().read(lineAt(45)).symbol, None);
    }

    void teachingRefusesWhatCannotServe()
    {
        using enum Draft::Verdict;
        Draft draft(Alphabet::builtIn().with(C, {Triangle}), Z);
        for (const Path &tap : {Path(), Path(9), Path{{0, 0}, {9, 9}}, Path{{0, 0}, {NAN, 3e38F}}})
            QCOMPARE(draft.add(tap), Tap);
        QCOMPARE(draft.add(arcOf(0, 2000, 0.5F)), Tangled);
        for (const auto &[stroke, rival] : {std::pair{drawn(outlineOf(V), 60, 10), V},
                                            {drawn(Triangle, 60, 10), C},
                                            {lineAt(30), HLine},
                                            {arcOf(0, 400, 0.2F), Circle}}) {
            QCOMPARE(draft.add(stroke), TooAlike);
            QCOMPARE(draft.rival(), rival);
        }
        QVERIFY(draft.examples().empty());
        QCOMPARE(draft.add(drawn(outlineOf(C), 60)), Learnt);
        QCOMPARE(rivalOf(draft.alphabet(), C, {}), Z);
    }

    void teachingAsksAgainForABorderlineExample()
    {
        using enum Draft::Verdict;
        Draft line(Alphabet::builtIn(), HLine);
        QCOMPARE(line.add(lineAt(30)), Unclear);
        QCOMPARE(line.add(lineAt(3)), Learnt);
        QCOMPARE(line.add(lineAt(-25)), Unclear);
        QCOMPARE(line.examples().size(), 1U);

        Draft spiral(Alphabet::builtIn(), Z);
        const Path hardly = arcOf(0, 450, 0.55F);
        QCOMPARE(spiral.add(hardly), Unclear);
        QCOMPARE(spiral.add(arcOf(0, 900, 0.9F)), Learnt);

        Draft insisted(Alphabet::builtIn(), Circle);
        QCOMPARE(insisted.add(hardly), Unclear);
        QCOMPARE(insisted.add(hardly), Learnt);
    }

    void teachingNoticesAnOddExample()
    {
        using enum Draft::Verdict;
        Random random(1);
        Draft draft(Alphabet::builtIn(), Z);
        const auto add = [&](const Path &outline) {
            return draft.add(drawUnsteadily(outline, 60, random));
        };
        // Two that agree outvote the first.
        QCOMPARE(add(Triangle), Learnt);
        QCOMPARE(add(Star), Odd);
        QCOMPARE(add(Star), Learnt);
        QCOMPARE(draft.alphabet().read(drawn(Triangle, 60)).symbol, None);
        QCOMPARE(add(Star), Learnt);
        QCOMPARE(add(Triangle), Odd);
        QCOMPARE(add(Triangle), Odd);
        QCOMPARE(add(Star), Learnt);
        QCOMPARE(add(Star), Recognised);
        QCOMPARE(draft.examples().size(), 3U);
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
