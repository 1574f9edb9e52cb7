#include "games/blaster/blastergame.h"

#include "games/blaster/level.h"
#include "games/blaster/wares.h"

using namespace blaster;

namespace {

Choice aimChoice()
{
    return {.id = "aim",
            .name = BlasterGame::tr("Aim"),
            .options = {{"manual", BlasterGame::tr("Aim myself")},
                        {"auto", BlasterGame::tr("Auto-aim")}},
            .kind = Choice::Kind::Assist};
}

} // namespace

std::vector<Mode> BlasterGame::modes() const
{
    return {
        journeyMode({aimChoice()}),
        {"endless", tr("Endless"), tr("The waves never stop growing."), {aimChoice()}},
        Mode::ofTheDay(tr("Today's waves, without your upgrades."), {aimChoice()}),
    };
}

void BlasterGame::layOut(const Setup &setup)
{
    const Stage *stage = stageOf(setup);
    m_simulation.rules = {stage ? stage->number : 0,
                          stage ? readWaves(stage->file) : std::vector<Wave>(),
                          upgradesIn(setup.upgrades), setup.indexIn(aimChoice()) == 1, setup.seed};
}

Counters BlasterGame::upgradesFor(const Setup &setup) const
{
    Counters upgrades;
    for (const Ware &ware : Wares)
        upgrades[ware.id] = setup.isDaily() ? 0 : ware.owned(progress()->counters());
    return upgrades;
}

Counters BlasterGame::mostUpgrades() const
{
    Counters upgrades;
    for (const Ware &ware : Wares)
        upgrades[ware.id] = ware.most;
    return upgrades;
}

Journey BlasterGame::readJourney() const
{
    return loadJourney("blaster", readWaves);
}

void BlasterGame::resetScene()
{
    m_scene.clear();
    m_aim = {};
}

void BlasterGame::stepScene(const Events &events)
{
    m_scene.step(state(), events);
}

void BlasterGame::presentScene(float blend)
{
    m_lag = (1 - blend) * StepSeconds;
    emit m_world.changed();
    emit presented();
}

std::vector<Stat> BlasterGame::stats() const
{
    std::vector<Stat> stats{
        {"seconds", tr("Time"), state().step / tuning.stepsPerSecond, Stat::Form::Seconds},
        {"kills", tr("Kills"), state().kills},
        {"coins", tr("Coins"), m_simulation.rules.earnings()},
        {"wave", tr("Wave"), state().endlessWave},
        {"hits", tr("Ships lost"),
         std::max(0, tuning.lives + state().upgrades.life - state().lives)}};
    if (state().level == 0)
        std::swap(stats[0], stats[3]);
    return stats;
}

Reward BlasterGame::reward() const
{
    return {.gains = {{"coins", m_simulation.rules.earnings()}}};
}

qreal BlasterGame::gauge() const
{
    if (const Unit *unit = boss())
        return qreal(unit->hitPoints)
            / traitsOf(unit->kind >= Kind::Hive ? Kind::Hive : Kind::Warden).hitPoints;
    return state().waves.empty()
        ? qreal(state().step % stepsIn(tuning.waveSeconds)) / stepsIn(tuning.waveSeconds)
        : goalShare();
}

qreal BlasterGame::goalShare() const
{
    const auto &waves = state().waves;
    return qreal(std::ranges::count(waves, 0, &Wave::repeats)) / std::max(1, int(waves.size()));
}

void BlasterGame::drawGallery(Batch &batch)
{
    using enum Kind;
    float y = -140;
    for (const Kind kind : {Red, Orange, Yellow, Blue, Splitter, Dodger, Shielded, Gnat}) {
        Scene::drawUnit(batch, {.body = {{}, {1, 0}}, .kind = kind}, {0, y}, 0);
        y += 40;
    }
}

const Unit *BlasterGame::boss() const
{
    const auto unit = std::ranges::find_if(
        state().units, [](const Unit &unit) { return traitsOf(unit.kind).boss; });
    return unit == state().units.end() ? nullptr : &*unit;
}
