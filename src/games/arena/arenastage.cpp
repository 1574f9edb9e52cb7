#include "games/arena/arenastage.h"

#include "games/arena/rules/events.h"
#include "games/arena/words.h"

#include <numeric>

using namespace arena;

void ArenaStage::show(const State *state, int self, const QMap<int, QString> &names)
{
    m_state = state;
    m_self = self;
    m_names.clear();
    m_friends.clear();
    for (int i = 0; i < std::ssize(state->snakes); ++i) {
        const Driver driver = state->snakes[i].driver;
        m_names.append(names.value(i,
                                   i == self ? tr("You")
                                       : driver == Driver::Giant
                                       ? Wardrobe::giantName(state->course.scenery)
                                       : driver == Driver::Guard ? tr("Guard")
                                                                 : Wardrobe::botName(i)));
        if (i != self && names.contains(i))
            m_friends.push_back(i);
    }
    nameNemesis();
    m_tagged.assign(m_tags.rowCount(), -1);
    m_scene.reset(state, self, m_friends);
    m_bestRank = 0;
    m_feasting = m_dizzy = false;
    rank();
    emit m_map.changed();
    emit shown();
}

void ArenaStage::step(const Changes &changes)
{
    m_scene.step(changes);
    if (changes.emerged)
        nameNemesis();
    for (const auto &[victim, killer, mass] : changes.deaths) {
        // A death is news if it is near, large, final or a person's doing or undoing.
        const Snake &snake = m_state->snakes[victim];
        if (killer == m_self || isFriend(killer) || isFriend(victim) || mass > 300
            || !m_state->returns(snake) || distance(snake.head, self().head) < 2 * m_scene.sight())
            m_cues->add({EventId::KillSeen, snake.head, victim, killer});
    }
    const std::optional<Feast> feast = m_state->feast();
    if (!std::exchange(m_feasting, feast.has_value()) && feast && !m_state->countsLives())
        m_cues->add({EventId::FeastCalled, feast->place});
    if (!std::exchange(m_dizzy, self().dizzy()) && m_dizzy)
        m_cues->add({EventId::Dizzied, self().head, int(m_state->party)});
    if (++m_steps % 20 == 0 || m_state->finished()) {
        rank();
        emit m_map.changed();
    }
}

void ArenaStage::present(float blend)
{
    m_scene.setBlend(blend);
    if (m_state->score(m_self) != m_rankedScore)
        rank();
    tag();
    markFriends();
    emit m_terrain.changed();
    emit m_world.changed();
    emit m_faces.changed();
    emit presented();
}

void ArenaStage::setLeaderRows(int rows)
{
    m_leaderRows = std::clamp(rows, 2, m_leaders.rowCount());
    if (m_state)
        rank();
}

QString ArenaStage::goal() const
{
    return Words::goal(*m_state);
}

qreal ArenaStage::goalShare() const
{
    const std::vector<Snake> &snakes = m_state->snakes;
    if (m_state->format == Format::Ring) {
        const auto isOut = [this](const Snake &snake) {
            return snake.contends && !snake.alive && !m_state->returns(snake);
        };
        const auto rivals = std::ranges::count(snakes, true, &Snake::contends) - 1;
        return std::min(1.0,
                        qreal(std::ranges::count_if(snakes, isOut)) / std::max(1.0, qreal(rivals)));
    }
    if (party())
        return qreal(m_state->crownBounty()) / std::max(1, m_state->score(m_state->winner()));
    if (m_state->nemesis.threatens())
        return 1 - qreal(m_state->nemesis.lunges) / tuning.lungesPerVisit;
    if (m_state->quest.asks(Task::Kind::Win))
        return qreal(self().score()) / std::max(1, m_state->score(m_state->winner()));
    return m_state->quest.taskShare();
}

bool ArenaStage::hasDangerIn(const QRectF &area) const
{
    const auto touches = [&](Vec2 centre, float radius) {
        return area.adjusted(-radius, -radius, radius, radius).contains(centre.to<QPointF>());
    };
    const auto isThere = [&](const Snake &snake) {
        if (!snake.alive || &snake == &self() || snake.sidesWith(self()))
            return false;
        const float radius = snake.radius();
        return touches(snake.head, 3 * radius)
            || std::ranges::any_of(snake.trail, [&](Vec2 point) { return touches(point, radius); });
    };
    return std::ranges::any_of(m_state->snakes, isThere)
        || std::ranges::any_of(m_state->course.hazards, [&](const Hazard &hazard) {
               return touches(hazard.centreAt(m_state->step), hazard.radius / 2);
           });
}

QString ArenaStage::advice() const
{
    const Task *task = m_state->quest.task();
    return task ? Words::advice(*task) : QString();
}

QString ArenaStage::threatOf(int snake) const
{
    return Words::threat(m_state->snakes.at(snake));
}

int ArenaStage::lives() const
{
    const Quest &quest = m_state->quest;
    if (m_state->countsLives())
        return self().points;
    return quest.isStage() ? std::max(0, quest.lives - self().deaths) : 0;
}

QColor ArenaStage::tintOf(int snake) const
{
    return snake < 0 ? Qt::white : Wardrobe::colourOf(m_scene.skinOf(snake));
}

QColor ArenaStage::tintOfTeam(int team) const
{
    return Wardrobe::colourOf(Wardrobe::teamSkin(team));
}

QString ArenaStage::nameOfTeam(int team) const
{
    return Words::team(team);
}

QString ArenaStage::deathBy(int killer) const
{
    return Words::death(killer, m_names);
}

QString ArenaStage::crashOf(int victim, int killer) const
{
    return m_state->countsLives() && isFriend(victim)
        ? Words::crash(nameOf(victim), killer, nameOf(killer))
        : QString();
}

QString ArenaStage::livesOf(int snake) const
{
    return m_state->countsLives() ? Words::lives(m_state->score(snake)) : QString();
}

QString ArenaStage::order() const
{
    const Task *task = m_state->quest.task();
    return task ? Words::order(*task) : QString();
}

int ArenaStage::secondsLeft() const
{
    return m_state->timed ? m_state->secondsLeft() : -1;
}

qreal ArenaStage::danger() const
{
    if (!m_state || !alive())
        return 0;
    float gap = self().sight();
    for (const Snake &snake : m_state->snakes) {
        if (snake.alive && &snake != &self() && !snake.sidesWith(self()))
            gap = std::min(gap,
                           distance(snake.head, self().head) / (snake.monstrous() ? 4.0F : 1.0F));
    }
    return std::min(1.0, 1.5 * (1 - gap / self().sight()));
}

ArenaRoster::Place ArenaStage::placeOf(int index) const
{
    const Snake &snake = m_state->snakes[index];
    return {.name = m_names.at(index),
            .tint = tintOf(index),
            .own = index == m_self,
            .person = index == m_self || isFriend(index),
            .out = !snake.alive && !m_state->returns(snake)};
}

void ArenaStage::nameNemesis()
{
    if (const Nemesis &nemesis = m_state->nemesis; nemesis.snake > 0)
        m_names[nemesis.snake] = Wardrobe::nemesisName(nemesis.visits);
}

void ArenaStage::rank()
{
    std::vector<int> order = m_state->ranking();
    std::erase_if(order, [this](int index) { return !m_state->snakes[index].contends; });
    std::vector<int> ranks(order.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    std::ranges::stable_sort(ranks, {}, [&](int rank) {
        return rank == 0 || order[rank] == m_self ? 0 : isFriend(order[rank]) ? 1 : 2;
    });
    ranks.resize(std::min<std::size_t>(ranks.size(), m_leaderRows));
    std::ranges::sort(ranks);
    for (int row = 0; row < m_leaders.rowCount(); ++row) {
        ArenaRoster::Place place;
        if (row < std::ssize(ranks)) {
            place = placeOf(order[ranks[row]]);
            place.score = m_state->score(order[ranks[row]]);
            place.rank = ranks[row] + 1;
        }
        m_leaders.set(row, place);
    }
    m_rankedScore = m_state->score(m_self);
    // Where lives count, the banner is for the crash that changed the order.
    if (contest() && !m_state->countsLives())
        noteRank(1 + int(std::ranges::find(order, m_self) - order.begin()));
}

void ArenaStage::noteRank(int rank)
{
    // Early in a life, and so in a match, the order means little.
    constexpr int SettlingSteps = 10 * tuning.stepsPerSecond;
    const bool settled = alive() && self().age > SettlingSteps && m_bestRank > 0;
    const auto reached = [&](int mark) { return rank <= mark && m_bestRank > mark; };
    if (settled && (reached(1) || reached(3) || reached(10)))
        m_cues->add({EventId::Climbed, self().head, rank});
    m_bestRank = settled ? std::min(m_bestRank, rank) : rank;
}

void ArenaStage::tag()
{
    // A snake keeps its tag while it is near, so that a tag's text is seldom laid out anew.
    const auto nearby = [&](int index) {
        const Snake &snake = m_state->snakes[index];
        return index != m_self && !isFriend(index) && snake.alive && !snake.trail.empty()
            && !Wardrobe::hasOwnFace(snake)
            && distance(snake.head, self().head) < 2.1F * m_scene.sight();
    };
    std::ranges::replace_if(m_tagged, [&](int index) { return index >= 0 && !nearby(index); }, -1);
    for (int index = 0; index < std::ssize(m_state->snakes); ++index) {
        if (!nearby(index) || std::ranges::contains(m_tagged, index))
            continue;
        if (const auto spare = std::ranges::find(m_tagged, -1); spare != m_tagged.end())
            *spare = index;
    }
    for (int row = 0; row < std::ssize(m_tagged); ++row) {
        ArenaRoster::Place place;
        if (m_tagged[row] >= 0) {
            const Snake &snake = m_state->snakes[m_tagged[row]];
            place = placeOf(m_tagged[row]);
            place.spot = (m_scene.headOf(snake) + Vec2{0, snake.radius()}).to<QPointF>();
        }
        m_tags.set(row, place);
    }
}

void ArenaStage::markFriends()
{
    std::vector<int> nearest;
    std::ranges::copy_if(m_friends, std::back_inserter(nearest),
                         [&](int index) { return m_state->snakes[index].alive; });
    if (std::ssize(nearest) > m_markers.rowCount()) {
        std::ranges::sort(nearest, {}, [&](int index) {
            return distance(m_state->snakes[index].head, self().head);
        });
        nearest.resize(m_markers.rowCount());
        std::ranges::sort(nearest);
    }
    for (int row = 0; row < m_markers.rowCount(); ++row) {
        ArenaRoster::Place place;
        if (row < std::ssize(nearest)) {
            const Snake &snake = m_state->snakes[nearest[row]];
            place = placeOf(nearest[row]);
            place.spot = (m_scene.headOf(snake) + Vec2{0, snake.radius()}).to<QPointF>();
        }
        m_markers.set(row, place);
    }
}
