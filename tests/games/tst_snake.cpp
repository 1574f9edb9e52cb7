#include "games/snake/rules/freeplay.h"
#include "games/snake/rules/players.h"
#include "games/snake/rules/twists.h"
#include "games/snake/snakegame.h"
#include "games/snake/stagefile.h"
#include "support/events.h"
#include "support/snakeloop.h"
#include "support/suite.h"

#include <QJsonDocument>

#include <set>

using namespace snake;
using enum Action;

class TestSnake : public QObject
{
    Q_OBJECT

    /// Presses `turns` in one step, then steps until the snake has moved or stopped.
    static Events move(Rules &rules, std::initializer_list<Action> turns = {})
    {
        Input input;
        for (const Action turn : turns)
            input.edges.push_back({turn});
        Events events = rules.step(input);
        while (!has(events, EventId::Moved) && rules.outcome() == Outcome::Undecided
               && !rules.state().waiting)
            events = rules.step({});
        return events;
    }

    static Rules with(std::deque<Cell> body, Direction heading, Cell food = cellAt(19, 29),
                      Board board = {})
    {
        return Rules(State{
            .board = std::move(board), .body = std::move(body), .heading = heading, .food = food});
    }

    static Cell head(const Rules &rules) { return rules.state().body.front(); }

    static Rules freePlay(const FreePlay &play, std::uint32_t seed = 1)
    {
        return {play.layout(seed), seed};
    }

    /// A round on this map, with no apple but its own.
    static Rules on(std::vector<std::string> map, Terms terms = {}, int length = 3)
    {
        terms.grows = terms.rivalGoal > 0 || terms.lockEvery > 0;
        return {Layout{.map = std::move(map), .length = length, .terms = terms}, 1};
    }

    /// A move for each letter of "urdl".
    static Events walk(Rules &rules, std::string_view moves)
    {
        Events events;
        for (const char letter : moves)
            events = move(rules, {Action(std::string_view("urdl").find(letter))});
        return events;
    }

    static Kind at(const Rules &rules, int column, int row)
    {
        return rules.field().grid[cellAt(column, row)];
    }

private slots:
    void startsInTheOpenAndWaitsForAnyDirection()
    {
        std::vector<FreePlay> plays{{},
                                    {.wraps = true},
                                    {.size = Size::Small},
                                    {.size = Size::Medium},
                                    {.size = Size::Tall}};
        for (int maze = 0; maze < MazeCount; ++maze)
            plays.push_back({.maze = Maze(maze)});
        for (const FreePlay &play : plays) {
            for (const Direction direction : Directions) {
                Rules rules = freePlay(play);
                for (int step = 0; step < 2000; ++step)
                    QVERIFY(!has(rules.step({}), EventId::Moved));
                QVERIFY(has(rules.step(Input{.edges = {{direction}}}), EventId::Moved));
                move(rules);
                QCOMPARE(rules.outcome(), Outcome::Undecided);
                QCOMPARE(rules.state().board.next(rules.state().body[1], direction), head(rules));
            }
        }
    }

    void speeds()
    {
        for (const auto &[pace, ms] :
             {std::pair{Pace::Slow, 500}, {Pace::Normal, 200}, {Pace::Fast, 120}}) {
            Rules rules = freePlay({.wraps = true, .pace = pace});
            move(rules, {Up});
            int moves = 0;
            for (int time = 0; time < 3000; time += tuning.stepMs)
                moves += has(rules.step({}), EventId::Moved);
            QCOMPARE(moves, 3000 / ms);
        }
        State state = freePlay({.pace = Pace::Rising}).state();
        const int atFirst = state.moveMs();
        state.eaten = 10;
        QVERIFY(state.moveMs() < atFirst);
        state.eaten = 500;
        QCOMPARE(state.moveMs(), tuning.risingToMs);
    }

    void eatingGrowsAndScores()
    {
        Rules rules = with({2, 1, 0}, Right, 3);
        QVERIFY(has(move(rules), EventId::Ate));
        QVERIFY((rules.state().body == std::deque{3, 2, 1, 0}));
        QCOMPARE(rules.state().score, 1);
    }

    void edgesKillOrWrap()
    {
        const std::deque body{cellAt(0, 2), cellAt(0, 1), cellAt(0, 0)};
        Rules walled = with(body, Down);
        move(walled, {Left});
        QCOMPARE(walled.outcome(), Outcome::Lost);
        Rules wrapped = with(body, Down, 599, {.wraps = true});
        move(wrapped, {Left});
        QCOMPARE(head(wrapped), cellAt(19, 2));
    }

    void wallsKill()
    {
        Rules rules = with({2, 1, 0}, Right, 99, {.walls = {3}});
        move(rules);
        QCOMPARE(rules.outcome(), Outcome::Lost);
    }

    void theLeavingTailIsSafeButTheBodyIsNot()
    {
        Rules square = with({20, 21, 1, 0}, Left);
        move(square, {Up});
        QCOMPARE(square.outcome(), Outcome::Undecided);
        Rules longer = with({21, 22, 2, 1, 0}, Left);
        move(longer, {Up});
        QCOMPARE(longer.outcome(), Outcome::Lost);
    }

    void twoQuickTurnsBothHappen()
    {
        Rules rules = with({cellAt(0, 2), cellAt(0, 1), cellAt(0, 0)}, Down);
        rules.step(Input{.edges = {{Right}, {Up}}});
        QCOMPARE(rules.facing(), Up);
        move(rules);
        QCOMPARE(head(rules), cellAt(1, 2));
        move(rules);
        QCOMPARE(head(rules), cellAt(1, 1));
    }

    void noRunOfTurnsReversesTheSnake()
    {
        Random random(1);
        Rules rules = freePlay({.wraps = true});
        for (int i = 0; i < 5000; ++i) {
            const auto any = [&] { return Action(random.below(4)); };
            move(rules, {any(), any(), any()});
            // Only a reversal can kill a snake this short.
            QCOMPARE(rules.outcome(), Outcome::Undecided);
            if (rules.state().body.size() > 3)
                rules = freePlay({.wraps = true}, i);
        }
    }

    void aPortalLeadsOutOfItsTwin()
    {
        Rules rules = with({2, 1, 0}, Right, 99, {.portals = {3, cellAt(10, 10)}});
        QVERIFY(has(move(rules), EventId::Teleported));
        QCOMPARE(head(rules), cellAt(11, 10));
    }

    void theBonusComesFadesAndPays()
    {
        State state = with({2, 1, 0}, Right, 3, {.wraps = true}).state();
        state.eaten = tuning.foodsPerBonus - 1;
        Rules rules(state);
        QVERIFY(has(move(rules), EventId::BonusAppeared));
        QCOMPARE(rules.bonusWorth(), tuning.bonusPoints);

        state = rules.state();
        state.food = 599;
        state.bonus = 4;
        Rules prompt(state);
        QCOMPARE(amountOf(move(prompt), EventId::BonusWon), tuning.bonusPoints);
        QCOMPARE(prompt.state().score, 1 + tuning.bonusPoints);

        state.bonus = 598;
        Rules late(state);
        for (int i = 1; i < tuning.bonusMoves; ++i)
            move(late);
        QCOMPARE(late.bonusWorth(), 1);
        move(late);
        QCOMPARE(late.state().bonus, NoCell);
    }

    void theNextFoodDoesNotDependOnTheWayToThisOne()
    {
        int same = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            State fromLeft = with({301, 300, 280}, Right, 302).state();
            State fromBelow = with({322, 342, 362, 382}, Up, 302).state();
            fromLeft.random = fromBelow.random = Random(seed);
            Rules one(fromLeft);
            Rules other(fromBelow);
            move(one);
            move(other);
            // Unless one of the two bodies lies on its cell.
            same += one.state().food == other.state().food;
            QVERIFY(one.state().food == other.state().food
                    || !other.state().openCells()->contains(one.state().food)
                    || !one.state().openCells()->contains(other.state().food));
        }
        QVERIFY(same > 90);
    }

    void mazesAreConnectedAndHaveNoDeadEnds()
    {
        std::set<std::vector<Cell>> distinct;
        for (int maze = 0; maze < MazeCount; ++maze) {
            const Rules rules = freePlay({.maze = Maze(maze)});
            const Board &board = rules.state().board;
            const CellSet open = rules.state().openCells().value();
            distinct.insert(board.walls);
            const auto passable = [&](Cell cell) {
                return open.contains(cell) || std::ranges::contains(rules.state().body, cell);
            };
            std::vector<Cell> reached{0};
            for (std::size_t i = 0; i < reached.size(); ++i) {
                int exits = 0;
                for (const Direction direction : Directions) {
                    const Cell cell = board.next(reached[i], direction);
                    exits += passable(cell);
                    if (passable(cell) && std::ranges::count(reached, cell) == 0)
                        reached.push_back(cell);
                }
                QVERIFY(exits >= 2);
            }
            QCOMPARE(std::ssize(reached), open.size() + 3);
        }
        QCOMPARE(distinct.size(), 6U);
    }

    void everyBoardCanBeFilledAndFoodIsAlwaysOnAFreeCell()
    {
        for (const Size size : {Size::Small, Size::Medium, Size::Classic, Size::Tall}) {
            State state = freePlay({.size = size, .pace = Pace::Fast}).state();
            state.body = {cellAt(0, 2), cellAt(0, 1), cellAt(0, 0)};
            state.heading = Down;
            state.food = cellAt(3, 3);
            Rules rules(state);
            for (int i = 0; i < 200000 && rules.outcome() == Outcome::Undecided; ++i) {
                if (has(move(rules, {alongLoop(state.board, head(rules))}), EventId::Ate))
                    QVERIFY(rules.state().isValid());
            }
            QCOMPARE(rules.outcome(), Outcome::Won);
            QCOMPARE(std::ssize(rules.state().body), state.board.area());
        }
    }

    void aTurnThatIsALittleLateStillSaves()
    {
        Rules rules = on({"....", ".S..", "....", "...."});
        walk(rules, "u");
        for (int ms = 0; ms < tuning.normalMs + 50; ms += tuning.stepMs)
            rules.step({});
        walk(rules, "r");
        QCOMPARE(head(rules), cellAt(2, 0));
    }

    void aBumpCostsAHeartAndWaitsForASafeDirection()
    {
        Rules rules = on({".#..", "#S..", "....", "...."}, {.spareHearts = 1});
        QVERIFY(has(walk(rules, "u"), EventId::Bumped));
        QCOMPARE(rules.state().cause, Kind::Wall);
        QCOMPARE(rules.state().struck, cellAt(1, 0));
        walk(rules, "uld");
        QVERIFY(rules.state().waiting);
        walk(rules, "rr");
        QCOMPARE(rules.state().cause, Kind::Empty);
        walk(rules, "r");
        QCOMPARE(rules.outcome(), Outcome::Lost);
        QCOMPARE(rules.state().cause, Kind::Edge);
    }

    void aSnakeThatIsBoxedInBacksOutForAHeart()
    {
        Rules rules = on({".#..", "#S#.", "....", "...."}, {.spareHearts = 2});
        QVERIFY(has(walk(rules, "u"), EventId::Flipped));
        QCOMPARE(rules.state().bumps, 1);
        walk(rules, "r");
        QCOMPARE(head(rules), cellAt(2, 3));

        Rules walledUp = on({".#..", "#S#.", "#.#.", "#.#."}, {.spareHearts = 2});
        walk(walledUp, "u");
        QCOMPARE(walledUp.outcome(), Outcome::Lost);
    }

    void aStoppedSnakeAlwaysHasAWayOut()
    {
        int stops = 0;
        for (std::uint32_t seed = 0; seed < 300; ++seed) {
            Rules rules({.map = {"g...g", ".S...", ".....", "....>", "g..Rg"},
                         .length = 8,
                         .terms = {.spareHearts = 4}},
                        seed);
            Random random(seed);
            for (int turn = 0; turn < 200 && rules.outcome() == Outcome::Undecided; ++turn) {
                if (rules.state().waiting) {
                    ++stops;
                    QVERIFY(std::ranges::any_of(
                        Directions, [&](Direction way) { return rules.field().isSafe(way); }));
                }
                rules.step(Input{.edges = {{Action(random.below(4))}}});
                for (int step = 0; step < 40; ++step)
                    rules.step({});
            }
        }
        QVERIFY(stops > 1000);
    }

    void aHeartMendsAFloorThatLeftNoWayOut()
    {
        State state = on({"_~_.", "_S_.", "....", "...."}, {.spareHearts = 1}).state();
        for (Item &floor : state.items)
            floor = {.kind = Kind::Pit, .cell = floor.cell, .count = 9};
        Rules rules(state);
        QVERIFY(has(walk(rules, "u"), EventId::Bumped));
        walk(rules, "u");
        QCOMPARE(head(rules), cellAt(1, 0));
    }

    void anActComesAfterItsFruitAndWarnsOfDanger()
    {
        const Map map{"Sa..................", "....................", "....................",
                      "...................."};
        const Map brought{"....................", "....................", "....................",
                          "...a#..............."};
        Rules rules({.map = map,
                     .terms = {.moveMs = 200, .grows = false},
                     .acts = {{.at = 1,
                               .moveMs = 150,
                               .darkens = true,
                               .items = itemsBrought(brought, map).value()}}},
                    1);
        QVERIFY(has(walk(rules, "r"), EventId::ActBegan));
        QCOMPARE(rules.state().moveMs(), 150);
        QVERIFY(rules.state().terms.dark);
        walk(rules, std::string(tuning.warningMoves - 1, 'r'));
        QCOMPARE(at(rules, 3, 3), Kind::Apple);
        QCOMPARE(at(rules, 4, 3), Kind::Empty);
        QVERIFY(rules.state().isValid());
        QVERIFY(has(walk(rules, "r"), EventId::WallRose));
        QCOMPARE(at(rules, 4, 3), Kind::Wall);
    }

    void nothingArrivesOnOrJustBeforeEitherSnake()
    {
        State state =
            on({"S...........", "............", "............", "............"}, {.twin = true})
                .state();
        for (const Cell cell : {cellAt(3, 0), cellAt(8, 0)})
            state.items.push_back({.kind = Kind::Wall, .cell = cell, .away = 1});
        Rules rules(state);
        walk(rules, "rrrrd");
        QVERIFY(rules.state().board.walls.empty());
        walk(rules, "d");
        QCOMPARE(rules.state().board.walls.size(), 2U);
    }

    void noAppleGrowsWhereTheTwinWouldMeetAToadstool()
    {
        const Rules rules = on({"S.......", "........", "......x.", "........"}, {.twin = true});
        for (int number = 0; number < 200; ++number)
            QVERIFY(rules.field().freeCell(number) != cellAt(1, 2));
    }

    void anActMustFitItsBoard()
    {
        const Map board{"S#", ".."};
        QVERIFY(itemsBrought({"..", "#a"}, board));
        for (const Map &map : {Map{".."}, {"..", "..."}, {".a", ".."}, {"..", "S."}})
            QVERIFY(!itemsBrought(map, board));
    }

    void everyStageHasItsOwnPictureAndStarsInPlainWords()
    {
        const SnakeGame game;
        std::set<QString> pictures;
        for (const Stage &stage : game.journey().stages) {
            QVERIFY2(QFile::exists(":/art/" + stage.art + ".svg"), qPrintable(stage.art));
            QVERIFY(pictures.insert(stage.art).second);
            for (const StarRule &rule : stage.rules)
                QVERIFY2(!game.taskOf(rule).contains(": at"), qPrintable(game.taskOf(rule)));
        }
        QCOMPARE(game.taskOf({"bumps", 0, true}), "Don't bump into anything");
        QCOMPARE(game.taskOf({"cherries", 1}), "Catch a cherry");
        QCOMPARE(game.taskOf({"cherries", 3}), "Catch 3 cherries");
    }

    void quickFruitMultipliesAndSlowFruitDoesNot()
    {
        const std::vector<std::string> map{"Saaa..a", ".......", ".......", "......."};
        Rules quick = on(map, {.goal = 4, .streaks = true});
        walk(quick, "rrrrrr");
        QCOMPARE(quick.score(), 1 + 2 + 3 + 4);
        QCOMPARE(quick.outcome(), Outcome::Won);
        Rules slow = on(map, {.goal = 4, .streaks = true});
        walk(slow, "rrrdddrrulurru");
        QCOMPARE(slow.score(), 1 + 2 + 3 + 1);
        QCOMPARE(slow.state().tally.longestStreak, 3);
        QCOMPARE(slow.state().tally.turns, 8);
    }

    void aKeyOpensOnlyItsOwnDoors()
    {
        Rules rules = on({"SjJK", "....", "....", "...J"});
        walk(rules, "rr");
        QCOMPARE(at(rules, 3, 3), Kind::Empty);
        walk(rules, "r");
        QCOMPARE(rules.state().cause, Kind::Door);
    }

    void aTimedDoorShutsButNeverOnTheSnake()
    {
        Rules rules =
            on({"SjJ.......", "..........", "..........", ".........."}, {.doorMoves = 2});
        walk(rules, "rrrr");
        QCOMPARE(at(rules, 2, 0), Kind::Body);
        QVERIFY(has(walk(rules, "r"), EventId::DoorShut));
        QCOMPARE(at(rules, 2, 0), Kind::Door);
        QCOMPARE(at(rules, 1, 0), Kind::Key);
    }

    void aLockedAppleHasAKey()
    {
        const Rules rules = on({"S.....", "......", "......", "......"}, {.lockEvery = 1});
        QCOMPARE(rules.field().grid[rules.state().food], Kind::Door);
        QCOMPARE(std::ranges::count(rules.state().items, Kind::Key, &Item::kind), 1);
    }

    void poisonShortensALongSnakeAndStopsAShortOne()
    {
        const std::vector<std::string> map{"S....ax.", "........", "........", "........"};
        Rules longer = on(map, {}, 7);
        QCOMPARE(amountOf(walk(longer, "rrrrrr"), EventId::Poisoned), 1);
        QCOMPARE(std::ssize(longer.state().body), 8 - tuning.poisonCells);
        QCOMPARE(longer.score(), 0);
        QCOMPARE(longer.state().tally.toadstools, 1);
        Rules shorter = on(map);
        walk(shorter, "rrrrrr");
        QCOMPARE(shorter.state().cause, Kind::Poison);
    }

    void aMouseRunsButCanBeCornered()
    {
        Rules rules = on({"S..m....", ".#######", "........", "........"});
        walk(rules, "rrr");
        QCOMPARE(rules.score(), 0);
        walk(rules, "rrrr");
        QCOMPARE(rules.score(), tuning.mousePoints);
        QCOMPARE(rules.state().tally.mice, 1);
    }

    void aCrateScoresFillsOrBreaksAndComesBack()
    {
        Rules scoring = on({"Sc.o", "....", "....", "...."});
        walk(scoring, "rr");
        QCOMPARE(scoring.score(), tuning.cratePoints);

        Rules filling = on({"Sc_.", "....", "....", "...."});
        walk(filling, "rrr");
        QCOMPARE(head(filling), cellAt(3, 0));

        Rules breaking = on({"Sc#.....", "........", "........", "........"});
        QVERIFY(has(walk(breaking, "r"), EventId::Smashed));
        QCOMPARE(breaking.state().tally.smashed, 1);
        walk(breaking, "drrrrr");
        QCOMPARE(at(breaking, 1, 0), Kind::Crate);
    }

    void aCrackedFloorFallsBehindTheTailAndMends()
    {
        Rules rules = on({"S~......", "........", "........", "........"}, {.mendMoves = 3});
        walk(rules, "rrrr");
        QCOMPARE(at(rules, 1, 0), Kind::Pit);
        walk(rules, "rrr");
        QCOMPARE(at(rules, 1, 0), Kind::Cracked);
    }

    void aSawHurtsAHeadButBouncesOffABody()
    {
        Rules headOn = on({"S....<", "......", "......", "......"});
        walk(headOn, "rrrrr");
        QCOMPARE(headOn.state().cause, Kind::Saw);
        Rules sideOn = on({"S.....", ".<....", "......", "......"}, {}, 8);
        walk(sideOn, "rrrrr");
        QCOMPARE(sideOn.outcome(), Outcome::Undecided);
        QCOMPARE(sideOn.state().items[0].variant, int(Right));
    }

    void spikesTakeTurns()
    {
        Rules rules = on({"S...................", "....................", "....................",
                          "*+.................."});
        walk(rules, "rrrrrrrrrr");
        QVERIFY(at(rules, 0, 3) == Kind::Spikes && at(rules, 1, 3) == Kind::RaisedSpikes);
        walk(rules, "rrrrrrrr");
        QVERIFY(at(rules, 0, 3) == Kind::RaisedSpikes && at(rules, 1, 3) == Kind::Spikes);
    }

    void aGhostCatchesASnakeThatLingers()
    {
        Rules rules = on({"S...", "....", "....", "...g"});
        for (int lap = 0; lap < 8; ++lap)
            walk(rules, "rdlu");
        QCOMPARE(rules.state().cause, Kind::Ghost);
    }

    void theLightFadesWithHungerButNotALamps()
    {
        State state =
            on({"S..........i", "............", "............", "............"}, {.dark = true})
                .state();
        QCOMPARE(darkness::light(state, {0, 0}, {5, 0}), 1);
        state.sinceMealMoves = tuning.lightMoves;
        QCOMPARE(darkness::light(state, {0, 0}, {5, 0}), 0);
        QCOMPARE(darkness::light(state, {0, 0}, {10, 0}), 1);
    }

    void dangersGlintInTheDarkButLightNothingElse()
    {
        State state =
            on({"S.......>.._", "............", "............", "........x..."}, {.dark = true})
                .state();
        state.sinceMealMoves = tuning.lightMoves;
        for (const Item &item : state.items) {
            QCOMPARE(darkness::light(state, {0, 0}, placeOf(item.cell)), tuning.glint);
            QCOMPARE(darkness::light(state, {0, 0}, placeOf(item.cell - 1)), 0);
        }
    }

    void aRivalStartsAsLongAsItIsDrawnAndStaysSo()
    {
        Rules rules = on({"S....rrrrr", ".........r", "........Rr", "..........", "..........",
                          "..........", ".........."});
        QCOMPARE(rules.state().rival.body.front(), cellAt(8, 2));
        QCOMPARE(rules.state().rival.body.back(), cellAt(5, 0));
        walk(rules, "rdddd");
        QVERIFY(rules.state().rival.body.front() != cellAt(8, 2));
        QCOMPARE(rules.state().rival.body.size(), 8U);
    }

    void theGridKeepsUpWithAPlainRound()
    {
        Rules rules = freePlay({.size = Size::Small, .wraps = true, .pace = Pace::Fast});
        for (int step = 0; step < 30000 && rules.outcome() == Outcome::Undecided; ++step) {
            if (rules.step(botInput(rules)).empty())
                continue;
            const Grid afresh(rules.state());
            for (Cell cell = 0; cell < CellCount; ++cell)
                QCOMPARE(rules.field().grid[cell], afresh[cell]);
        }
        QVERIFY(rules.state().eaten > 20);
    }

    void eachWorldEndsInASpectacleOfItsOwn()
    {
        const SnakeGame game;
        for (int world = 1; world <= WorldCount; ++world) {
            State state = readLayout(game.journey().stages[6 * world - 1].file).firstState(1);
            state.eaten = state.terms.goal - 1;
            Field field(state);
            while (!field.state.acts.empty())
                acts::advance(field);
            QCOMPARE(field.state.terms.spectacle, Spectacle(world));
            QCOMPARE(has(field.events, EventId::SpectacleBegan),
                     state.terms.spectacle == Spectacle::None);
        }
    }

    void sweepingTheFirstStageBlindEarnsNoMoreThanTheWin()
    {
        const SnakeGame game;
        const Stage &stage = game.journey().stages[0];
        QVERIFY(stage.rules[0].stat == u"seconds" && stage.rules[1].stat == u"turns");
        for (int lane = 2; lane <= 25; ++lane) {
            for (const char *sidestep : {"l", "r"}) {
                Rules rules(readLayout(stage.file), lane);
                while (rules.outcome() == Outcome::Undecided && rules.state().ms < 600'000)
                    walk(rules, std::string(lane, 'u') + sidestep);
                if (rules.outcome() != Outcome::Won)
                    continue;
                QVERIFY(!stage.rules[0].isMetBy(rules.state().ms / 1000));
                QVERIFY(!stage.rules[1].isMetBy(rules.state().tally.turns));
            }
        }
    }

    void theRivalWinsItsRaceOrIsTrapped()
    {
        Rules raced = on({"S.....R.:", ".........", ".........", "........."}, {.rivalGoal = 1});
        walk(raced, "rdlu");
        QCOMPARE(raced.outcome(), Outcome::Lost);
        QCOMPARE(raced.state().cause, Kind::Apple);

        Rules trapping = on({"S...#R", ".....#", "......", "......"});
        walk(trapping, "rrr");
        QCOMPARE(trapping.score(), tuning.rivalPoints);
        QVERIFY(trapping.state().rival.body.empty());
    }

    void theOldSerpentLeavesTheAppleToHuntAndOnlyThenBites()
    {
        const int huntTicks = (tuning.huntEveryMoves - tuning.huntMoves) * tuning.moveTicks;
        for (const Spectacle spectacle : {Spectacle::None, Spectacle::Serpent}) {
            for (const int ticks : {0, huntTicks}) {
                const bool hunting = spectacle == Spectacle::Serpent && ticks > 0;
                Field field({.terms = {.spareHearts = 2, .spectacle = spectacle},
                             .body = {cellAt(5, 10), cellAt(5, 9), cellAt(5, 8)},
                             .ticks = ticks,
                             .food = cellAt(19, 14),
                             .rival = {.home = cellAt(10, 14), .body = {cellAt(10, 14)}}});
                rival::slither(field);
                QCOMPARE(field.state.rival.body.front(), cellAt(hunting ? 9 : 11, 14));
                QCOMPARE(has(field.events, EventId::HuntBegan), hunting);

                field.state.rival.body = {cellAt(6, 10)};
                field.survey();
                rival::slither(field);
                QCOMPARE(field.state.bumps, int(hunting));
            }
        }
    }

    void everyGoalNamesItsNumberAndWhatTheCounterShows()
    {
        SnakeGame game;
        for (const Stage &stage : game.journey().stages) {
            Setup setup{.mode = game.journey().mode};
            setup.setStage(stage.number);
            game.start(setup);
            const QString goal = stage.goal;
            for (const int number : {game.goal(), game.rivalGoal()})
                QVERIFY2(number == 0 || goal.split(u' ').contains(QString::number(number)),
                         qPrintable(goal));
            for (const auto &[word, art] : {std::pair{"apples", "snake/fruit"},
                                            {"mice", "snake/twist-mice"},
                                            {"crates", "snake/twist-crates"}})
                QVERIFY2(goal.contains(word) == game.goalArt().contains(art), qPrintable(goal));
        }
    }

    void theFirstStageIsTooWideForAStraightRunToBite()
    {
        const Layout layout = readLayout(SnakeGame().journey().stages[0].file);
        QVERIFY(layout.length + (layout.terms.goal - 1) * layout.terms.growth
                <= std::ssize(layout.map[0]));
    }

    void theTwinEatsAndCrashesForBoth()
    {
        Rules rules = on({"S....#a.", "........", "........", "........"}, {.twin = true});
        walk(rules, "r");
        QCOMPARE(rules.score(), 1);
        walk(rules, "r");
        QCOMPARE(rules.state().struck, cellAt(5, 0));

        Rules meeting = on({"S....", ".....", ".....", "....."}, {.twin = true});
        walk(meeting, "rr");
        QCOMPARE(meeting.state().cause, Kind::Twin);
    }

    void aFlipLeadsOutOfADeadEnd()
    {
        Rules rules = on({"#a#.", "#S#.", "....", "....", "...."}, {.flips = true});
        QVERIFY(has(walk(rules, "u"), EventId::Flipped));
        walk(rules, "d");
        QCOMPARE(head(rules), cellAt(1, 4));
    }

    void everyMixOfTwistsStaysValidAndResumes()
    {
        for (std::uint32_t mix = 0; mix < 1U << TwistCount; ++mix) {
            FreePlay play{
                .size = Size(mix % 3), .wraps = mix % 5 == 0, .pace = Pace::Fast, .twists = mix};
            if (mix % 7 < 3)
                play.maze = Maze(mix / 7 % MazeCount);
            QVERIFY2(play.layout(mix).isValid(), qPrintable(QString::number(mix)));
            Rules rules = freePlay(play, mix);
            for (int second = 0; second < 4; ++second) {
                QVERIFY2(rules.state().isValid(), qPrintable(QString::number(mix)));
                Rules resumed(rules.state());
                for (int step = 0; step < 600 && rules.outcome() == Outcome::Undecided; ++step) {
                    const Input input = botInput(rules);
                    rules.step(input);
                    resumed.step(input);
                }
                QCOMPARE(stateHash(resumed.state()), stateHash(rules.state()));
            }
        }
    }

    void everyStageCanBeWonAndSuspendedOnTheWay()
    {
        const SnakeGame game;
        QCOMPARE(game.journey().stages.size(), 30U);
        for (const Stage &stage : game.journey().stages) {
            bool valid = true;
            const auto wins = [&](std::uint32_t seed) {
                Rules rules(readLayout(stage.file), seed);
                for (int step = 0; step < 36000 && rules.outcome() == Outcome::Undecided; ++step) {
                    if (!rules.step(botInput(rules)).empty())
                        valid = valid && rules.state().isValid();
                }
                return rules.outcome() == Outcome::Won;
            };
            std::uint32_t seed = 1;
            while (seed < 20 && !wins(seed))
                ++seed;
            QVERIFY2(valid && seed < 20, qPrintable(stage.name));
        }
    }

    void aBadMapIsNamed()
    {
        for (const QString map :
             {"S... .... .... ...", "S..? .... .... ....", ".... .... .... S...",
              "S..1 .... .... ....", "S... #... .... ....", ".... .... .... ...."}) {
            const QJsonObject file{{"scenery", "vault"},
                                   {"moveMs", 200},
                                   {"fruit", 1},
                                   {"map", QJsonArray::fromStringList(map.split(u' '))}};
            const StageReader stage(QJsonDocument(file).toJson(), "01.json");
            readLayout(stage);
            QVERIFY2(stage.mistake().startsWith("01.json: map must"), qPrintable(map));
        }
    }
};

QTEST_GUILESS_MAIN(TestSnake)
#include "games/tst_snake.moc"
