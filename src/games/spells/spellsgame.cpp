#include "games/spells/spellsgame.h"

#include "games/spells/rules/bosses.h"
#include "games/spells/rules/tricks.h"
#include "games/spells/rules/waves.h"
#include "games/spells/scriptfile.h"
#include "input/symbolpen.h"

using namespace spells;

namespace {

Choice difficultyChoice()
{
    return {.id = "difficulty",
            .name = SpellsGame::tr("Difficulty"),
            .options = {{"easy", SpellsGame::tr("Easy")},
                        {"normal", SpellsGame::tr("Normal")},
                        {"hard", SpellsGame::tr("Hard")}},
            .preset = int(Difficulty::Normal),
            .kind = Choice::Kind::Assist,
            .easiest = int(Difficulty::Easy)};
}

} // namespace

SpellsGame::SpellsGame()
    : Game(&m_simulation, spells::cues())
{
    connect(&m_ghosts, &SpellsGhosts::fieldChanged, this,
            [this] { m_ghosts.show(state(), std::nullopt); });
}

Journey SpellsGame::readJourney() const
{
    return loadJourney("spells", readStage);
}

std::vector<Mode> SpellsGame::modes() const
{
    return {
        journeyMode({difficultyChoice()}),
        {"endless", tr("Endless"), tr("The night never ends."), {difficultyChoice()}},
        Mode::ofTheDay(tr("Tonight's ghosts, the same for everyone."), {difficultyChoice()}),
    };
}

void SpellsGame::layOut(const Setup &setup)
{
    const Stage *stage = stageOf(setup);
    State state = stage ? readStage(stage->file) : State();
    state.random = Random(setup.seed);
    state.difficulty = Difficulty(setup.indexIn(difficultyChoice()));
    m_simulation.rules = Rules(std::move(state));
}

Input SpellsGame::botInput(int seat)
{
    Input input = Game::botInput(seat);
    if (!input.symbols.empty())
        emit botDrew(SymbolPen::toList(botStrokes(m_simulation.rules).front()),
                     input.symbols.front());
    return input;
}

void SpellsGame::stepScene(const Events &)
{
    m_unshownMs = m_unshownMs.value_or(0) + tuning.stepMs;
}

void SpellsGame::presentScene(float)
{
    m_ghosts.show(state(), std::exchange(m_unshownMs, 0));
    emit presented();
}

std::vector<Stat> SpellsGame::stats() const
{
    const State &s = state();
    std::vector<Stat> stats{
        {"misses", tr("Misses"), s.misses},
        {"banished", tr("Banished"), s.banished},
        {"combo", tr("Combo"), s.bestCombo + 1, Stat::Form::Factor},
        {"wave", tr("Wave"), s.wave},
        {"wounds", tr("Wounds"), s.wounds},
        {"most", tr("At once"), s.mostAtOnce},
        {"close", tr("Close calls"), s.closeCalls},
        {"seconds", tr("Time"), (s.elapsedMs - s.learningMs) / 1000, Stat::Form::Seconds}};
    if (s.chapter == 0)
        std::swap(stats[0], stats[3]);
    return stats;
}

int SpellsGame::scene() const
{
    return sceneOf(state());
}

qreal SpellsGame::gauge() const
{
    return state().boss() ? bossHealth(state()) : goalShare();
}

qreal SpellsGame::goalShare() const
{
    const State &s = state();
    if (s.boss())
        return 1 - bossHealth(s);
    return s.script.waves.empty()
        ? qreal(s.wave % tuning.wavesPerScene) / tuning.wavesPerScene
        : qreal(std::max(0, s.wave - !won())) / qreal(s.script.waves.size());
}

std::pair<Symbol, Symbol> SpellsGame::lessons() const
{
    for (const Ghost &ghost : state().ghosts) {
        if (!state().harmless || !ghost.haunting())
            continue;
        if (ghost.kind == Kind::Duet && ghost.queue.size() > 1)
            return {ghost.queue[0], ghost.queue[1]};
        if (ghost.queue.front() == PinchSymbol && !m_byMouse)
            return {PinchSymbol, Symbol::None};
    }
    return {state().lesson, Symbol::None};
}

int SpellsGame::wanted() const
{
    const State &s = state();
    int wanted =
        (s.lightningMs > 0 ? bitOf(Symbol::Z) : 0) | (s.heartMs > 0 ? bitOf(Symbol::Circle) : 0);
    // A doubtful stroke is never settled in a way that hurts.
    int spared = 0;
    for (const Ghost &ghost : s.ghosts)
        (ghost.kind == Kind::Fairy ? spared : wanted) |= wantedBy(s, ghost);
    return wanted & ~spared;
}

qreal SpellsGame::danger() const
{
    qreal come = hearts() == 1 || state().boss() ? 0.5 : 0;
    for (const Ghost &ghost : state().ghosts) {
        if (ghost.haunting() && ghost.kind != Kind::Fairy && !isStill(state(), ghost))
            come = std::max(come, 1.3 - 3 * timeLeftOf(state(), ghost));
    }
    return std::min(come, 1.0);
}
