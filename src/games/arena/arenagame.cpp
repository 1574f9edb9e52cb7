#include "games/arena/arenagame.h"

#include "games/arena/wardrobe.h"

using namespace arena;

namespace {

/// In the order of Rules::Rivals.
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
    : Game(&m_simulation, arena::cues())
{
    connect(&m_link, &ArenaLink::seatsChanged, this, [this] {
        if (m_online)
            resetScene();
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

void ArenaGame::layOut(const Setup &setup)
{
    m_online = setup.mode == u"online";
    setSimulation(m_online ? static_cast<Simulation *>(&m_match) : &m_simulation);
    if (!m_online)
        m_simulation.rules = {setup.mode == u"match" ? Rules::Mode::Match : Rules::Mode::Endless,
                              Rules::Rivals(setup.indexIn(rivalsChoice())),
                              setup.indexIn(Wardrobe::skinChoice()), setup.seed};
}

void ArenaGame::resetScene()
{
    if (m_online) {
        m_stage.show(&m_link.state(), m_link.self(), m_link.names());
    } else {
        m_stage.show(&m_simulation.rules.state(), 0);
        m_link.setSkin(m_stage.skin());
    }
}

void ArenaGame::stepScene(const Events &)
{
    m_stage.step(m_online ? m_match.changes() : m_simulation.rules.world().changes());
}

void ArenaGame::preview(const Input &input)
{
    m_stage.preview(commandOf(input, m_stage.self()));
}

void ArenaGame::presentScene(float blend)
{
    m_stage.present(blend);
}

std::vector<Stat> ArenaGame::stats() const
{
    const State &state = m_stage.state();
    const Snake &self = m_stage.self();
    // One life is ranked by the length it ended at; a match, by the length left at its end.
    const int mass = self.alive || !state.timed ? self.mass : 0;
    const auto longer = std::ranges::count_if(
        state.snakes, [mass](const Snake &other) { return other.alive && other.mass > mass; });
    return {{"place", tr("Place"), 1 + int(longer)},
            {"kills", tr("Kills"), self.kills},
            {"seconds", tr("Time"), state.step / tuning.stepsPerSecond, Stat::Form::Seconds}};
}
