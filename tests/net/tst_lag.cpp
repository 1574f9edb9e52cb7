#include "games/arena/online/match.h"
#include "games/arena/online/replica.h"
#include "games/arena/rules/rules.h"
#include "support/suite.h"

using namespace net;
using namespace arena::online;

namespace {

enum Stalled { Upstream = 1, Downstream = 2, Phone = 4, Host = 8 };

/// Delivers in order, as TCP does.
struct Line
{
    void post(int nowMs, std::function<void()> deliver)
    {
        queue.emplace_back(nowMs + delayMs + random.below(jitterMs + 1), std::move(deliver));
    }

    void deliver(int nowMs)
    {
        for (; !queue.empty() && queue.front().first <= nowMs; queue.pop_front())
            queue.front().second();
    }

    int delayMs = 0;
    int jitterMs = 0;
    Random random;
    std::deque<std::pair<int, std::function<void()>>> queue;
};

/// One player and their server, on a clock that moves a step at a time.
struct Session
{
    Session(int delayMs, int jitterMs, const Options &options = gameType().presets())
        : match(options, {{}}, 1)
        , replica(Roster{.phase = Phase::Playing, .people = {{}}, .setup = match.setup()})
        , up{delayMs, jitterMs, Random(1)}
        , down{delayMs, jitterMs, Random(2)}
    {
        while (match.countsDown())
            match.tick();
    }

    const arena::Snake &shown() const { return replica.state().snakes[0]; }

    void step(arena::Command command, int stalled = 0)
    {
        const int nowMs = ++clock * 1000 / 60;
        if ((stalled & (Upstream | Host)) == 0)
            up.deliver(nowMs);
        if ((stalled & Host) == 0 && clock % StepsPerUpdate == 0) {
            match.tick();
            const Update update = wire::read<Update>(match.updateFor(0)).value();
            steeringLag = taken - update.own.played;
            down.post(nowMs, [this, update] { replica.receive(update); });
        }
        if ((stalled & (Downstream | Phone)) == 0)
            down.deliver(nowMs);
        if ((stalled & Phone) != 0)
            return;
        replica.step(command);
        ++taken;
        if (const auto steer = replica.takeSteer())
            up.post(nowMs, [this, steer] { match.receive(0, wire::write(*steer)); });
    }

    /// The mean steps by which the server trails the player, and their picture the server.
    QPointF lagOver(int steps, int stalled = 0)
    {
        QPointF sum;
        for (int i = 0; i < steps; ++i) {
            step({wrapped(0.05F * float(clock % 126))}, stalled);
            sum += QPointF(steeringLag, match.state().step - replica.state().step);
        }
        return sum / steps;
    }

    arena::online::Match match;
    Replica replica;
    Line up, down;
    int clock = 0;
    int taken = 0;
    int steeringLag = 0;
};

} // namespace

class TestLag : public QObject
{
    Q_OBJECT

private slots:
    void lagIsNormalTwoSecondsAfterAnyStall_data()
    {
        QTest::addColumn<int>("delayMs");
        QTest::addColumn<int>("jitterMs");
        QTest::addColumn<int>("stalled");
        for (const auto &[delay, jitter] : {std::pair{2, 0}, {20, 15}, {80, 50}}) {
            for (const auto &[name, part] : {std::pair<const char *, int>{"up", Upstream},
                                             {"down", Downstream},
                                             {"both ways", Upstream | Downstream},
                                             {"phone", Phone},
                                             {"host", Host}})
                QTest::addRow("%s, %d+%d ms", name, delay, jitter) << delay << jitter << part;
        }
    }

    void lagIsNormalTwoSecondsAfterAnyStall()
    {
        QFETCH(const int, delayMs);
        QFETCH(const int, jitterMs);
        QFETCH(const int, stalled);
        for (const int stallMs : {100, 250, 420, 1000, 3500}) {
            Session session(delayMs, jitterMs);
            session.lagOver(120 + stallMs % 17);
            const QPointF normal = session.lagOver(120);
            QVERIFY(normal.x() < 8 + 0.06 * (delayMs + jitterMs));
            session.lagOver(stallMs * 60 / 1000, stalled);
            session.lagOver(120);
            const QPointF after = session.lagOver(30);
            QVERIFY2(std::abs(after.x() - normal.x()) <= 3 && after.y() - normal.y() <= 3,
                     qPrintable(QString("After %1 ms: %2 and %3 steps, not %4 and %5")
                                    .arg(stallMs)
                                    .arg(after.x())
                                    .arg(after.y())
                                    .arg(normal.x())
                                    .arg(normal.y())));
        }
    }

    void aSnakeLeftAloneGoesTheWayItWasBorn()
    {
        Session session(60, 30);
        const arena::Snake &truth = session.match.state().snakes[0];
        float born = truth.heading;
        while (truth.deaths < 3) {
            const bool wasAlive = truth.alive;
            session.step(arena::commandOf({}, session.shown()));
            born = wasAlive ? born : truth.heading;
            QVERIFY(std::abs(wrapped(truth.heading - born)) < 0.02F);
            QVERIFY(!session.match.finished());
        }
    }

    void steeringAnswersAtOnceAndStaysSmoothThroughJitter()
    {
        Options crowded = gameType().presets();
        crowded[Terms::BotsOption] = Terms::Bots.size() - 1;
        Session session(50, 50, crowded);
        int smooth = 0, rough = 0, othersSmooth = 0, othersRough = 0;
        for (int step = 0; step < 600; ++step) {
            const std::vector<arena::Snake> before = session.replica.state().snakes;
            const float turn = step / 25 % 2 == 0 ? 0.1F : -0.1F;
            session.step({wrapped(before[0].heading + turn)});
            for (int seat = 0; seat < SeatCount && step > 40; ++seat) {
                const arena::Snake &now = session.replica.state().snakes[seat];
                if (!now.alive || !before[seat].alive || now.trail.empty()
                    || before[seat].trail.empty())
                    continue;
                const float pace = distance(now.head, before[seat].head) / (now.speed() / 60);
                const bool even = pace > 0.6F && pace < 1.6F;
                if (seat == 0)
                    ++(even && wrapped(now.heading - before[0].heading) * turn > 0 ? smooth
                                                                                   : rough);
                else
                    ++(even ? othersSmooth : othersRough);
            }
        }
        qInfo("own: %d even, %d not; others: %d even, %d not", smooth, rough, othersSmooth,
              othersRough);
        QVERIFY(smooth > 300 && smooth > 10 * rough);
        QVERIFY(othersSmooth > 300 && othersSmooth > 10 * othersRough);
    }
};

QTEST_GUILESS_MAIN(TestLag)
#include "net/tst_lag.moc"
