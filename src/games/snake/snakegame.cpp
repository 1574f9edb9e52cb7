#include "games/snake/snakegame.h"

#include "games/snake/rules/freeplay.h"
#include "games/snake/stagefile.h"

using namespace snake;

namespace {

/// In the order of Pace.
Choice speedChoice()
{
    return {.id = "speed",
            .name = SnakeGame::tr("Speed"),
            .options = {{"slow", SnakeGame::tr("Slow")},
                        {"normal", SnakeGame::tr("Normal")},
                        {"fast", SnakeGame::tr("Fast")},
                        {"rising", SnakeGame::tr("Rising")}},
            .preset = int(Pace::Normal)};
}

/// In the order of Maze.
Choice mazeChoice()
{
    return {.id = "maze",
            .name = SnakeGame::tr("Maze"),
            .options = {{"pillars", SnakeGame::tr("Pillars")},
                        {"cross", SnakeGame::tr("Cross")},
                        {"rooms", SnakeGame::tr("Rooms")},
                        {"tunnels", SnakeGame::tr("Tunnels")},
                        {"gates", SnakeGame::tr("Gates")},
                        {"vault", SnakeGame::tr("Vault")}}};
}

/// In the order of Size.
Choice sizeChoice()
{
    return {.id = "size",
            .name = SnakeGame::tr("Board"),
            .options = {{"small", SnakeGame::tr("Small")},
                        {"medium", SnakeGame::tr("Medium")},
                        {"classic", SnakeGame::tr("Classic")},
                        {"tall", SnakeGame::tr("Tall")}},
            .preset = int(Size::Classic),
            .kind = Choice::Kind::Variant,
            .offered = int(Size::Medium)};
}

/// In the order of Twist. Each is off or on, and each mix has its own top ten.
std::vector<Choice> twistChoices()
{
    const Option twists[TwistCount] = {
        {"streaks", SnakeGame::tr("Streaks")}, {"keys", SnakeGame::tr("Locks")},
        {"poison", SnakeGame::tr("Poison")},   {"mice", SnakeGame::tr("Mice")},
        {"crates", SnakeGame::tr("Crates")},   {"cracks", SnakeGame::tr("Cracks")},
        {"saws", SnakeGame::tr("Saws")},       {"dark", SnakeGame::tr("Darkness")},
        {"rival", SnakeGame::tr("Rival")},     {"twin", SnakeGame::tr("Twin")}};
    std::vector<Choice> choices;
    for (const Option &twist : twists) {
        choices.push_back({.id = twist.id,
                           .name = twist.name,
                           .options = {{"off", {}}, twist},
                           .kind = Choice::Kind::Twist});
    }
    return choices;
}

FreePlay freePlayOf(const Setup &setup)
{
    if (setup.isDaily())
        return {.maze = Maze(setup.seed % MazeCount), .pace = Pace::Rising};
    if (setup.mode == u"rush")
        return FreePlay::rush();
    FreePlay play{.size = Size(setup.indexIn(sizeChoice())),
                  .wraps = setup.mode == u"wrap",
                  .pace = Pace(setup.indexIn(speedChoice()))};
    if (setup.mode == u"maze")
        play.maze = Maze(setup.indexIn(mazeChoice()));
    for (int twist = 0; const Choice &choice : twistChoices())
        play.twists.set(twist++, setup.indexIn(choice) == 1);
    return play;
}

/// On the board, or in an act to come.
bool holds(const State &state, Kind kind)
{
    const auto among = [kind](const std::vector<Item> &items) {
        return std::ranges::contains(items, kind, &Item::kind);
    };
    return among(state.items) || std::ranges::any_of(state.acts, among, &Act::items);
}

} // namespace

SnakeGame::SnakeGame()
    : Game(&m_simulation, snake::cues())
    , m_simulation(Rules(FreePlay().layout(0), 0))
{
    connect(progress(), &Progress::changed, this, &SnakeGame::redraw);
}

std::vector<Mode> SnakeGame::modes() const
{
    const auto with = [twists = twistChoices()](const Choice &board) {
        std::vector<Choice> choices{speedChoice(), board};
        choices.insert(choices.end(), twists.begin(), twists.end());
        return choices;
    };
    return {
        journeyMode(),
        {"rush", tr("Rush"), tr("Ever faster. Quick fruit builds a streak.")},
        {"walls", tr("Walls"), tr("The edges are deadly. Fill the board to win."),
         with(sizeChoice())},
        {"wrap", tr("Wrap"), tr("Leave by one edge, come back by the other."), with(sizeChoice())},
        {"maze", tr("Maze"), tr("Six mazes. Matching portals are linked."), with(mazeChoice())},
        Mode::ofTheDay(tr("Today's maze and food, the same for everyone.")),
    };
}

std::vector<Stat> SnakeGame::stats() const
{
    return {{"apples", tr("Fruit"), state().eaten},
            {"cherries", tr("Cherries"), state().bonuses},
            {"length", tr("Length"), int(state().body.size())},
            {"bumps", tr("Bumps"), state().bumps},
            {"traps", tr("Traps"), state().rival.trapped},
            {"streak", tr("Streak"), state().tally.longestStreak},
            {"turns", tr("Turns"), state().tally.turns},
            {"mice", tr("Mice"), state().tally.mice},
            {"toadstools", tr("Poison"), state().tally.toadstools},
            {"smashed", tr("Broken"), state().tally.smashed},
            {"seconds", tr("Time"), state().ms / 1000, Stat::Form::Seconds}};
}

QString SnakeGame::taskOf(const StarRule &rule) const
{
    struct Wording
    {
        const char *stat;
        bool atMost;
        QString many;
        QString one;
        QString none;
    };
    const Wording wordings[] = {
        {"bumps", true, tr("Lose at most %1 hearts"), tr("Lose at most one heart"),
         tr("Don't bump into anything")},
        {"toadstools", true, tr("Eat at most %1 toadstools"), tr("Eat at most one toadstool"),
         tr("Don't eat a toadstool")},
        {"smashed", true, tr("Break at most %1 crates"), tr("Break at most one crate"),
         tr("Don't break a crate")},
        {"turns", true, tr("Turn at most %1 times")},
        {"length", true, tr("Finish at most %1 cells long")},
        {"length", false, tr("Finish at least %1 cells long")},
        {"cherries", false, tr("Catch %1 cherries"), tr("Catch a cherry")},
        {"mice", false, tr("Catch %1 mice"), tr("Catch a mouse")},
        {"traps", false, tr("Trap the rival %1 times"), tr("Trap the rival")},
        {"streak", false, tr("Make a streak of %1")},
    };
    for (const Wording &wording : wordings) {
        if (rule.stat != wording.stat || rule.atMost != wording.atMost)
            continue;
        const QString special = rule.limit == 0 ? wording.none
            : rule.limit == 1                   ? wording.one
                                                : QString();
        return special.isEmpty() ? wording.many.arg(rule.limit) : special;
    }
    return Game::taskOf(rule);
}

Journey SnakeGame::readJourney() const
{
    return loadJourney(QStringLiteral("snake"), readLayout);
}

void SnakeGame::setLcd(bool lcd)
{
    progress()->edit([lcd](Counters &counters) { counters[QStringLiteral("lcd")] = int(lcd); });
}

void SnakeGame::setRotated(bool rotated)
{
    m_scene.right = rotated ? Vec2{0, 1} : Vec2{1, 0};
    redraw();
}

void SnakeGame::setCalm(bool calm)
{
    m_scene.calm = calm;
    redraw();
}

void SnakeGame::linger(qreal seconds)
{
    m_scene.age(std::min(0.05F, float(seconds)));
    emit m_snakes.changed();
    if (!lingering())
        emit changed();
}

bool SnakeGame::gaping() const
{
    const Rules &rules = m_simulation.rules;
    const Kind next = rules.field().grid[state().board.next(head(), rules.facing())];
    return next == Kind::Apple || next == Kind::Cherries || next == Kind::Mouse;
}

QStringList SnakeGame::goalArt() const
{
    QStringList art;
    if (state().terms.grows || holds(state(), Kind::Apple))
        art.append("snake/fruit");
    if (holds(state(), Kind::Mouse))
        art.append("snake/twist-mice");
    if (holds(state(), Kind::Plate))
        art.append("snake/twist-crates");
    return art;
}

QString SnakeGame::rivalArt() const
{
    return state().terms.spectacle == Spectacle::Serpent ? "snake/stage-crown"
                                                         : "snake/twist-rival";
}

QString SnakeGame::advice() const
{
    if (!state().terms.coaches || outcome() != Outcome::Undecided)
        return {};
    if (streak() == 0)
        return eaten() == 0 ? tr("Eat an apple to start a streak")
                            : tr("Streak over. An apple starts a new one");
    if (streak() < tuning.mostMultiplier)
        return tr("Streak %1! Eat before the ring runs out").arg(streak());
    return tr("Streak %1! Each apple now scores %2").arg(streak()).arg(tuning.mostMultiplier);
}

QString SnakeGame::cause() const
{
    switch (state().cause) {
    case Kind::Empty:
        return {};
    case Kind::Body:
        return tr("You bit your own tail");
    case Kind::Twin:
        return tr("You ran into your twin");
    case Kind::Rival:
        return state().terms.spectacle == Spectacle::Serpent ? tr("The Old Serpent got you")
                                                             : tr("You ran into the rival");
    case Kind::Apple:
        return tr("The rival won the race");
    case Kind::Poison:
        return tr("Too short to survive a toadstool");
    case Kind::Pit:
        return tr("You fell into a pit");
    case Kind::RaisedSpikes:
        return tr("The spikes were up");
    case Kind::Saw:
        return tr("A saw got you");
    case Kind::Ghost:
        return tr("A ghost caught you");
    case Kind::Door:
        return tr("That was locked");
    case Kind::Edge:
        return tr("You hit the outer wall");
    default:
        return tr("You hit a wall");
    }
}

QPointF SnakeGame::causePlace() const
{
    if (state().struck != NoCell)
        return placeOf(state().struck).to<QPointF>();
    return (placeOf(head()) + vectorOf(state().heading) * 0.6F).to<QPointF>();
}

qreal SnakeGame::danger() const
{
    const qreal crowding = 4.0 * qreal(state().body.size()) / state().board.area();
    const qreal nearEnd = goal() > 0 ? qreal(eaten()) / goal() : 0;
    return mostHearts() > 1 && hearts() == 1 ? 1 : std::min(1.0, std::max(crowding, nearEnd));
}

void SnakeGame::layOut(const Setup &setup)
{
    const Stage *stage = stageOf(setup);
    m_simulation.rules = {stage ? readLayout(stage->file) : freePlayOf(setup).layout(setup.seed),
                          setup.seed};
}

void SnakeGame::resetScene()
{
    m_scene.clear();
    m_grid.show(m_simulation.rules.field());
    emit boardChanged();
    emit changed();
    redraw();
}

void SnakeGame::stepScene(const Events &events)
{
    m_scene.step(events);
    if (findEvent(events, EventId::WallRose))
        emit m_ground.changed();
    // What a twist moves makes no event, and may do so in any step.
    m_stale = m_stale || !events.empty()
        || (!waiting() && state().ms % 50 == 0
            && (!state().items.empty() || state().rival.home != NoCell));
}

void SnakeGame::presentScene(float blend)
{
    m_scene.blend = blend;
    const bool stale = std::exchange(m_stale, false);
    if (stale) {
        m_grid.show(m_simulation.rules.field());
        emit changed();
    }
    if (stale || !m_scene.lcd) {
        emit m_things.changed();
        emit m_snakes.changed();
    }
}

void SnakeGame::redraw()
{
    m_scene.lcd = lcd();
    emit lookChanged();
    for (CrowdSource *layer : {&m_ground, &m_things, &m_snakes})
        emit layer->changed();
}
