#include "input/controls.h"

#include <QKeyEvent>

static_assert(int(Controls::Left) == int(Action::Left) && Controls::Secondary + 1 == ActionCount);

void Controls::listenTo(InputWatch *watch)
{
    m_watch = watch;
    connect(watch, &InputWatch::keyChanged, this, &Controls::handleKey);
    connect(watch, &InputWatch::keysLost, this, &Controls::dropKeys);
    connect(watch, &InputWatch::keyRepeated, this,
            [this](const QKeyEvent *event) { holdKey(event, Edge::Held); });
}

void Controls::setPhase(Phase phase, Instant time)
{
    const Phase before = std::exchange(m_phase, phase);
    if (phase == before)
        return;
    if (before == Phase::Live)
        enqueue(time, [](Input &input) { input.stick = input.aim = {}; });
    for (int action = 0; action < ActionCount; ++action) {
        if (const Hold &hold = m_holds.at(action); hold.count > 0 && before == Phase::Live)
            enqueue(time, Edge{hold.inField, Edge::Cancel});
        else if (hold.count > 0 && phase == Phase::Live)
            begin(Action(action), Edge::Held, time);
    }
    if (phase == Phase::Off) {
        m_mouse = {};
        if (m_watch)
            m_watch->muteRepeats();
    }
    enqueueSticks(time);
    if (phase == Phase::Off || before == Phase::Off)
        emit enabledChanged();
}

void Controls::press(Button button)
{
    if (enabled())
        add(Action(button), m_watch && m_watch->isSecondTap() ? Edge::Held : Edge::Press,
            eventTime());
}

void Controls::release(Button button)
{
    add(Action(button), Edge::Release, eventTime());
}

void Controls::cancel(Button button)
{
    add(Action(button), Edge::Cancel, eventTime());
}

void Controls::tap(Button button)
{
    // Not through the holds, or a key that is held would swallow it.
    if (m_phase != Phase::Live)
        return;
    const Action action = inField(Action(button));
    enqueue(eventTime(), [action](Input &input) {
        input.edges.insert(input.edges.end(), {{action, Edge::Press}, {action, Edge::Release}});
    });
}

void Controls::add(Action action, Edge::Kind kind, Instant time)
{
    Hold &hold = m_holds.at(std::size_t(action));
    if (Edge{action, kind}.begins()) {
        if (hold.count++ == 0 && m_phase == Phase::Live)
            begin(action, kind, time);
        return;
    }
    if (hold.count == 0 || --hold.count > 0 || m_phase != Phase::Live)
        return;
    // Someone who lets go as soon as play goes on never meant to be holding.
    constexpr std::chrono::milliseconds ReactionTime(250);
    const Duration length = std::max(Duration::zero(), time - hold.since);
    enqueue(
        time,
        Edge{hold.inField, hold.carried && length < ReactionTime ? Edge::Cancel : kind, length});
}

void Controls::add(Vec2 Input::*stick, Vec2 vector, Instant time)
{
    m_thumbs.*stick = vector;
    enqueueSticks(time);
}

void Controls::setMouse(Vec2 Input::*stick, Vec2 vector)
{
    if (enabled() && std::exchange(m_mouse.*stick, vector) != vector)
        enqueueSticks(eventTime());
}

void Controls::add(Symbol symbol, Instant time)
{
    if (m_phase == Phase::Live)
        enqueue(time, [symbol](Input &input) { input.symbols.push_back(int(symbol)); });
}

const Input &Controls::take(Instant end)
{
    m_input.edges.clear();
    m_input.symbols.clear();
    for (; !m_queue.empty() && m_queue.front().time < end; m_queue.pop_front())
        m_queue.front().apply(m_input);
    return m_input;
}

Input Controls::latest() const
{
    Input input = m_input;
    for (const Change &change : m_queue)
        change.apply(input);
    return input;
}

void Controls::clear()
{
    setPhase(Phase::Off, {});
    m_queue.clear();
    m_input = {};
}

Action Controls::inField(Action action) const
{
    return m_rotated && m_keysRotate && isDirection(action) ? Action((int(action) + 1) % 4)
                                                            : action;
}

void Controls::begin(Action action, Edge::Kind kind, Instant time)
{
    Hold &hold = m_holds.at(std::size_t(action));
    hold.since = time;
    hold.inField = inField(action);
    hold.carried = kind == Edge::Held;
    enqueue(time, Edge{hold.inField, kind});
    emit pressed(Button(action));
}

void Controls::enqueue(Instant time, std::function<void(Input &)> apply)
{
    // A device's clock is only estimated, and a time in the future would hold up the queue.
    m_queue.push_back({std::min(time, steadyNow()), std::move(apply)});
}

void Controls::enqueue(Instant time, Edge edge)
{
    enqueue(time, [edge](Input &input) {
        input.hold(edge.action, edge.begins());
        input.edges.push_back(edge);
    });
}

void Controls::enqueueSticks(Instant time)
{
    if (m_phase != Phase::Live)
        return;
    const auto inField = [this](Vec2 Input::*stick) {
        const Vec2 vector = m_thumbs.*stick == Vec2{} ? m_mouse.*stick : m_thumbs.*stick;
        return m_rotated ? vector.perpendicular() : vector;
    };
    enqueue(time, [stick = inField(&Input::stick), aim = inField(&Input::aim)](Input &input) {
        input.stick = stick;
        input.aim = aim;
    });
}

void Controls::handleKey(const QKeyEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        holdKey(event, Edge::Press);
    else if (const std::optional<Action> action = m_keysDown.take(keymap::identityOf(*event)))
        add(*action, Edge::Release, eventTime());
}

void Controls::holdKey(const QKeyEvent *event, Edge::Kind kind)
{
    const quint64 key = keymap::identityOf(*event);
    if (m_keysDown.contains(key))
        return;
    const bool clicks = !enabled() && kind == Edge::Press && event->key() == Qt::Key_Space;
    const std::optional<Action> action =
        clicks ? std::nullopt : keymap::actionOf(*event, m_keyChoices);
    m_keysDown.insert(key, action);
    if (action)
        add(*action, kind, kind == Edge::Press ? eventTime() : steadyNow());
}

void Controls::dropKeys()
{
    for (const std::optional<Action> action : std::exchange(m_keysDown, {})) {
        if (action)
            add(*action, Edge::Cancel, steadyNow());
    }
}
