#include "games/blaster/blastergame.h"

#include "games/blaster/level.h"
#include "games/blaster/rules/waves.h"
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

FreeMode freeModeOf(const QString &id)
{
    return id == u"blitz"   ? FreeMode::Blitz
        : id == u"pacifist" ? FreeMode::Pacifist
        : id == u"zones"    ? FreeMode::Zones
                            : FreeMode::Endless;
}

qreal healthOf(const Unit &boss)
{
    return std::min(1.0,
                    qreal(boss.hitPoints)
                        / traitsOf(traitsOf(boss.kind).boss.value_or(boss.kind)).hitPoints);
}

} // namespace

std::vector<Mode> BlasterGame::modes() const
{
    return {
        journeyMode({aimChoice()}),
        {"endless", tr("Endless"), tr("The waves never stop growing."), {aimChoice()}},
        {"blitz", tr("Blitz"), tr("Two minutes, and endless ships."), {aimChoice()}},
        {"pacifist", tr("Pacifist"), tr("Fly through gates to blow enemies up.")},
        {"zones", tr("Zones"), tr("You can fire only from inside a zone."), {aimChoice()}},
        Mode::ofTheDay(tr("Today's waves, without your upgrades."), {aimChoice()}),
    };
}

void BlasterGame::layOut(const Setup &setup)
{
    const Stage *stage = stageOf(setup);
    Terms terms = stage ? readTerms(stage->file) : termsOf(freeModeOf(setup.mode));
    if (stage)
        terms.world = stage->world;
    m_simulation.rules =
        Rules(firstState(stage ? stage->number : 0, std::move(terms),
                         stage ? readWaves(stage->file) : std::vector<Wave>(),
                         upgradesIn(setup.upgrades), setup.indexIn(aimChoice()) == 1, setup.seed));
}

Counters BlasterGame::upgradesFor(const Setup &setup) const
{
    const Upgrades owned = setup.isDaily() ? Upgrades() : upgradesIn(progress()->counters());
    Counters upgrades;
    owned.fields([&](const char *name, int count) { upgrades[name] = count; });
    return upgrades;
}

Counters BlasterGame::mostUpgrades() const
{
    Counters upgrades{{"drone", int(Drone::Gunner)}};
    for (const Ware &ware : Wares) {
        if (!ware.slot)
            upgrades[ware.id] = ware.most;
    }
    return upgrades;
}

Journey BlasterGame::readJourney() const
{
    return loadJourney("blaster", [](const StageReader &stage) {
        readTerms(stage);
        readWaves(stage);
    });
}

void BlasterGame::resetScene()
{
    m_scene.clear();
    m_aim = {};
}

void BlasterGame::stepScene(const Events &events)
{
    if (m_presented)
        m_scene.step(m_simulation.rules, events);
}

void BlasterGame::presentScene(float blend)
{
    m_lag = (1 - blend) * StepSeconds;
    m_presented = true;
    for (CrowdSource *layer : {&m_floor, &m_ground, &m_bosses, &m_enemies, &m_figures})
        emit layer->changed();
    emit presented();
}

void BlasterGame::drawBossLayer(Batch &batch) const
{
    drawBosses(batch, moment());
    if (const auto &wreck = m_scene.wreck())
        drawWreck(batch, moment(), *wreck);
}

std::vector<Stat> BlasterGame::stats() const
{
    const State &s = state();
    std::vector<Stat> stats{{"seconds", tr("Time"),
                             std::max(0, s.step - s.endedFor + 1) / tuning.stepsPerSecond,
                             Stat::Form::Seconds},
                            {"kills", tr("Kills"), s.kills},
                            {"coins", tr("Coins"), m_simulation.rules.earnings()},
                            {"wave", tr("Wave"), s.endlessWave},
                            {"hits", tr("Ships lost"), s.shipsLost()},
                            {"multiplier", tr("Multiplier"), s.bestMultiplier, Stat::Form::Factor},
                            {"gems", tr("Gems"), s.gems},
                            {"blast", tr("Best blast"), s.bestBlast},
                            {"bombs", tr("Bombs used"), s.bombsUsed},
                            {"breaches", tr("Breaches"), s.beaconHits}};
    if (s.level == 0)
        std::swap(stats[0], stats[s.terms.seconds > 0 ? 5 : 3]);
    return stats;
}

Reward BlasterGame::reward() const
{
    return {.gains = {{"coins", m_simulation.rules.earnings()}}};
}

int BlasterGame::secondsLeft() const
{
    return state().terms.seconds > 0
        ? (state().stepsLeft() + tuning.stepsPerSecond - 1) / tuning.stepsPerSecond
        : -1;
}

qreal BlasterGame::gauge() const
{
    const State &s = state();
    if (const Unit *boss = s.boss())
        return healthOf(*boss);
    if (s.terms.beacon > 0)
        return std::max(0.0, 1 - qreal(s.beaconHits) / s.terms.beacon);
    return s.level == 0 ? qreal(s.step % stepsIn(tuning.waveSeconds)) / stepsIn(tuning.waveSeconds)
                        : goalShare();
}

qreal BlasterGame::goalShare() const
{
    const State &s = state();
    if (won())
        return 1;
    switch (s.terms.goal) {
    case Goal::Boss:
        return s.boss() ? 1 - healthOf(*s.boss()) : 0;
    case Goal::Survive:
        return 1 - qreal(s.stepsLeft()) / std::max(1, s.terms.seconds * tuning.stepsPerSecond);
    case Goal::Score:
        return std::min(1.0, qreal(s.score) / s.terms.target);
    case Goal::Kills:
        return std::min(1.0, qreal(s.kills) / s.terms.target);
    case Goal::Cores:
        return std::min(1.0, qreal(s.cores) / s.terms.target);
    default:
        return s.kills / std::max(1.0, qreal(s.kills) + enemiesLeft(s));
    }
}
