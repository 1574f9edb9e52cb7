// The real thumbcade-server under real WebSocket clients, on loopback.

#include "core/fixedstep.h"
#include "core/random.h"
#include "games/arena/online/match.h"
#include "net/client.h"
#include "process.h"

#include <QEventLoop>

#include <benchmark/benchmark.h>

using namespace net;
using namespace arena::online;
using namespace std::chrono_literals;

namespace {

struct ServerProcess : QProcess
{
    ServerProcess()
    {
        start(SERVER, {"--port", "0"});
        waitForReadyRead();
        base = readAll().trimmed().split(' ').value(1);
    }

    ~ServerProcess() override
    {
        terminate();
        waitForFinished();
    }

    QUrl urlOf(int room) const { return base + QString::number(room); }

    QString base;
};

void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Answers every update with three new commands, as the app does, and notes how late each came.
struct Player : Client
{
    Player(const QUrl &url, std::uint32_t seed)
        : Client(gameType(), url, {.name = "Player"})
        , random(seed)
    {
        connect(this, &Client::rosterReceived, [this](const Roster &heard) { roster = heard; });
        connect(this, &Client::updateReceived, [this](const QByteArray &payload) {
            const Update update = wire::read<Update>(payload).value();
            const Vec2 head{update.own.x, update.own.y};
            const PackedCommand command = PackedCommand::of(
                {head.length() > 1800 ? (-head).angle()
                                      : update.own.heading + random.between(-0.4F, 0.4F),
                 random.chance(0.1F)});
            send(MatchInput{wire::write(Steer{U16(update.step + 4), {command, command, command}})});
            bytes += payload.size() + 5; // With the type and the frame's header.
            offsets.push_back(double(steadyNow().time_since_epoch().count()) / 1000
                              - update.step * 1000.0 / 60);
        });
    }

    Random random;
    Roster roster;
    qint64 bytes = 0;
    std::vector<double> offsets; ///< Of each arrival from an even beat, in milliseconds.
};

/// A tick is on time if its update reaches the client before the next is due.
void load(benchmark::State &state)
{
    constexpr auto Span = 30s;
    const ServerProcess server;
    std::vector<std::unique_ptr<Player>> players;
    for (int i = 0; i < state.range(); ++i) {
        players.push_back(std::make_unique<Player>(server.urlOf(i / SeatCount), i));
        if (i % SeatCount == SeatCount - 1)
            runFor(103ms);
    }
    runFor(500ms);
    for (const auto &player : players) {
        if (player->roster.host == player->roster.self)
            player->send(Start());
    }
    runFor(3s);

    for (const auto &player : players) {
        player->bytes = 0;
        player->offsets.clear();
    }
    const double cpuBefore = cpuSeconds(server);
    for ([[maybe_unused]] const auto _ : state)
        runFor(Span);

    std::vector<double> lateness;
    qint64 bytes = 0, most = 0;
    for (const auto &player : players) {
        for (const double offset : player->offsets)
            lateness.push_back(offset - *std::ranges::min_element(player->offsets));
        bytes += player->bytes;
        most = std::max(most, player->bytes);
    }
    if (lateness.empty()) {
        state.SkipWithError("No update came");
        return;
    }
    std::ranges::sort(lateness);
    const auto seconds = double(Span.count());
    const auto count = double(players.size());
    state.counters["updates_per_s"] = double(lateness.size()) / count / seconds;
    state.counters["on_time_%"] = 100.0
        * double(std::ranges::lower_bound(lateness, 50.0) - lateness.begin())
        / double(lateness.size());
    state.counters["p99_late_ms"] = lateness[lateness.size() * 99 / 100];
    state.counters["server_cpu_%"] = 100 * (cpuSeconds(server) - cpuBefore) / seconds;
    state.counters["mean_B_per_s"] = double(bytes) / count / seconds;
    state.counters["most_B_per_s"] = double(most) / seconds;
}

/// 10,000 joins and leaves, a hundred at a time, each batch starting matches in ten new rooms.
void churn(benchmark::State &state)
{
    const ServerProcess server;
    for ([[maybe_unused]] const auto _ : state) {
        for (int batch = 0; batch < 100; ++batch) {
            std::vector<std::unique_ptr<Player>> players(100);
            for (int i = 0; i < 100; ++i)
                players[i] = std::make_unique<Player>(server.urlOf(10 * batch + i / 10), i);
            const auto allPlaying = [&] {
                for (const auto &player : players)
                    player->send(Start());
                return std::ranges::none_of(
                    players, [](const auto &player) { return player->offsets.empty(); });
            };
            for (int tries = 0; !allPlaying(); ++tries) {
                if (tries == 200) {
                    state.SkipWithError("A batch did not join");
                    return;
                }
                runFor(25ms);
            }
            if (batch == 9 || batch == 99)
                state.counters[batch == 9 ? "MiB_at_1000" : "MiB_at_10000"] = residentMiB(server);
        }
    }
}

BENCHMARK(load)->Name("server/load")->Arg(50)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(churn)->Name("server/churn")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
