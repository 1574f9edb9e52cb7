#include "games/snake/snakescene.h"

#include "games/snake/rules/twists.h"
#include "games/snake/spectacle.h"

namespace snake {
namespace {

constexpr float StepSeconds = float(tuning.stepMs) / 1000;
constexpr std::uint32_t LcdInk = 0x06050E;
constexpr std::uint32_t HuntRed = 0xFF2D40;
constexpr float LingerSeconds = 1.6F;
constexpr float CheerSeconds = 0.55F; ///< In which the wave of a win runs from head to tail.

Picture pictureOf(Kind kind, int variant = 0)
{
    constexpr std::pair<Kind, Picture> Pictures[] = {
        {Kind::Cracked, Picture::Cracked}, {Kind::Plate, Picture::Plate},
        {Kind::Spikes, Picture::Spikes},   {Kind::RaisedSpikes, Picture::RaisedSpikes},
        {Kind::Pit, Picture::Pit},         {Kind::Mouse, Picture::Mouse},
        {Kind::Key, Picture::Key},         {Kind::Poison, Picture::Poison},
        {Kind::Crate, Picture::Crate},     {Kind::Door, Picture::Door},
        {Kind::Saw, Picture::Saw},         {Kind::Ghost, Picture::Ghost},
        {Kind::Lamp, Picture::Lamp}};
    for (const auto &[each, picture] : Pictures) {
        if (each == kind)
            return Picture(int(picture) + (kind == Kind::Key || kind == Kind::Door ? variant : 0));
    }
    return Picture::Apple;
}

/// The colour and number of an event's sparks.
std::pair<std::uint32_t, int> sparksOf(EventId id)
{
    switch (id) {
    case EventId::Ate:
        return {0xFFF3B0, 8};
    case EventId::BonusWon:
    case EventId::KeyTaken:
    case EventId::DoorOpened:
        return {0xFFD23F, 14};
    case EventId::Poisoned:
        return {0xB45CFF, 16};
    case EventId::Smashed:
    case EventId::PitFilled:
        return {0xB9772F, 16};
    case EventId::Arrived:
        return {0xFFFFFF, 4};
    case EventId::WallRose:
        return {0x7A5230, 8};
    case EventId::Crumbled:
        return {0x7A5230, 3};
    case EventId::RivalTrapped:
        return {0xFF5A5F, 30};
    case EventId::Teleported:
    case EventId::Flipped:
    case EventId::Bumped:
    case EventId::Crashed:
        return {0xFFFFFF, 10};
    default:
        return {};
    }
}

} // namespace

void Scene::clear()
{
    m_sparks.clear();
    m_morsels.clear();
    m_meals.clear();
    m_gliding = false;
    m_appleAge = 1;
    m_stopAge = LingerSeconds;
    m_spectacleAge = 1;
}

void Scene::age(float seconds)
{
    const int cheered = int(cheerReach());
    m_seconds = std::fmod(m_seconds + seconds, 3600.0F);
    m_appleAge += seconds;
    m_stopAge += seconds;
    m_spectacleAge += seconds;
    m_sparks.step(seconds);

    constexpr std::uint32_t Confetti[] = {0xFFD23F, 0xFF5A8A, 0x4FD6FF, 0xFFFFFF};
    const int reach = std::min(int(cheerReach()), int(state().body.size()));
    for (int index = cheered; index < reach; ++index)
        m_sparks.add({.picture = int(Shape::Spark),
                      .position = placeOf(state().body[index]),
                      .tint = Tint::of(Confetti[index % 4]),
                      .count = 7,
                      .speed = 11,
                      .halfSize = 0.42F,
                      .seconds = 0.9F});
}

bool Scene::lingers() const
{
    return m_rules.outcome() != Outcome::Undecided && !lcd && !calm && m_stopAge < LingerSeconds;
}

float Scene::cheerReach() const
{
    return m_rules.outcome() == Outcome::Won ? float(state().body.size()) * m_stopAge / CheerSeconds
                                             : 0;
}

void Scene::step(const Events &events)
{
    age(StepSeconds);
    if (const Event *move = findEvent(events, EventId::Moved)) {
        m_left = move->subject;
        m_gliding = true;
        m_morsels.clear();
        std::erase_if(m_meals, [this](int meal) { return meal > std::ssize(state().body); });
        for (int &meal : m_meals)
            ++meal;
    }
    for (const Event &event : events) {
        if (event.id == EventId::Ate) {
            m_morsels.push_back({pictureOf(Kind(event.subject)), event.place});
            m_meals.push_back(0);
        } else if (event.id == EventId::BonusWon) {
            m_morsels.push_back({Picture::Cherries, event.place});
        } else if (event.id == EventId::FoodAppeared && event.place == placeOf(state().food)) {
            m_appleAge = 0;
        } else if (event.id == EventId::SpectacleBegan) {
            m_spectacleAge = 0;
        } else if (event.id == EventId::Bumped || event.id == EventId::Crashed
                   || event.id == EventId::Won) {
            m_stopAge = 0;
        }
        if (const auto [colour, count] = sparksOf(EventId(event.id.index)); count > 0)
            m_sparks.add({int(Shape::Spark), event.place, Tint::of(colour), count, 6, 0.28F});
    }
    if (findEvent(events, EventId::Won) && state().terms.spectacle == Spectacle::Shatter) {
        for (int n = 0; n < state().board.area(); n += 2)
            m_sparks.add({.picture = int(Shape::Shard),
                          .position = placeOf(state().board.nth(n)),
                          .tint = Tint::of(n % 4 == 0 ? 0xFFFFFF : 0x7FD0FF),
                          .speed = 14,
                          .halfSize = 0.9F,
                          .seconds = 1.4F});
    }
    m_gliding = m_gliding && !state().waiting;
    if (m_rules.outcome() != Outcome::Undecided) {
        // No more steps will come to finish the move.
        m_gliding = false;
        m_morsels.clear();
        m_appleAge = 1;
    }
}

float Scene::moveProgress() const
{
    if (lcd || !m_gliding)
        return 1;
    return std::min(1.0F,
                    (float(state().sinceMoveMs) + blend * float(tuning.stepMs))
                        / float(state().moveMs()));
}

float Scene::stepProgress(int ticks) const
{
    if (lcd || !m_gliding)
        return 1;
    // Done early, so that what is seen is where the rules have it for most of the time.
    return std::min(1.0F, float(state().ticks % ticks) / float(std::min(ticks, 1300)));
}

void Scene::drawGround(Batch &batch) const
{
    const Board &board = state().board;
    const int world = state().terms.world - 1;
    const auto picture = [world](Ground ground) { return world * Batch::SheetCells + int(ground); };
    const auto luck = [](Cell cell) { return Random(cell).below(24); };
    for (int n = 0; n < board.area(); ++n) {
        const Cell cell = board.nth(n);
        const bool light = (columnOf(cell) + rowOf(cell)) % 2 == 0;
        batch.add(picture(Ground::Tile), placeOf(cell), 0.5F,
                  Tint::of(light ? Palettes[world].lightTile : Palettes[world].darkTile));
        if (luck(cell) < 3)
            batch.add(picture(luck(cell) < 2 ? Ground::Litter : Ground::OtherLitter), placeOf(cell),
                      0.5F, {}, right);
    }
    for (const Cell cell : board.walls)
        batch.add(picture(luck(cell) < 19 ? Ground::Wall : Ground::RareWall), placeOf(cell), 0.53F,
                  {}, right);
    if (board.wraps)
        return;
    // A deadly edge is a wall of the same stuff, in blocks of half the size.
    const auto block = [&](int across, int down) {
        batch.add(picture(Ground::Wall), Vec2{float(across), float(down)} / 2 - Vec2{0.25F, 0.25F},
                  0.29F, {}, right);
    };
    for (int down = -1; down <= 2 * board.rows; ++down) {
        const bool whole = down == -1 || down == 2 * board.rows;
        for (int across = -1; across <= 2 * board.columns;
             across += whole ? 1 : 2 * board.columns + 1)
            block(across, down);
    }
}

void Scene::drawThings(Batch &batch) const
{
    const State &s = state();
    const float pulse = std::sin(5 * clock());
    for (const Item &item : s.items) {
        if (isFloor(item.kind))
            drawItem(batch, item);
    }
    for (int index = 0; const Cell cell : s.board.portals) {
        const int pair = index++ / 2 % 2;
        batch.add(int(Picture::Portal) + pair, placeOf(cell), 0.62F + 0.03F * pulse, {},
                  lcd || pair == 1 ? right : Vec2::fromAngle(-3 * clock()));
    }
    if (s.food != NoCell) {
        const float ripe = lcd || calm ? 1 : std::min(1.0F, m_appleAge / 0.18F);
        batch.add(Picture::Apple, placeOf(s.food), (0.6F + 0.04F * pulse) * ripe, {}, right);
    }
    if (s.bonus != NoCell)
        batch.add(Picture::Cherries, placeOf(s.bonus), 0.5F + 0.03F * float(m_rules.bonusWorth()),
                  {}, right);
    for (const Item &item : s.items) {
        if (!isFloor(item.kind))
            drawItem(batch, item);
    }
    const float progress = moveProgress();
    for (const auto &[picture, place] : m_morsels)
        batch.add(picture, place, 0.6F * (1 - progress * progress), {}, right);
}

void Scene::drawItem(Batch &batch, const Item &item) const
{
    const Picture picture = pictureOf(item.kind, item.variant);
    const auto glide = [&](float progress) {
        return lerp(placeOf(item.from), placeOf(item.cell),
                    stepsBetween(item.from, item.cell) == 1 ? progress : 1);
    };
    const Vec2 place = placeOf(item.cell);
    const float time = clock();
    const Vec2 bob = right.perpendicular() * (0.06F * std::sin(4 * time));
    if (item.away > 0) {
        // It fades in and grows as its time comes.
        const float near = 1 - std::min(1.0F, float(item.away) / 30);
        if (item.kind != Kind::Wall)
            batch.add(picture, place, 0.2F + 0.2F * near, Tint().faded(0.4F + 0.35F * near), right);
        if (item.away <= tuning.warningMoves && isDangerous(item.kind))
            batch.add(Picture::Warning, place, 0.5F + 0.04F * std::sin(12 * time), {}, right);
        return;
    }
    switch (item.kind) {
    case Kind::Mouse:
        return batch.add(picture, glide(stepProgress(tuning.mouseTicks)), lcd ? 0.62F : 0.8F, {},
                         vectorOf(Direction(item.variant)));
    case Kind::Crate:
        return batch.add(picture, glide(moveProgress()), lcd ? 0.52F : 0.58F, {}, right);
    case Kind::Saw:
        return batch.add(picture, glide(stepProgress(tuning.sawTicks)), lcd ? 0.58F : 0.66F, {},
                         Vec2::fromAngle(9 * time));
    case Kind::Ghost:
        return batch.add(picture, glide(stepProgress(tuning.ghostTicks)) + bob, 0.6F, {}, right);
    case Kind::Key:
        return batch.add(picture, place + bob, lcd ? 0.62F : 0.72F, {}, right);
    case Kind::Door:
        return batch.add(picture, place, item.variant == KeyShapes ? 0.66F : 0.52F, {}, right);
    case Kind::Spikes: {
        // The tips show before they rise.
        const int ticks = state().ticks + 3 * tuning.moveTicks;
        batch.add(picture, place, 0.5F, {}, right);
        if (ticks / tuning.spikeTicks % 2 == item.variant)
            batch.add(Picture::RaisedSpikes, place, 0.36F, Tint().faded(0.5F), right);
        return;
    }
    default:
        return batch.add(picture, place, isFloor(item.kind) ? 0.5F : 0.58F, {}, right);
    }
}

Cell Scene::craving(bool cherriesToo) const
{
    const State &s = state();
    Cell nearest = NoCell;
    const auto consider = [&](Cell cell) {
        if (cell != NoCell
            && (nearest == NoCell
                || stepsBetween(cell, s.head()) < stepsBetween(nearest, s.head())))
            nearest = cell;
    };
    consider(s.food);
    if (cherriesToo)
        consider(s.bonus);
    for (const Item &item : s.items) {
        if (item.is(Kind::Apple) || item.is(Kind::Mouse))
            consider(item.cell);
    }
    return nearest;
}

Mood Scene::mood() const
{
    if (m_rules.outcome() == Outcome::Won)
        return Mood::Joyful;
    if (state().cause != Kind::Empty)
        return Mood::Dazed;
    if (!state().waiting && state().turns.empty() && !m_rules.field().isSafe(state().heading))
        return Mood::Alarmed;
    return std::fmod(clock(), 3.7F) > 3.58F ? Mood::Blinking : Mood::Content;
}

Figure Scene::player() const
{
    const State &s = state();
    const Cell wanted = craving();
    const Vec2 facing = vectorOf(m_rules.facing());
    Figure figure{.board = s.board,
                  .cells = {s.body.begin(), s.body.end()},
                  .tailMoves = m_gliding && m_left != NoCell,
                  .progress = moveProgress(),
                  .skin = Palettes[s.terms.world - 1].snake,
                  .down = right.perpendicular(),
                  .gaze = s.turns.empty() && wanted != NoCell
                      ? (placeOf(wanted) - placeOf(s.head())).unit()
                      : facing,
                  .meals = m_meals,
                  .tongue = std::max(0.0F, 5 * std::sin(2.5F * clock()) - 4),
                  .mood = mood()};
    if (figure.tailMoves)
        figure.cells.push_back(m_left);
    if (figure.mood == Mood::Dazed && !calm)
        figure.recoil =
            vectorOf(s.heading) * (0.5F * std::exp(-6 * m_stopAge) * std::cos(16 * m_stopAge));
    if (figure.mood == Mood::Joyful && lingers())
        figure.sheen = cheerReach();

    // The jaws open over the last two cells before a meal, and snap shut on it.
    const auto isFood = [this](Cell cell) {
        const Kind kind = m_rules.field().grid[cell];
        return kind == Kind::Apple || kind == Kind::Cherries || kind == Kind::Mouse;
    };
    const Cell next = s.board.next(s.head(), m_rules.facing());
    if (figure.mood == Mood::Joyful)
        figure.gape = 0.8F;
    else if (!m_morsels.empty() && m_morsels[0].picture != Picture::Crate)
        figure.gape = isFood(next) ? 1 : 1 - figure.progress * figure.progress;
    else if (isFood(next))
        figure.gape = (1 + figure.progress) / 2;
    else if (next != NoCell && isFood(s.board.next(next, m_rules.facing())))
        figure.gape = figure.progress / 2;
    return figure;
}

Figure Scene::twinOf(Figure figure) const
{
    for (Cell &cell : figure.cells)
        cell = state().image(cell);
    figure.skin = TwinSkin;
    figure.recoil = {-figure.recoil.x, state().terms.upended ? -figure.recoil.y : figure.recoil.y};
    figure.gaze = vectorOf(state().image(m_rules.facing()));
    return figure;
}

Figure Scene::rivalFigure() const
{
    const Rival &rival = state().rival;
    const int ticks = state().terms.rivalTicks;
    Figure figure{.board = state().board,
                  .cells = {rival.body.begin(), rival.body.end()},
                  .tailMoves = rival.left != NoCell,
                  .progress =
                      state().ticks < ticks ? 1 : float(state().ticks % ticks) / float(ticks),
                  .skin = state().terms.spectacle == Spectacle::Serpent ? SerpentSkin : RivalSkin,
                  .down = right.perpendicular(),
                  .gaze = (placeOf(state().head()) - placeOf(rival.body.front())).unit(),
                  .tongue = std::max(0.0F, std::sin(4 * clock()))};
    if (figure.tailMoves)
        figure.cells.push_back(rival.left);
    if (rival::hunts(state(), state().ticks)) {
        figure.skin.marks = HuntRed;
        figure.tongue = 1;
    }
    return figure;
}

void Scene::drawSnakes(Batch &batch) const
{
    const Figure figure = player();
    if (state().board.wraps)
        drawOpenEdges(batch);
    // The Old Serpent is seen in any darkness.
    const bool hasRival = !lcd && !state().rival.body.empty();
    const bool looms = state().terms.spectacle == Spectacle::Serpent;
    if (hasRival && !looms)
        rivalFigure().draw(batch);
    // The board can be studied before the start and after the end.
    if (state().terms.dark && state().ms > 0 && m_rules.outcome() == Outcome::Undecided)
        drawDarkness(batch, figure.pointAt(0));
    if (rival::hunts(state(), state().ticks)) {
        // The reach of its bite.
        const Vec2 jaws = lcd ? placeOf(state().rival.body.front()) : rivalFigure().pointAt(0);
        const Tint tint = Tint::of(lcd ? LcdInk : HuntRed);
        batch.add(Shape::Disc, jaws, 1.6F, tint.faded(0.3F));
        batch.add(Shape::Ring, jaws, 1.7F + 0.1F * std::sin(10 * clock()), tint.faded(0.7F));
    }
    if (hasRival && looms)
        rivalFigure().draw(batch);
    if (!lcd)
        Overlay{state(), right, clock(), calm ? 1 : m_spectacleAge}.draw(batch);
    if (state().streak > 0 && m_rules.outcome() == Outcome::Undecided)
        drawStreakRing(batch);
    if (state().waiting && m_rules.outcome() == Outcome::Undecided)
        drawWaysOut(batch);
    if (lcd)
        return;
    if (state().terms.twin)
        twinOf(figure).draw(batch);
    figure.draw(batch);
    if (figure.mood == Mood::Dazed)
        drawDizziness(batch, figure.pointAt(0));
    if (!calm)
        m_sparks.draw(batch, 0);
}

/// An edge that wraps is a band of a portal's blue, with arrows that lead out through it.
void Scene::drawOpenEdges(Batch &batch) const
{
    const Board &board = state().board;
    const auto gate = [&](Cell cell, Direction direction) {
        const Vec2 out = vectorOf(direction);
        const Vec2 middle = placeOf(cell) + out * 0.75F;
        const Vec2 along = out.perpendicular() * 0.5F;
        if (!lcd)
            batch.addLine(Shape::Square, middle - along, middle + along, 0.25F,
                          Tint::of(0x1C8FE0).faded(0.75F));
        batch.add(Shape::Chevron, middle + out * (0.07F * std::sin(4 * clock())), 0.26F,
                  Tint::of(lcd ? LcdInk : 0xFFFFFF), out);
    };
    for (int column = 0; column < board.columns; ++column) {
        gate(cellAt(column, 0), Action::Up);
        gate(cellAt(column, board.rows - 1), Action::Down);
    }
    for (int row = 0; row < board.rows; ++row) {
        gate(cellAt(0, row), Action::Left);
        gate(cellAt(board.columns - 1, row), Action::Right);
    }
}

/// An arrow for each way in which a waiting snake can safely set off.
void Scene::drawWaysOut(Batch &batch) const
{
    const Tint ink = Tint::of(lcd ? LcdInk : Palettes[state().terms.world - 1].ink);
    for (const Direction direction : Directions) {
        const Vec2 way = vectorOf(direction);
        if (m_rules.field().isSafe(direction))
            batch.add(Shape::Chevron,
                      placeOf(state().head()) + way * (1.05F + 0.1F * std::sin(6 * clock())), 0.3F,
                      ink.faded(0.8F), way);
    }
}

void Scene::drawDizziness(Batch &batch, Vec2 head) const
{
    for (const float star : {0.0F, 1.0F, 2.0F}) {
        const Vec2 place = head + Vec2::fromAngle(5 * clock() + star * 2 * Pi / 3) * 0.7F;
        batch.add(Shape::Spark, place, 0.3F, Tint::of(0x8A5208));
        batch.add(Shape::Spark, place, 0.22F, Tint::of(0xFFE27A));
    }
}

void Scene::drawDarkness(Batch &batch, Vec2 head) const
{
    const auto shade = [&](Vec2 place, float halfSize) {
        const float dark = 1 - darkness::light(state(), head, place);
        if (dark > 0)
            batch.add(Shape::Square, place, halfSize,
                      Tint::of(lcd ? 0x39422A : 0x060818).faded(0.93F * dark));
    };
    // The edge of the light is drawn in smaller squares.
    const int parts = lcd ? 1 : 4;
    const float side = 1 / float(parts);
    for (int n = 0; n < state().board.area(); ++n) {
        const Vec2 place = placeOf(state().board.nth(n));
        const auto isLit = [&](Vec2 corner) {
            return darkness::light(state(), head, place + corner) > 0;
        };
        if (!isLit({-0.5F, -0.5F}) && !isLit({0.5F, -0.5F}) && !isLit({-0.5F, 0.5F})
            && !isLit({0.5F, 0.5F})) {
            shade(place, 0.5F);
            continue;
        }
        for (int row = 0; row < parts; ++row) {
            for (int column = 0; column < parts; ++column)
                shade(place + Vec2{float(column) + 0.5F, float(row) + 0.5F} * side
                          - Vec2{0.5F, 0.5F},
                      side / 2);
        }
    }
    if (!lcd)
        drawGlints(batch);
}

void Scene::drawGlints(Batch &batch) const
{
    for (const Item &item : state().items) {
        if (item.away > 0 || !glints(item.kind))
            continue;
        const float progress = item.kind == Kind::Saw ? stepProgress(tuning.sawTicks) : 1;
        const Vec2 place = lerp(placeOf(item.from), placeOf(item.cell), progress);
        if (item.kind == Kind::Pit)
            batch.add(Shape::Ring, place, 0.48F, Tint::of(0xFF7A5A));
        batch.add(Shape::Spark, place + (right - right.perpendicular()) * 0.3F,
                  0.22F + 0.1F * std::sin(7 * clock() + float(item.home)), {});
    }
}

/// Beads around the nearest fruit, which go out one by one as the streak runs down.
void Scene::drawStreakRing(Batch &batch) const
{
    constexpr int Beads = 12;
    const Cell fruit = craving(false);
    for (int bead = 0; fruit != NoCell && float(bead) < Beads * state().streakLeft(); ++bead) {
        const Vec2 turn = Vec2::fromAngle(2 * Pi * float(bead) / Beads);
        const Vec2 place =
            placeOf(fruit) - (right.perpendicular() * turn.x + right * turn.y) * 0.76F;
        batch.add(Shape::Disc, place, 0.12F, Tint::of(lcd ? LcdInk : 0x6B3E04));
        if (!lcd)
            batch.add(Shape::Disc, place, 0.085F, Tint::of(0xFFD23F));
    }
}

} // namespace snake
