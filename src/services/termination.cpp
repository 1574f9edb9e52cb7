#include "services/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX

#include <array>
#include <csignal>

#include <unistd.h>

void quitOnTermination()
{
    // A handler may do little more than write to a pipe.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, qApp);
    QObject::connect(notifier, &QSocketNotifier::activated, qApp, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::quit();
    });

    struct sigaction action = {};
    action.sa_handler = [](int) { [[maybe_unused]] const auto written = write(ends[1], "", 1); };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        struct sigaction before = {};
        sigaction(number, nullptr, &before);
        if (before.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
    }
}

#else

void quitOnTermination() { }

#endif
