#include "net/replica.h"
#include "net/room.h"
#include "support/suite.h"

using namespace net;

namespace {

/// A client with no socket.
struct Player : Peer
{
    void send(const Report &report) override
    {
        const Report heard = decodeReport(encode(report)).value();
        if (const auto *update = std::get_if<Update>(&heard)) {
            replica.receive(*update);
            replica.catchUp();
        } else {
            const bool fresh =
                std::exchange(roster, std::get<Roster>(heard)).phase != Phase::Playing;
            if (fresh && roster.phase == Phase::Playing)
                replica = Replica(roster.self);
        }
    }

    void dismiss(Reason why) override { reason = why; }

    Roster roster;
    Replica replica;
    std::optional<Reason> reason;
};

void tick(Room &room, int count)
{
    while (count-- > 0)
        room.tick();
}

} // namespace

class TestRoom : public QObject
{
    Q_OBJECT

private slots:
    void onlyTheHostStartsAndTheRolePassesOn()
    {
        Room room;
        Player first, second, third;
        room.admit(&first, {.name = " A\tb "});
        room.admit(&second, {});
        room.handle(&second, Start());
        room.tick();
        QCOMPARE(second.roster.phase, Phase::Lobby);
        QCOMPARE(second.roster.people.at(0).name, "A b");

        room.part(&first, false);
        room.admit(&third, {});
        room.handle(&second, Start());
        room.tick();
        QCOMPARE(third.roster.host, second.roster.self);
        QCOMPARE(third.roster.phase, Phase::Playing);
    }

    void aFounderWhoWasAwayLeadsAgain()
    {
        Room room;
        Player founder, guest, back;
        room.admit(&founder, {});
        room.admit(&guest, {});
        room.tick();
        room.part(&founder, true);
        room.admit(&back, {.token = founder.roster.token});
        room.tick();
        QCOMPARE(guest.roster.host, back.roster.self);
    }

    void fiftyFit()
    {
        Room room;
        std::vector<Player> players(RoomSize + 1);
        QCOMPARE(
            std::ranges::count_if(players, [&](Player &player) { return room.admit(&player, {}); }),
            RoomSize);
    }

    void aLateClientSeesWhatTheServerHasUntilTheResultsAndRematch()
    {
        Room room;
        Player host, late;
        room.admit(&host, {});
        room.handle(&host, Start());
        tick(room, 400);
        room.admit(&late, {});
        int compared = 0;
        while (late.roster.phase != Phase::Results) {
            tick(room, 40);
            const arena::State &truth = *room.state();
            const arena::State &seen = late.replica.state();
            const Vec2 eye = truth.snakes[1].head;
            for (int seat = 0; seat < RoomSize; ++seat) {
                const arena::Snake &snake = truth.snakes[seat];
                if (!snake.alive || distance(snake.head, eye) > 600)
                    continue;
                ++compared;
                QVERIFY(distance(seen.snakes[seat].head, snake.head) < 0.2);
                QVERIFY(distance(seen.snakes[seat].along(60), snake.along(60)) < 10);
                QCOMPARE(seen.snakes[seat].mass, snake.mass);
            }
            const auto foodNearby = [&](const arena::State &state) {
                return std::ranges::count_if(state.food, [&](const arena::Food &food) {
                    return distance(Spot::of(food.position).point(), eye) < 600;
                });
            };
            QCOMPARE(foodNearby(seen), foodNearby(truth));
            QVERIFY(seen.food.size() < truth.food.size());
        }
        QVERIFY(compared > 100);
        QVERIFY(late.replica.state().ranking() == room.state()->ranking());
        room.handle(&host, Start());
        room.tick();
        QCOMPARE(late.roster.phase, Phase::Playing);
    }

    void aDroppedPlayerHasTenSecondsToReturn()
    {
        for (const int seconds : {9, 11}) {
            Room room;
            Player host, gone, back;
            room.admit(&host, {});
            room.admit(&gone, {});
            room.handle(&host, Start());
            room.tick();
            room.part(&gone, true);
            tick(room, seconds * Room::TicksPerSecond);
            room.admit(&back, {.token = gone.roster.token});
            room.tick();
            QCOMPARE(back.roster.token == gone.roster.token, seconds < 10);
        }
    }
};

SUITE(TestRoom)
#include "net/tst_room.moc"
