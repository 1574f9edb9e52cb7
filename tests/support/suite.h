#pragma once

#include <QGuiApplication>
#include <QTest>

#include <map>

/// All suites share one program, which spares the build a link and a set of Qt's headers for each.
/// `thumbcade-tests games/snake [QtTest's arguments]` runs the one in games/tst_snake.cpp.
struct Suite
{
    using Main = int (*)(int argc, char **argv);

    Suite(const QString &name, Main main) { all()[name] = main; }

    static std::map<QString, Main> &all();
    static QString nameOf(const char *file);

    template <typename Test, typename Application>
    static int run(int argc, char **argv)
    {
        const Application application(argc, argv);
        Test test;
        return QTest::qExec(&test, argc, argv);
    }
};

/// In the place of QTEST_GUILESS_MAIN and QTEST_MAIN.
#define SUITE(Test) const Suite suite(Suite::nameOf(__FILE__), Suite::run<Test, QCoreApplication>);
#define WINDOW_SUITE(Test)                                                                         \
    const Suite suite(Suite::nameOf(__FILE__), Suite::run<Test, QGuiApplication>);
