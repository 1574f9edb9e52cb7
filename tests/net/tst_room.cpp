#include "games/arena/online/replica.h"
#include "net/room.h"
#include "support/suite.h"
#include "support/testarena.h"

#include <set>

using namespace net;
using namespace arena::online;

namespace {

/// A client with no socket.
struct Player : Peer
{
    void send(const ServerMessage &message) override
    {
        const ServerMessage heard = decodeServerMessage(encode(message), gameType()).value();
        if (const auto *update = std::get_if<MatchUpdate>(&heard)) {
            replica.receive(wire::read<Update>(update->payload).value());
            replica.catchUp();
        } else if (std::holds_alternative<Waiting>(heard)) {
            waiting = true;
        } else {
            const bool fresh =
                std::exchange(roster, std::get<Roster>(heard)).phase != Phase::Playing;
            if (fresh && roster.phase == Phase::Playing)
                replica = Replica(roster);
            replica.seat(roster);
        }
    }

    void drop(Reason why) override { reason = why; }

    Roster roster;
    Replica replica;
    bool waiting = false;
    std::optional<Reason> reason;
};

void tick(Room &room, int count)
{
    while (count-- > 0)
        room.tick();
}

/// One tick's steering, round the middle.
void weave(Room &room, Player &player)
{
    const Vec2 head = player.replica.state().snakes[player.roster.self].head;
    for (int i = 0; i < StepsPerUpdate; ++i)
        player.replica.step({wrapped(head.angle() + Pi / 2 + head.length() / 4000)});
    room.handle(&player, MatchInput{wire::write(player.replica.takeSteer().value())});
}

void playOut(Room &room, const Player &player)
{
    do
        room.tick();
    while (player.roster.phase == Phase::Playing);
}

} // namespace

class TestRoom : public QObject
{
    Q_OBJECT

    TestArena m_arena;

private slots:
    void onlyTheHostStartsAndTheRolePassesOn()
    {
        Room room(m_arena);
        Player first, second, third;
        room.admit(&first, {.name = " A\tb "});
        room.admit(&second, {});
        room.handle(&second, Start());
        room.tick();
        QCOMPARE(second.roster.phase, Phase::Lobby);
        QCOMPARE(second.roster.people.at(0).name, "A b");

        room.leave(&first, false);
        room.admit(&third, {});
        room.handle(&second, Start());
        room.tick();
        QCOMPARE(third.roster.host, second.roster.self);
        QCOMPARE(third.roster.phase, Phase::Playing);
    }

    void aFounderWhoWasAwayLeadsAgain()
    {
        Room room(m_arena);
        Player founder, guest, back;
        room.admit(&founder, {});
        room.admit(&guest, {});
        room.tick();
        room.leave(&founder, true);
        room.admit(&back, {.token = founder.roster.token});
        room.tick();
        QCOMPARE(guest.roster.host, back.roster.self);
    }

    void fiftyFit()
    {
        Room room(m_arena);
        std::vector<Player> players(SeatCount + 1);
        QCOMPARE(
            std::ranges::count_if(players, [&](Player &player) { return room.admit(&player, {}); }),
            SeatCount);
    }

    void aLateClientSeesWhatTheServerHasUntilTheResultsAndRematch()
    {
        Room room(m_arena);
        Player host, late;
        room.admit(&host, {});
        room.handle(&host, Choose{Terms::BotsOption, Terms::Bots.size() - 1});
        room.handle(&host, Start());
        tick(room, 400);
        room.admit(&late, {});
        int compared = 0;
        while (late.roster.phase != Phase::Results) {
            tick(room, 40);
            const arena::State &truth = *m_arena.state;
            const arena::State &seen = late.replica.state();
            const Vec2 eye = truth.snakes[1].head;
            for (int seat = 0; seat < SeatCount; ++seat) {
                const arena::Snake &snake = truth.snakes[seat];
                if (!snake.alive || distance(snake.head, eye) > 600)
                    continue;
                ++compared;
                QVERIFY(distance(seen.snakes[seat].head, snake.head) < 0.2);
                QVERIFY(distance(seen.snakes[seat].along(60), snake.along(60)) < 10);
                QCOMPARE(seen.snakes[seat].mass, snake.mass);
                QCOMPARE(seen.snakes[seat].power, snake.power);
                QCOMPARE(seen.snakes[seat].skin, snake.skin);
            }
            QCOMPARE(seen.feast().value_or(arena::Feast()).place,
                     truth.feast().value_or(arena::Feast()).place);
            const auto foodNearby = [&](const arena::State &state) {
                QList<int> looks;
                for (const arena::Food &food : state.food) {
                    if (distance(PackedPoint::of(food.position).unpack(), eye) < 600)
                        looks << 100 * int(food.power) + 10 * food.skin + food.value;
                }
                std::ranges::sort(looks);
                return looks;
            };
            QCOMPARE(foodNearby(seen), foodNearby(truth));
            QVERIFY(seen.food.size() < truth.food.size());
        }
        QVERIFY(compared > 100);
        QVERIFY(late.replica.state().ranking() == m_arena.state->ranking());
        room.handle(&host, Start());
        room.tick();
        QCOMPARE(late.roster.phase, Phase::Playing);
    }

    void onlyTheHostLetsAnAskerIn()
    {
        Room room(m_arena);
        Player host, guest, welcome, unwelcome;
        room.admit(&host, {});
        room.admit(&guest, {});
        room.handle(&host, Start());
        room.admit(&unwelcome, {.name = "No"}, false);
        room.admit(&welcome, {}, false);
        room.handle(&welcome, Hello{.name = "Yes"});
        room.tick();
        QVERIFY(welcome.waiting && welcome.roster.people.empty() && guest.roster.askers.empty());
        const std::vector askers = host.roster.askers;
        QCOMPARE(askers.at(1).name, "Yes");

        for (Player *other : {&guest, &unwelcome})
            room.handle(other, Answer{askers[0].id, 1});
        room.handle(&host, Answer{askers[0].id, 0});
        room.handle(&host, Answer{askers[1].id, 1});
        const int step = m_arena.state->step;
        room.tick();
        QVERIFY(unwelcome.reason == Reason::Declined && unwelcome.roster.people.empty());
        QCOMPARE(welcome.roster.people.size(), 3U);
        QVERIFY(welcome.replica.state().snakes[2].alive && welcome.replica.state().step > step);

        // They need not ask twice.
        Player back;
        room.leave(&welcome, true);
        tick(room, 2 * ReconnectSeconds * m_arena.ticksPerSecond);
        room.admit(&back, {.token = welcome.roster.token}, false);
        QVERIFY(!back.waiting);
    }

    void askersAreFewAndWaitOutAMatchButNotALobby()
    {
        Room room(m_arena);
        Player host;
        room.admit(&host, {});
        std::vector<Player> askers(MostAskers + 1);
        QCOMPARE(std::ranges::count_if(
                     askers, [&](Player &asker) { return room.admit(&asker, {}, false); }),
                 MostAskers);
        room.handle(&host, Start());
        playOut(room, host);
        QVERIFY(!askers[0].reason);
        tick(room, Room::AskingSeconds * m_arena.ticksPerSecond + 1);
        QVERIFY(askers[0].reason == Reason::Unanswered && host.roster.askers.empty());
    }

    void aRemovedPlayerIsToldAndMustAskToReturn()
    {
        Room room(m_arena);
        Player host, pest, again;
        room.admit(&host, {});
        room.admit(&pest, {});
        room.handle(&host, Start());
        room.tick();
        room.handle(&pest, Remove{0});
        room.handle(&host, Remove{0});
        room.handle(&host, Remove{1});
        QVERIFY(pest.reason == Reason::Removed && !host.reason);
        room.admit(&again, {.token = pest.roster.token});
        room.tick();
        QVERIFY(again.waiting);
        QCOMPARE(host.roster.people.size(), 1U);
    }

    void friendsDressUnlikeEachOtherAndTheBots()
    {
        Room room(m_arena);
        std::vector<Player> players(arena::tuning.skins + 3);
        for (std::size_t count = 1; count <= players.size(); ++count) {
            room.admit(&players[count - 1], {.skin = 3});
            room.handle(players.data(), Choose{Terms::BotsOption, 4});
            room.handle(players.data(), Start());
            room.tick();
            std::set<int> people, bots;
            for (const arena::Snake &snake : players[0].replica.state().snakes)
                (snake.driver == arena::Driver::Person ? people : bots).insert(snake.skin);
            QCOMPARE(people.size(), std::min<std::size_t>(count, arena::tuning.skins - 1));
            QVERIFY(std::ranges::find_first_of(people, bots) == people.end());
        }
        QCOMPARE(int(players[0].roster.people[0].skin), 3);
    }

    void twoFriendsStartApartInASmallField()
    {
        Room room(m_arena);
        Player host, gone, guest;
        for (Player *player : {&host, &gone, &guest})
            room.admit(player, {});
        room.leave(&gone, false);
        room.handle(&guest, Choose{Terms::BotsOption, 5});
        room.handle(&host, Start());
        room.tick();
        const arena::State &seen = guest.replica.state();
        QCOMPARE(seen.snakes.size(), 6U);
        QCOMPARE(seen.radius, arena::tuning.leastArenaRadius);
        QVERIFY(distance(seen.snakes[0].head, seen.snakes[1].head) > 2 * seen.snakes[1].sight());
    }

    void eachMatchIsInTheNextWorld()
    {
        Room room(m_arena);
        Player host;
        room.admit(&host, {});
        using enum arena::Course::Scenery;
        for (const auto scenery : {Garden, Reef, Caldera, Hive, Garden}) {
            room.handle(&host, Start());
            m_arena.state->step = m_arena.state->lastStep - 3;
            playOut(room, host);
            QCOMPARE(host.replica.state().course.scenery, scenery);
        }
    }

    void everyModeEndsAlikeForAllAndIsTallied_data()
    {
        QTest::addColumn<int>("mode");
        for (int mode = 0; mode < int(Terms::Mode::Count); ++mode)
            QTest::addRow("%d", mode) << mode;
    }

    void everyModeEndsAlikeForAllAndIsTallied()
    {
        QFETCH(const int, mode);
        Room room(m_arena);
        Player host, guest, late;
        room.admit(&host, {});
        room.admit(&guest, {});
        room.handle(&host, Choose{Terms::ModeOption, U8(mode)});
        room.handle(&host, Choose{Terms::LengthOption, 0});
        room.handle(&host, Choose{Terms::BotsOption, 0});
        std::array<int, 3> wins{};
        for (int match = 0; match < 2; ++match) {
            room.handle(&host, Start());
            tick(room, 20);
            if (match == 0)
                room.admit(&late, {});
            while (host.roster.phase == Phase::Playing) {
                for (Player *player : {&host, &guest, &late})
                    weave(room, *player);
                room.tick();
            }
            const arena::State &truth = *m_arena.state;
            QVERIFY(Terms::Mode(mode) == Terms::Mode::Ring || truth.step == 3600);
            for (const Player *player : {&host, &guest, &late}) {
                const int seat = player->roster.self;
                const arena::State &seen = player->replica.state();
                QCOMPARE(seen.outcome(seat), truth.outcome(seat));
                QVERIFY(seen.ranking() == truth.ranking());
                QCOMPARE(seen.teamScore(1), truth.teamScore(1));
                QCOMPARE(seen.bounds().radius, truth.bounds().radius);
                const Roster::Person &person = host.roster.people.at(seat);
                QCOMPARE(int(person.result.score), truth.score(seat));
                QCOMPARE(seen.score(seat), truth.score(seat));
                QCOMPARE(bool(person.result.won), truth.wins(seat));
                wins.at(seat) += person.result.won;
                QCOMPARE(int(person.wins), wins.at(seat));
            }
            QVERIFY(truth.score(truth.winner()) > 0);
        }
    }

    void theBestPersonWinsWhateverTheBotsDidAndKeepsTheTallyWhileAway()
    {
        Room room(m_arena);
        Player host, guest, back;
        room.admit(&host, {});
        room.admit(&guest, {});
        room.handle(&host, Start());
        m_arena.state->step = m_arena.state->lastStep - 3;
        m_arena.state->snakes[1].points = 100;
        m_arena.state->snakes[0].mass = m_arena.state->snakes[2].mass = 200;
        playOut(room, host);
        QCOMPARE(int(host.roster.people[1].result.place), 1);
        room.leave(&guest, true);
        room.admit(&back, {.token = guest.roster.token});
        room.tick();
        QCOMPARE(int(host.roster.people[0].wins), 0);
        QCOMPARE(int(host.roster.people[1].wins), 1);
    }

    void oneWhoIsOutOfARingWatchesAFriend()
    {
        Room room(m_arena);
        Player host, guest, third;
        for (Player *player : {&host, &guest, &third})
            room.admit(player, {});
        room.handle(&host, Choose{Terms::ModeOption, U8(Terms::Mode::Ring)});
        room.handle(&host, Start());
        m_arena.state->snakes[0].points = 1;
        m_arena.state->snakes[0].head = {0, m_arena.state->radius};
        tick(room, 30);
        const std::vector<arena::Snake> &seen = host.replica.state().snakes;
        QVERIFY(!seen[0].alive && !seen[1].trail.empty());
        QVERIFY(distance(seen[0].head, seen[1].head) < 1);
    }

    void theHostPicksTheTeams()
    {
        Room room(m_arena);
        Player host, guest;
        room.admit(&host, {});
        room.admit(&guest, {});
        room.tick();
        QCOMPARE(int(host.roster.people[1].side), 1);
        room.handle(&host, Choose{Terms::ModeOption, U8(Terms::Mode::Teams)});
        room.handle(&host, Assign{0, 1});
        room.handle(&guest, Assign{1, 0});
        room.handle(&host, Start());
        room.tick();
        const std::vector<arena::Snake> &snakes = guest.replica.state().snakes;
        QVERIFY(snakes[0].team == 1 && snakes[1].team == 1);
        QCOMPARE(std::ranges::count(snakes, 0, &arena::Snake::team), 2);
    }

    void aDroppedPlayerHasTenSecondsToReturn()
    {
        for (const int seconds : {9, 11}) {
            Room room(m_arena);
            Player host, gone, back;
            room.admit(&host, {});
            room.admit(&gone, {});
            room.handle(&host, Start());
            room.tick();
            room.leave(&gone, true);
            tick(room, seconds * m_arena.ticksPerSecond);
            QCOMPARE(host.roster.people.size() == 2, seconds < 10);
            const Vec2 head = m_arena.state->snakes[1].head;
            room.admit(&back, {.token = gone.roster.token});
            QCOMPARE(m_arena.state->snakes[1].head == head, seconds < 10);
        }
    }
};

QTEST_GUILESS_MAIN(TestRoom)
#include "net/tst_room.moc"
