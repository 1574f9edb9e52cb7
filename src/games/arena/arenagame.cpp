#include "games/arena/arenagame.h"

#include "games/arena/stagefile.h"
#include "games/arena/wardrobe.h"
#include "games/arena/words.h"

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
    m_stage.show(&m_simulation.rules.state(), 0);
}

Journey ArenaGame::readJourney() const
{
    return loadJourney("arena", [](const StageReader &stage) { readStage(stage, 0, 0); });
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
        journeyMode({Wardrobe::skinChoice()}),
        {"endless", tr("Endless"), tr("One life. Grow as long as you can."), choices},
        {"match", tr("Match"), tr("Three minutes, with respawns. The longest wins."), choices},
        {"teams", tr("Teams"), tr("Ten a side. The longer team wins."), choices},
        {"ring", tr("Ring"), tr("The wall closes in. The last snake left wins."), choices},
        Mode::ofTheDay(tr("Today's arena, the same for everyone."), {Wardrobe::skinChoice()}),
    };
}

void ArenaGame::layOut(const Setup &setup)
{
    m_online = setup.mode == u"online";
    setSimulation(m_online ? static_cast<Simulation *>(&m_match) : &m_simulation);
    if (m_online)
        return;
    const int skin = setup.indexIn(Wardrobe::skinChoice());
    const Rules::Mode mode = setup.mode == u"match" ? Rules::Mode::Match
        : setup.mode == u"teams"                    ? Rules::Mode::Teams
        : setup.mode == u"ring"                     ? Rules::Mode::Ring
                                                    : Rules::Mode::Endless;
    const Stage *stage = stageOf(setup);
    m_simulation.rules = stage
        ? Rules(World::populated(readStage(stage->file, skin, setup.seed)).state())
        : Rules(mode, Rules::Rivals(setup.indexIn(rivalsChoice())), skin, setup.seed);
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
    const std::vector<int> order = state.ranking();
    const auto own = std::ranges::find(order, &self, [&](int i) { return &state.snakes[i]; });
    const int steps = state.quest.won() ? state.quest.since : state.step;
    return {{"place", tr("Place"), 1 + int(own - order.begin())},
            {"kills", tr("Kills"), self.kills},
            {"seconds", tr("Time"), steps / tuning.stepsPerSecond, Stat::Form::Seconds},
            {"deaths", tr("Lives lost"), self.deaths},
            {"powers", tr("Power-ups"), state.quest.powers}};
}

bool ArenaGame::won() const
{
    return m_stage.state().quest.won() || Game::won();
}

QString ArenaGame::causeOfLoss() const
{
    // Alone, a ring stops when the player is out, before anybody has won it.
    const QString named = m_online ? winner() : QString();
    return named.isEmpty() ? m_stage.deathBy(m_stage.self().killer) : named;
}

QString ArenaGame::winner() const
{
    const State &state = m_stage.state();
    return state.finished() && state.isContest() ? Words::winner(state, m_stage.names())
                                                 : QString();
}

QString ArenaGame::goalStanding() const
{
    if (m_stage.teams())
        return tr("%1 to %2").arg(m_stage.blueScore()).arg(m_stage.redScore());
    const Stat place = stat("place");
    return m_stage.contest() ? tr("No. %1").arg(place.number) : QString();
}

QString ArenaGame::taskOf(const StarRule &rule) const
{
    if (rule.stat == "deaths" && rule.atMost && rule.limit == 0)
        return tr("Lose no life");
    if (rule.stat == "kills" && !rule.atMost)
        return tr("Cut off %1 snakes").arg(rule.limit);
    if (rule.stat == "powers" && !rule.atMost)
        return tr("Pick up %1 power-ups").arg(rule.limit);
    if (rule.stat == "score" && !rule.atMost)
        return tr("Finish with a length of %1").arg(rule.limit);
    return Game::taskOf(rule);
}
