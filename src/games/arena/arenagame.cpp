#include "games/arena/arenagame.h"

#include "games/arena/rules/players.h"
#include "games/arena/wardrobe.h"

using namespace arena;

namespace {

constexpr int SnakeCount = 50;

Choice rivalsChoice()
{
    return {.id = "rivals",
            .name = ArenaGame::tr("Rivals"),
            .options = {{"easy", ArenaGame::tr("Easy")},
                        {"normal", ArenaGame::tr("Normal")},
                        {"hard", ArenaGame::tr("Hard")}},
            .preset = 1};
}

} // namespace

ArenaGame::ArenaGame()
{
    connect(&m_link, &ArenaLink::seatsChanged, this, [this] {
        if (m_online)
            showRoom();
    });
}

std::vector<Mode> ArenaGame::modes() const
{
    if (m_link.seated())
        return {{.id = "online",
                 .name = tr("With friends"),
                 .recordsScores = false,
                 .pauses = false,
                 .suspends = false,
                 .countsDown = false}};
    const std::vector<Choice> choices{rivalsChoice(), Wardrobe::skinChoice()};
    return {
        {"endless", tr("Endless"), tr("One life. Grow as long as you can."), choices},
        {"match", tr("Match"), tr("Three minutes, with respawns. The longest wins."), choices},
        Mode::ofTheDay(tr("Today's arena, the same for everyone."), {Wardrobe::skinChoice()}),
    };
}

void ArenaGame::start(const Setup &setup)
{
    m_online = setup.mode == u"online";
    if (m_online) {
        showRoom();
        return;
    }
    // Percentages of foragers and of hunters; the rest wander.
    constexpr std::pair<int, int> Mixes[] = {{45, 0}, {60, 15}, {35, 55}};
    const auto [foragers, hunters] = Mixes[setup.indexIn(rivalsChoice())];
    const bool timed = setup.mode == u"match";
    const int skin = setup.indexIn(Wardrobe::skinChoice());
    World world({.drivers = mixOfBots(SnakeCount, foragers, hunters),
                 .seed = setup.seed,
                 .timed = timed,
                 .mostHeadStart = timed ? 0 : 350,
                 .reservedSkin = skin});
    world.reseat(0, Driver::Person, skin);
    adopt(std::move(world));
}

void ArenaGame::step(const Input &input)
{
    const Command command = commandOf(input);
    if (m_online) {
        m_stage.step(m_link.step(command));
        return;
    }
    m_commands[0] = command;
    driveBots(*m_world, m_commands);
    m_stage.step(m_world->step(m_commands));
}

Input ArenaGame::botInput()
{
    const Command command = m_online ? think(World(m_link.state()), m_link.self(), Driver::Hunter)
                                     : think(*m_world, 0, Driver::Hunter);
    Input input{.stick = Vec2::fromAngle(command.heading)};
    input.hold(Action::Primary, command.boost);
    return input;
}

Outcome ArenaGame::outcome() const
{
    const State &state = m_stage.state();
    if (state.finished())
        return &state.snakes[state.ranking().front()] == &m_stage.self() ? Outcome::Won
                                                                         : Outcome::TimeUp;
    // A moment passes first, so that the player sees what they hit.
    const bool dead =
        !state.timed && !m_stage.alive() && m_stage.self().age >= tuning.stepsPerSecond * 2 / 3;
    return dead ? Outcome::Lost : Outcome::Undecided;
}

std::vector<Stat> ArenaGame::stats() const
{
    const State &state = m_stage.state();
    const Snake &self = m_stage.self();
    // One life is ranked by the length it ended at; a match, by the length left at its end.
    const int mass = self.alive || !state.timed ? self.mass : 0;
    const auto longer = std::ranges::count_if(
        state.snakes, [mass](const Snake &other) { return other.alive && other.mass > mass; });
    return {Stat::count(tr("Place"), 1 + int(longer)), Stat::count(tr("Kills"), self.kills),
            Stat::time(tr("Time"), state.step / tuning.stepsPerSecond)};
}

fields::Error ArenaGame::restore(const QJsonValue &saved)
{
    return restoreState<State>(saved, [this](State state) { adopt(World(std::move(state))); });
}

Command ArenaGame::commandOf(const Input &input) const
{
    const Vec2 way = input.movement();
    return {way == Vec2{} ? m_stage.self().command.heading : way.angle(),
            input.holds(Action::Primary)};
}

void ArenaGame::showRoom()
{
    m_stage.show(&m_link.state(), m_link.self(), m_link.names());
}

void ArenaGame::adopt(World world)
{
    m_world = std::move(world);
    m_commands.resize(m_world->state().snakes.size());
    m_stage.show(&m_world->state(), 0);
    m_link.setSkin(m_stage.skin());
}
