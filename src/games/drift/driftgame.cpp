#include "games/drift/driftgame.h"

#include "games/drift/layoutfile.h"
#include "games/drift/words.h"

using namespace drift;

Journey DriftGame::readJourney() const
{
    return loadJourney("drift", readLayout);
}

std::vector<Mode> DriftGame::modes() const
{
    return {
        journeyMode(),
        {"wrap", tr("Wrap"), tr("Leave by one edge, come back by the other.")},
        {"walls", tr("Walls"), tr("Everything bounces, your shots too.")},
        {"frontier", tr("Frontier"), tr("The edges change with every wave.")},
        Mode::ofTheDay(tr("Today's rocks, the same for everyone.")),
    };
}

void DriftGame::layOut(const Setup &setup)
{
    const Rules::Field field = setup.mode == u"walls" ? Rules::Field::Walls
        : setup.mode == u"frontier"                   ? Rules::Field::Shifting
                                                      : Rules::Field::Wrap;
    const Stage *stage = stageOf(setup);
    m_simulation.rules =
        stage ? Rules(readLayout(stage->file), setup.seed) : Rules(field, setup.seed);
}

void DriftGame::resetScene()
{
    m_scene.clear();
    m_thrustKey = false;
}

void DriftGame::stepScene(const Events &events)
{
    m_scene.step(state(), events);
}

void DriftGame::presentScene(float blend)
{
    m_lag = (1 - blend) * StepSeconds;
    emit m_world.changed();
    emit presented();
}

std::vector<Stat> DriftGame::stats() const
{
    const State &s = state();
    const int flown = s.step - (s.won() ? s.calmFor : 0);
    std::vector<Stat> all{
        {"seconds", tr("Time"), flown / tuning.stepsPerSecond, Stat::Form::Seconds},
        {"combo", tr("Combo"), s.tally.bestCombo, Stat::Form::Factor},
        {"grazes", tr("Near misses"), s.tally.grazes},
        {"wave", tr("Wave"), s.wave},
        {"hits", tr("Hits"), s.hits},
        {"accuracy", tr("Accuracy"), int(100LL * s.hits / std::max(1, s.shots)),
         Stat::Form::Percent},
        {"crashes", tr("Ships lost"), s.tally.crashes},
        {"bumps", tr("Bumps"), s.tally.bumps},
        {"burn", tr("Thrust"), s.tally.burnSteps / tuning.stepsPerSecond, Stat::Form::Seconds},
        {"slings", tr("Slingshots"), s.tally.slings},
        {"crystals", tr("Crystals"), s.tally.crystals},
        {"feathers", tr("Perfect"), s.tally.feathers}};
    if (s.layout.endless)
        std::swap(all[0], all[3]);
    return all;
}

qreal DriftGame::goalShare() const
{
    const State &s = state();
    const Part part = partOf(s);
    return std::clamp((part.done + qreal(s.taskShare())) / part.tasks, 0.0, 1.0);
}

int DriftGame::secondsLeft() const
{
    const int seconds = (state().clock + tuning.stepsPerSecond - 1) / tuning.stepsPerSecond;
    return state().layout.seconds > 0 ? seconds : -1;
}

qreal DriftGame::power() const
{
    // The last step of a shield can last, while a new ship waits for room.
    return qreal(std::max({state().tripleFor, state().weaponFor, state().shieldFor - 1}))
        / tuning.powerSteps;
}

QString DriftGame::powerName() const
{
    const State &s = state();
    return nameOfPrize(s.shieldFor > std::max(s.tripleFor, s.weaponFor) ? Thing::Shield
                           : s.tripleFor >= s.weaponFor                 ? Thing::TripleFire
                           : s.weapon == Thing::Lance                   ? Thing::LanceFire
                                                                        : Thing::MissileFire);
}

qreal DriftGame::danger() const
{
    const State &s = state();
    const float reach = tuning.field.y / 3;
    qreal danger = s.lives == 1 ? 0.3 : 0;
    if (s.isAt(Task::Fight) || (secondsLeft() >= 0 && secondsLeft() <= 10))
        danger += 0.6;
    for (const Thing &thing : s.things) {
        const float gap = s.towards(s.ship.position, thing).length();
        if (thing.isDanger() && gap < reach)
            danger += 0.6 * (1 - gap / reach);
    }
    return std::min(1.0, danger);
}

qreal DriftGame::jumpCharge() const
{
    return 1 - qreal(state().hyperspaceIn) / tuning.hyperspaceChargeSteps;
}

QVariantList DriftGame::landmarks() const
{
    const State &s = state();
    const Task &task = s.task();
    QVariantList all;
    const auto mark = [&](Vec2 centre, float radius) {
        all.append(QRectF(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius));
    };
    mark(s.ship.position, 3 * tuning.shipRadius);
    if (task.kind == Task::Gate) {
        mark(s.placeOf(task), task.size);
    } else if (task.kind == Task::Tow) {
        mark(task.at, tuning.hookRadius);
        mark(task.to, tuning.dockRadius);
    } else if (task.kind == Task::Land) {
        mark(s.padOf(task).body.position, tuning.cushionRadius);
    } else if (task.kind == Task::Orbit) {
        const Planet &planet = s.layout.planets[task.planet];
        mark(planet.body.position, planet.radius);
    } else if (const Thing *boss = s.find(Thing::Boss)) {
        mark(boss->body.position, boss->radius());
    }
    return all;
}
