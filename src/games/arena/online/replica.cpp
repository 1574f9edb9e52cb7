#include "games/arena/online/replica.h"

#include "games/arena/online/terms.h"

namespace arena::online {
namespace {

constexpr std::size_t MostWaiting = 12;
constexpr int PatientUpdates = 8; ///< Before a queue that stays long counts as lag, not jitter.
constexpr std::size_t MostUnconfirmed = 60;
constexpr std::size_t MostFood = 6000;

bool flagged(const VisibleSnake &visible, VisibleSnake::Flag flag)
{
    return (visible.flags & flag) != 0;
}

/// All but where the head has moved to.
void refresh(Snake &snake, const VisibleSnake &visible)
{
    if (flagged(visible, VisibleSnake::HasBody)) {
        snake.head = visible.head.unpack();
        snake.heading = toAngle(visible.heading);
        snake.lead = 0;
        snake.age = 0;
        snake.trail = {snake.head};
        for (const U8 angle : visible.body)
            snake.trail.push_back(snake.trail.back()
                                  + Vec2::fromAngle(toAngle(angle)) * tuning.spacing);
        std::ranges::reverse(snake.trail);
    }
    if (flagged(visible, VisibleSnake::HasMass))
        snake.mass = visible.mass;
    snake.peakMass = std::max(snake.peakMass, snake.mass);
    snake.gain(visible.power());
    snake.spin = flagged(visible, VisibleSnake::Dizzy) ? 4 * Pi * tuning.dizzyTurns : 0;
    snake.alive = true;
    snake.boosting = flagged(visible, VisibleSnake::Boosting);
    snake.age = flagged(visible, VisibleSnake::Shielded)
        ? std::min(snake.age, tuning.shieldSteps - 10)
        : std::max(snake.age, tuning.shieldSteps);
    snake.command.heading = toAngle(visible.heading);
}

void noteDeath(Snake &snake, const Update::Death &death)
{
    snake.alive = snake.boosting = false;
    snake.age = 0;
    snake.killer = unpackKiller(death.killer, death.victim);
    snake.bounty = death.bounty;
    snake.gain(Power::None);
    ++snake.deaths;
}

void noteStanding(Snake &snake, const Update::Standing &standing)
{
    snake.alive = standing.alive();
    if (!snake.alive)
        snake.age = standing.age;
}

} // namespace

Replica::Replica(const net::Roster &roster)
    : m_self(roster.self)
{
    if (const std::optional<Setup> setup = net::wire::read<Setup>(roster.setup))
        m_state = setup->emptyState();
    seat(roster);
}

void Replica::seat(const net::Roster &roster)
{
    // Snakes are only ever added, for latecomers.
    std::vector<Snake> &snakes = m_state.snakes;
    const std::optional<Setup> setup = net::wire::read<Setup>(roster.setup);
    const std::vector<U8> teams = setup.value_or(Setup()).teams;
    if (setup)
        m_state.bequests = {setup->blueBequest, setup->redBequest};
    if (roster.phase == net::Phase::Results)
        m_state.closingStep = 0;
    snakes.resize(std::max({snakes.size(), teams.size(), std::size_t(m_self + 1)}));
    for (std::size_t seat = 0; seat < teams.size(); ++seat) {
        snakes[seat].driver = Driver::Forager;
        snakes[seat].team = teams[seat] - 1;
    }
    for (const net::Roster::Person &person : roster.people) {
        if (person.seat < teams.size()) {
            snakes[person.seat].driver = Driver::Person;
            snakes[person.seat].skin = person.skin;
        }
    }
    castBots(m_state);
}

void Replica::receive(Update update)
{
    // What it says of snakes that the roster has not announced is passed over.
    std::erase_if(update.deaths, [this](Update::Death death) {
        return !has(death.victim) || (death.killer != Nobody && !has(death.killer));
    });
    std::erase_if(update.bites,
                  [this](Update::Bite bite) { return !has(bite.victim) || !has(bite.biter); });
    confirm(update);

    const auto unconfirmed =
        std::size_t(std::max<int>(0, std::int16_t(m_number - update.own.played)));
    while (m_unconfirmed.size() > unconfirmed)
        m_unconfirmed.pop_front();
    predict();

    m_waiting.push_back(std::move(update));
    // Updates go on coming while the app is hidden and takes no steps.
    if (m_waiting.size() > MostWaiting)
        catchUp();
}

const Changes &Replica::step(Command command)
{
    m_events = {};
    if (m_stepsLeft == 0 && !m_waiting.empty()) {
        play(m_waiting.front());
        m_waiting.pop_front();
        // A little slower or faster, to keep one or two in hand.
        m_surplus = m_waiting.size() > 1 ? m_surplus + 1 : 0;
        const bool hurry = m_waiting.size() > 3 || m_surplus > PatientUpdates;
        m_stepsLeft =
            m_waiting.size() > 5 ? 1 : StepsPerUpdate + int(m_waiting.empty()) - int(hurry);
    }
    if (m_stepsLeft > 0)
        glide(m_stepsLeft--);

    const PackedCommand packed = m_state.snakes[m_self].alive
        ? PackedCommand::of(command)
        : PackedCommand{.flags = PackedCommand::Straight};
    ++m_number;
    if (m_unsent.commands.empty())
        m_unsent.first = m_number;
    m_unsent.commands.push_back(packed);
    // With no word from the server for a second, the snake waits rather than run on blind.
    if (m_unconfirmed.size() < MostUnconfirmed) {
        m_unconfirmed.push_back(packed);
        predictStep(packed);
    }

    m_error = m_error * 0.9F;
    showOwn();
    Snake &shown = m_state.snakes[m_self];
    shown.head += m_error;
    for (Vec2 &point : shown.trail)
        point += m_error;
    return m_events;
}

std::optional<Steer> Replica::takeSteer()
{
    return m_unsent.commands.size() >= StepsPerUpdate ? std::optional(std::exchange(m_unsent, {}))
                                                      : std::nullopt;
}

void Replica::catchUp()
{
    for (; !m_waiting.empty(); m_waiting.pop_front()) {
        glide(1);
        play(m_waiting.front());
    }
    glide(1);
    m_stepsLeft = 0;
    m_events = {};
    showOwn();
}

void Replica::play(const Update &update)
{
    m_state.step = std::max<int>(0, update.step);
    for (Snake &snake : m_state.snakes)
        snake.age += snake.alive ? 0 : StepsPerUpdate;
    for (const Update::Death &death : update.deaths) {
        Snake &snake = m_state.snakes[death.victim];
        noteDeath(snake, death);
        m_events.deaths.push_back({death.victim, snake.killer, snake.mass});
        if (snake.killer >= 0)
            ++m_state.snakes[snake.killer].kills;
    }
    for (const auto &[victim, biter, mass] : update.bites)
        m_events.bites.push_back({victim, biter, mass});
    playSnakes(update);
    playFood(update);
}

void Replica::playSnakes(const Update &update)
{
    for (int seat = 0; has(seat); ++seat) {
        Snake &snake = m_state.snakes[seat];
        const auto visible = std::ranges::find(update.snakes, seat, &VisibleSnake::seat);
        if (seat == m_self)
            continue;
        if (seat < std::ssize(update.standings))
            snake.points = update.standings[seat].points % Update::Standing::Dead;
        if (visible != update.snakes.end()) {
            refresh(snake, *visible);
            m_targets[seat] = snake.head
                + (flagged(*visible, VisibleSnake::HasBody)
                       ? Vec2{}
                       : PackedPoint{visible->dx, visible->dy}.unpack());
            m_headings[seat] = toAngle(visible->heading);
            continue;
        }
        snake.trail.clear();
        if (seat < std::ssize(update.standings)) {
            const Update::Standing &standing = update.standings[seat];
            noteStanding(snake, standing);
            if (snake.alive)
                snake.head = Vec2{float(standing.x), float(standing.y)} * (m_state.radius / 126);
        }
    }
}

void Replica::playFood(const Update &update)
{
    std::vector<Food> &food = m_state.food;
    for (const auto &[id, eater] : update.goneFood) {
        const auto gone = std::ranges::find(food, id, &Food::id);
        if (gone == food.end())
            continue;
        if (has(eater))
            m_events.meals.push_back({eater, *gone});
        food.erase(gone);
    }
    for (const Update::NewFood &grown : update.newFood) {
        if (food.size() < MostFood)
            food.emplace_back(grown.unpack()).born = m_state.step;
    }
}

/// Moves the others one of the `steps` that remain to their targets.
void Replica::glide(int steps)
{
    for (int seat = 0; has(seat); ++seat) {
        Snake &snake = m_state.snakes[seat];
        if (seat == m_self || snake.trail.empty())
            continue;
        snake.moveHeadTo(steps == 1 ? m_targets[seat]
                                    : lerp(snake.head, m_targets[seat], 1 / float(steps)));
        snake.heading =
            turnedTowards(snake.heading, m_headings[seat],
                          std::abs(wrapped(m_headings[seat] - snake.heading)) / float(steps));
        ++snake.age;
    }
}

/// Takes the server's word on the player's own snake.
void Replica::confirm(const Update &update)
{
    m_confirmed.age += StepsPerUpdate;
    for (const Update::Death &death : update.deaths) {
        if (death.victim == m_self)
            noteDeath(m_confirmed, death);
    }
    if (m_self < std::ssize(update.standings))
        noteStanding(m_confirmed, update.standings[m_self]);
    const auto own = std::ranges::find(update.snakes, m_self, &VisibleSnake::seat);
    m_confirmed.alive = m_confirmed.boosting = false;
    if (own != update.snakes.end())
        refresh(m_confirmed, *own);
    m_confirmed.moveHeadTo({update.own.x, update.own.y});
    m_confirmed.heading = float(update.own.heading) / Update::Own::PerRadian;
    m_confirmed.powerSteps = update.own.powerUpdates * StepsPerUpdate;
    m_confirmed.kills = update.own.kills;
    m_confirmed.points = update.own.points;
    m_confirmedHold = std::max(0, -update.step);
}

void Replica::showOwn()
{
    Snake &shown = m_state.snakes[m_self];
    m_predicted.skin = shown.skin;
    m_predicted.team = shown.team;
    shown = m_predicted;
}

void Replica::predict()
{
    const Vec2 shown = m_predicted.head + m_error;
    const bool wasAlive = m_predicted.alive;
    m_predicted = m_confirmed;
    m_predictedHold = m_confirmedHold;
    for (const PackedCommand packed : m_unconfirmed)
        predictStep(packed);
    m_error = wasAlive || !m_predicted.alive ? shown - m_predicted.head : Vec2{};
    if (m_error.length() > 150)
        m_error = {};
}

void Replica::predictStep(PackedCommand packed)
{
    if (m_predictedHold > 0)
        --m_predictedHold;
    else if (m_predicted.alive)
        m_predicted.advance(packed.unpack(m_predicted));
}

} // namespace arena::online
