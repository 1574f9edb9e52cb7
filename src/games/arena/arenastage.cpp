#include "games/arena/arenastage.h"

#include "games/arena/rules/events.h"
#include "games/arena/wardrobe.h"

using namespace arena;

void ArenaStage::show(const State *state, int self, const QMap<int, QString> &names)
{
    m_state = state;
    m_self = self;
    m_names.clear();
    for (int i = 0; i < std::ssize(state->snakes); ++i)
        m_names.append(names.value(i, i == self ? tr("You") : Wardrobe::botName(i)));
    m_tagged.assign(m_tags.rowCount(), -1);
    m_scene.reset(state, self);
    m_bestRank = 0;
    rank();
}

void ArenaStage::step(const Changes &changes)
{
    m_scene.step(changes);
    for (const auto &[victim, killer, mass] : changes.deaths) {
        // Of others' deaths, only one nearby or a giant's is news.
        const Snake &snake = m_state->snakes[victim];
        const bool news = killer == m_self || mass > 300
            || distance(snake.head, self().head) < 2 * m_scene.sight();
        if (killer >= 0 && news)
            m_cues->add({EventId::KillSeen, snake.head, victim, killer});
    }
    if (++m_steps % 20 == 0 || m_state->finished())
        rank();
}

void ArenaStage::present(float blend)
{
    m_scene.setBlend(blend);
    tag();
    emit m_world.changed();
    emit presented();
}

int ArenaStage::secondsLeft() const
{
    return m_state->timed
        ? (std::max(0, m_state->lastStep - m_state->step) + tuning.stepsPerSecond - 1)
            / tuning.stepsPerSecond
        : -1;
}

qreal ArenaStage::danger() const
{
    if (!m_state || !alive())
        return 0;
    float gap = self().sight();
    for (const Snake &snake : m_state->snakes) {
        if (snake.alive && &snake != &self())
            gap = std::min(gap, distance(snake.head, self().head));
    }
    return std::min(1.0, 1.5 * (1 - gap / self().sight()));
}

ArenaRoster::Place ArenaStage::placeOf(int index) const
{
    return {.name = m_names.at(index),
            .tint = Wardrobe::colourOf(m_state->snakes[index].skin),
            .own = index == m_self};
}

void ArenaStage::rank()
{
    const std::vector<int> order = m_state->ranking();
    const int last = m_leaders.rowCount() - 1;
    const int own = int(std::ranges::find(order, m_self) - order.begin());
    for (int row = 0; row <= last; ++row) {
        const int rank = row < last ? row : own;
        ArenaRoster::Place place;
        if (rank < std::ssize(order) && (row < last || own >= last)) {
            const Snake &snake = m_state->snakes[order[rank]];
            place = placeOf(order[rank]);
            place.mass = snake.score();
            place.rank = rank + 1;
        }
        m_leaders.set(row, place);
    }
    emit m_map.changed();
    noteRank(own + 1);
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
        return index != m_self && snake.alive && !snake.trail.empty()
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
