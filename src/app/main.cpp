#include "app/arcade.h"
#include "services/termination.h"

#include <QGuiApplication>
#include <QIcon>
#include <QStandardPaths>

#include <cstdio>

namespace {

/// Done without a GUI, so that help and mistakes are answered where there is no display.
std::variant<Options, Options::Exit> readCommandLine(int argc, char **argv)
{
    if (argc <= 1)
        return Options();
    const QCoreApplication application(argc, argv);
    Languages languages;
    languages.use({});
    return Options::parse(QCoreApplication::arguments());
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName("Thumbcade");
    QCoreApplication::setApplicationVersion(THUMBCADE_VERSION);

    const auto request = readCommandLine(argc, argv);
    if (const auto *exit = std::get_if<Options::Exit>(&request)) {
        std::fprintf(exit->code == 0 ? stdout : stderr, "%s\n",
                     qPrintable(exit->message.trimmed()));
        return exit->code;
    }

    const QGuiApplication application(argc, argv);
    quitOnTermination();
    QGuiApplication::setDesktopFileName("org.thumbcade.Thumbcade");
    QGuiApplication::setWindowIcon(QIcon(":/linux/org.thumbcade.Thumbcade.png"));
    Arcade arcade(*std::get_if<Options>(&request),
                  QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    return arcade.show() ? QGuiApplication::exec() : 1;
}
