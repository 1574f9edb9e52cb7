#include <QGuiApplication>

#include <benchmark/benchmark.h>

int main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    // Benchmarks that open no window also run where there is no display.
#ifdef Q_OS_LINUX
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // No pause before a frame that has been asked for, so that frame times are all work.
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    qputenv("QT_NO_GLIB", "1"); // As in the server: GLib's loop is slow with a thousand sockets.
    const QGuiApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
