// The real thumbcade-server under WebSocket clients, on loopback. They are light enough for 2,500
// to share one core: no event loop, and of an update they read only the part that they steer by.

#include "core/fixedstep.h"
#include "core/random.h"
#include "games/arena/online/match.h"
#include "net/socket.h"
#include "net/websocket.h"
#include "process.h"

#include <QUrl>

#include <benchmark/benchmark.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include <list>
#include <thread>

using namespace net;
using namespace arena::online;
using namespace std::chrono_literals;

namespace {

struct ServerProcess : QProcess
{
    ServerProcess()
    {
        setStandardErrorFile(nullDevice());
        start(SERVER, {"--port", "0"});
        waitForReadyRead();
        port = quint16(QUrl(readAll().trimmed().split(' ').value(1)).port());

        rlimit files{};
        getrlimit(RLIMIT_NOFILE, &files);
        files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 4096));
        setrlimit(RLIMIT_NOFILE, &files);
    }

    ~ServerProcess() override
    {
        terminate();
        waitForFinished();
    }

    int dial() const
    {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(port);
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        const int descriptor = socket(AF_INET, SOCK_STREAM, 0);
        if (::connect(descriptor, reinterpret_cast<sockaddr *>(&address), sizeof address) != 0)
            qFatal("Cannot reach the server");
        return descriptor;
    }

    quint16 port = 0;
};

/// Answers every update with three new commands, as the app does, and notes how late each came.
class Player
{
public:
    Player(const ServerProcess &server, int room, std::uint32_t seed)
        : m_socket(server.dial())
        , m_random(seed)
        , m_unsent("GET /" + QByteArray::number(room)
                   + " HTTP/1.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-"
                     "Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
    {
        send(Hello{.name = "Player"});
    }

    ~Player()
    {
        write(websocket::Kind::Close,
              "\x03\xe8"
              "bye");
    }

    void send(const ClientMessage &message) { write(websocket::Kind::Binary, encode(message)); }

    /// Whether anything had come.
    bool read()
    {
        if (m_socket.readInto(m_reader.stream()) == 0)
            return false;
        if (!std::exchange(m_upgraded, true))
            m_reader.stream().remove(0, m_reader.stream().indexOf("\r\n\r\n") + 4);
        while (const auto message = m_reader.next()) {
            if (message->kind != websocket::Kind::Binary)
                break;
            if (std::size_t(message->payload[0]) == ServerMessage(MatchUpdate()).index())
                steer(message->payload.sliced(1));
            else
                send(KeepAlive());
        }
        return true;
    }

    qint64 bytes = 0;
    std::vector<double> offsets; ///< Of each arrival from an even beat, in milliseconds.

private:
    void write(websocket::Kind kind, QByteArrayView payload)
    {
        websocket::appendFrame(m_unsent, websocket::Sender::Client, kind, payload);
        m_socket.writeFrom(m_unsent);
    }

    void steer(QByteArrayView payload)
    {
        Update update;
        wire::Reader{payload}(update.step, update.own);
        const Vec2 head{update.own.x, update.own.y};
        const PackedCommand command = PackedCommand::of(
            {head.length() > 1800 ? (-head).angle()
                                  : update.own.heading + m_random.between(-0.4F, 0.4F),
             m_random.chance(0.1F)});
        send(MatchInput{wire::write(Steer{U16(update.step + 4), {command, command, command}})});
        bytes += payload.size() + 5; // With the type and the frame's header.
        offsets.push_back(double(steadyNow().time_since_epoch().count()) / 1000
                          - update.step * 1000.0 / 60);
    }

    Socket m_socket;
    Random m_random;
    websocket::Reader m_reader{websocket::Sender::Server, LargestServerMessage};
    QByteArray m_unsent;
    bool m_upgraded = false;
};

/// A room's players, whom the server writes to in turn.
struct Party
{
    Party(const ServerProcess &server, int room, int size)
    {
        for (int i = 0; i < size; ++i)
            players.emplace_back(server, room, room * size + i);
        next = players.begin();
    }

    /// Asks only the player whose turn it is. That can make an update seem later, never earlier.
    void read()
    {
        while (next != players.end() && next->read())
            ++next;
        if (next == players.end())
            next = players.begin();
    }

    std::list<Player> players;
    std::list<Player>::iterator next;
};

void runFor(std::list<Party> &parties, Duration time)
{
    for (const Instant end = steadyNow() + time; steadyNow() < end;) {
        std::ranges::for_each(parties, &Party::read);
        std::this_thread::sleep_for(3ms);
    }
}

/// A tick is on time if its update reaches the client before the next is due.
void load(benchmark::State &state, int roomSize)
{
    constexpr auto Span = 30s;
    const ServerProcess server;
    std::list<Party> parties;
    for (int room = 0; room < state.range() / roomSize; ++room) {
        parties.emplace_back(server, room, roomSize);
        runFor(parties, 103ms);
    }
    runFor(parties, 500ms);
    for (Party &party : parties)
        party.players.front().send(Start());
    runFor(parties, 6s); // The countdown, and as long again.

    std::vector<Player *> players;
    for (Party &party : parties) {
        for (Player &player : party.players) {
            player.bytes = 0;
            player.offsets.clear();
            players.push_back(&player);
        }
    }
    const double cpuBefore = cpuSeconds(server);
    for ([[maybe_unused]] const auto _ : state)
        runFor(parties, Span);
    const double cpu = cpuSeconds(server) - cpuBefore;

    std::vector<double> lateness;
    qint64 bytes = 0, most = 0;
    for (const Player *player : players) {
        if (player->offsets.empty()) {
            state.SkipWithError("A player had no update");
            return;
        }
        const double earliest = std::ranges::min(player->offsets);
        for (const double offset : player->offsets)
            lateness.push_back(offset - earliest);
        bytes += player->bytes;
        most = std::max(most, player->bytes);
    }
    std::ranges::sort(lateness);
    const auto seconds = double(Span.count());
    const auto count = double(players.size());
    state.counters["updates_per_s"] = double(lateness.size()) / count / seconds;
    state.counters["on_time_%"] = 100.0
        * double(std::ranges::lower_bound(lateness, 50.0) - lateness.begin())
        / double(lateness.size());
    state.counters["p99_late_ms"] = lateness[lateness.size() * 99 / 100];
    state.counters["server_cpu_%"] = 100 * cpu / seconds;
    state.counters["mean_B_per_s"] = double(bytes) / count / seconds;
    state.counters["most_B_per_s"] = double(most) / seconds;
}

/// 10,000 joins and leaves, a hundred at a time, each batch starting matches in ten new rooms.
void churn(benchmark::State &state)
{
    const ServerProcess server;
    for ([[maybe_unused]] const auto _ : state) {
        for (int batch = 0; batch < 100; ++batch) {
            std::list<Party> parties;
            for (int room = 0; room < 10; ++room)
                parties.emplace_back(server, 10 * batch + room, 10).players.front().send(Start());
            const auto isPlaying = [](const Party &party) {
                return std::ranges::none_of(
                    party.players, [](const Player &player) { return player.offsets.empty(); });
            };
            for (int tries = 0; !std::ranges::all_of(parties, isPlaying); ++tries) {
                if (tries == 200) {
                    state.SkipWithError("A batch did not join");
                    return;
                }
                runFor(parties, 25ms);
            }
            if (batch == 9 || batch == 99)
                state.counters[batch == 9 ? "MiB_at_1000" : "MiB_at_10000"] = residentMiB(server);
        }
    }
}

BENCHMARK_CAPTURE(load, full, SeatCount)
    ->Name("server/load")
    ->Arg(50)
    ->Arg(1000)
    ->Arg(2500)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(load, half, SeatCount / 2)
    ->Name("server/half-rooms")
    ->Arg(2500)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK(churn)->Name("server/churn")->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
