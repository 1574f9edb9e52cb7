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
        {"levels",
         tr("Levels"),
         tr("Ten levels. Clear one to open the next."),
         {Choice::ladder(tr("Level"), levelNames(), progress()->cleared()), aimChoice()}},
        {"endless", tr("Endless"), tr("The waves never stop growing."), {aimChoice()}},
        Mode::ofTheDay(tr("Today's waves, without your upgrades."), {aimChoice()}),
    };
}

void BlasterGame::layOut(const Setup &setup)
{
    const int number = setup.mode == u"levels" ? setup.level() : 0;
    const Level level = number > 0 ? Level::load(number) : Level();
    if (!level.error.isEmpty())
        qFatal("%s", qPrintable(level.error)); // Levels are compiled in, and a test loads them all.
    m_simulation.rules = {number, level.waves, upgradesIn(setup.upgrades),
                          setup.indexIn(aimChoice()) == 1, setup.seed};
}

Counters BlasterGame::upgradesFor(const Setup &setup) const
{
    Counters upgrades;
    for (const Ware &ware : Wares)
        upgrades[ware.id] = setup.isDaily() ? 0 : ware.owned(progress()->counters());
    return upgrades;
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
    const int prize = m_simulation.rules.earnings() - state().coins;
    return {state().level > 0 ? Stat::time(tr("Time"), state().step / tuning.stepsPerSecond)
                              : Stat::count(tr("Wave"), state().endlessWave),
            Stat::count(tr("Kills"), state().kills),
            {tr("Coins"),
             QString::number(state().coins)
                 + (prize > 0 ? QStringLiteral(" + %1").arg(prize) : QString())}};
}

Reward BlasterGame::reward() const
{
    return {.gains = {{"coins", m_simulation.rules.earnings()}},
            .bests = {{Progress::Cleared, m_simulation.rules.won() ? state().level : 0}}};
}

QString BlasterGame::stage() const
{
    return state().level > 0 ? levelNames().value(state().level - 1)
                             : tr("Wave %1").arg(std::max(1, state().endlessWave));
}

QString BlasterGame::tip() const
{
    return QStringList{
        tr("Green gems multiply your score"), tr("They dash straight, so step aside"),
        tr("Their shots can be shot down"),   tr("Each one splits into three"),
        tr("Keep moving, and save a bomb"),   tr("They dodge, so sweep your fire"),
        tr("Get round the shields"),          tr("Cut a path through"),
        tr("Spend your coins first"),         tr("It has three forms")}
        .value(state().level - 1);
}

qreal BlasterGame::gauge() const
{
    if (const Unit *unit = boss())
        return qreal(unit->hitPoints)
            / traitsOf(unit->kind >= Kind::Hive ? Kind::Hive : Kind::Warden).hitPoints;
    const auto &waves = state().waves;
    if (waves.empty())
        return qreal(state().step % stepsIn(tuning.waveSeconds)) / stepsIn(tuning.waveSeconds);
    return qreal(std::ranges::count(waves, 0, &Wave::repeats)) / qreal(waves.size());
}

QStringList BlasterGame::levelNames()
{
    return {tr("First light"), tr("Wasps"),      tr("Crossfire"),   tr("Mitosis"),
            tr("The Warden"),  tr("Quick feet"), tr("Shield wall"), tr("The swarm"),
            tr("No quarter"),  tr("The Hive")};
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
