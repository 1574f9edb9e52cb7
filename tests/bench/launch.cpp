// From starting a process to its first frame, and what it holds and uses once it has settled.

#include "process.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

namespace {

void launch(benchmark::State &state, const char *program)
{
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home.path());
    environment.insert("QT_LOGGING_RULES", "thumbcade.launch.debug=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");

    int launches = 0;
    for ([[maybe_unused]] const auto _ : state) {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        QElapsedTimer timer;
        timer.start();
        process.start(program, {});
        for (QByteArray output; !output.contains("first frame"); output += process.readAll()) {
            if (!process.waitForReadyRead(10'000)) {
                state.SkipWithError("The program drew no frame");
                return;
            }
        }
        state.SetIterationTime(double(timer.nsecsElapsed()) / 1e9);
        if (++launches == state.max_iterations) {
            QThread::sleep(2);
            state.counters["resident_MiB"] = residentMiB(process);
        }
        process.kill();
        process.waitForFinished();
    }
}

BENCHMARK_CAPTURE(launch, bare, BARE_WINDOW)
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(launch, home, THUMBCADE)
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);

} // namespace
