// thumbcade-server: Arena rooms, with no window.

#include "net/server.h"
#include "games/arena/online/match.h"
#include "net/address.h"

#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QTimer>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace {

volatile std::sig_atomic_t stopAsked = 0;

int refuse(const QString &message, int code)
{
    std::fprintf(stderr, "thumbcade-server: %s\n", qUtf8Printable(message));
    return code;
}

QString tidy(const QString &typed)
{
    const QString plain = typed.normalized(QString::NormalizationForm_KC).trimmed().toLower();
    return plain == u"localhost" ? "127.0.0.1" : plain;
}

/// The usual allowance of 1,024 files is below our limit on connections.
void allowManySockets()
{
#ifdef Q_OS_UNIX
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 8192));
    setrlimit(RLIMIT_NOFILE, &files);
#endif
}

} // namespace

int main(int argc, char **argv)
{
    qputenv("QT_NO_GLIB", "1"); // Its loop is slower, and nothing here needs it.
    QLoggingCategory::setFilterRules("thumbcade.server.*.info=true");
    // The journal has its own clock.
    if (!qEnvironmentVariableIsSet("JOURNAL_STREAM"))
        qSetMessagePattern("%{time} %{category}: %{message}");
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Serves Arena rooms. Players join ws://HOST:PORT/CODE, with any CODE they agree on.");
    parser.addHelpOption();
    parser.addOption({"listen", "The address to listen on; 0.0.0.0 for all. Default: 127.0.0.1.",
                      "ADDRESS", "127.0.0.1"});
    parser.addOption({"port", "The port; 0 for any that is free. Default: 47400.", "N",
                      QString::number(net::FirstPort)});
    parser.addOption({"trust-proxy",
                      "Takes a player's address from X-Forwarded-For when the connection is from "
                      "this address or subnet. May be repeated. Default: none.",
                      "ADDRESS"});
    parser.process(application);

    if (!parser.positionalArguments().isEmpty())
        return refuse(QString("unexpected argument '%1'; the options are --listen, --port and "
                              "--trust-proxy")
                          .arg(parser.positionalArguments().first()),
                      2);
    const QHostAddress address(tidy(parser.value("listen")));
    if (address.isNull())
        return refuse(QString("--listen takes an IP address, not '%1'").arg(parser.value("listen")),
                      2);
    bool isPort = false;
    const quint16 port = tidy(parser.value("port")).toUShort(&isPort);
    if (!isPort)
        return refuse(
            QString("--port takes a number from 0 to 65535, not '%1'").arg(parser.value("port")),
            2);
    net::Limits limits;
    for (const QString &typed : parser.values("trust-proxy")) {
        limits.proxies.append(QHostAddress::parseSubnet(tidy(typed)));
        if (limits.proxies.last().first.isNull())
            return refuse(
                QString("--trust-proxy takes an IP address or a subnet, not '%1'").arg(typed), 2);
    }

    // A handler may do no more than set a flag.
    for (const int number : {SIGTERM, SIGINT})
        std::signal(number, [](int) { stopAsked = 1; });
    net::Server server(arena::online::gameType(), limits);
    QTimer watch;
    watch.callOnTimeout([&] {
        if (!stopAsked)
            return;
        watch.stop();
        server.close();
        QTimer::singleShot(net::Connection::Linger, &QCoreApplication::quit);
    });
    watch.start(100);

    allowManySockets();
    if (!server.listen(address, port))
        return refuse(QString("cannot listen on %1 port %2: %3")
                          .arg(address.toString())
                          .arg(port)
                          .arg(server.error()),
                      1);
    QUrl url("ws:/");
    url.setHost(address.toString());
    url.setPort(server.port());
    std::printf("Serving %s\n", qUtf8Printable(url.toString()));
    std::fflush(stdout);
    return QCoreApplication::exec();
}
