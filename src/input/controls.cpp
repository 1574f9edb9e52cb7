#include "input/controls.h"

#include <QKeyEvent>

static_assert(int(Controls::Left) == int(Action::Left) && Controls::Secondary + 1 == ActionCount);

void Controls::listenTo(const InputWatch *watch)
{
    m_watch = watch;
    connect(watch, &InputWatch::keyChanged, this, &Controls::handleKey);
}

void Controls::setEnabled(bool enabled)
{
    if (enabled == m_enabled)
        return;
    for (const Hold &hold : m_holds) {
        if (hold.count > 0)
            enqueue(hold.since, Edge{hold.inField, Edge::Cancel});
    }
    add(&Input::stick, {}, {});
    add(&Input::aim, {}, {});
    m_holds = {};
    m_keysDown.clear();
    m_enabled = enabled;
    emit enabledChanged();
}

void Controls::tap(Button button)
{
    press(button);
    release(button);
}

void Controls::add(Action action, Edge::Kind kind, Instant time)
{
    if (!m_enabled)
        return;
    Hold &hold = m_holds.at(std::size_t(action));
    if (kind == Edge::Press) {
        if (hold.count++ > 0)
            return;
        hold.since = time;
        hold.inField =
            m_turned && m_keysTurn && isDirection(action) ? Action((int(action) + 1) % 4) : action;
        emit pressed(Button(action));
    } else if (hold.count == 0 || --hold.count > 0) {
        return;
    }
    enqueue(time, Edge{hold.inField, kind, std::max(Duration::zero(), time - hold.since)});
}

void Controls::add(Vec2 Input::*stick, Vec2 vector, Instant time)
{
    const Vec2 inField = m_turned ? vector.perpendicular() : vector;
    if (m_enabled)
        enqueue(time, [stick, inField](Input &input) { input.*stick = inField; });
}

void Controls::draw(int symbol)
{
    if (m_enabled)
        enqueue(eventTime(), [symbol](Input &input) { input.symbols.push_back(symbol); });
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
    m_holds = {};
    m_keysDown.clear();
    m_queue.clear();
    m_input = {};
}

void Controls::enqueue(Instant time, std::function<void(Input &)> apply)
{
    // A device's clock is only estimated, and a time in the future would hold up the queue.
    m_queue.push_back({std::min(time, steadyNow()), std::move(apply)});
}

void Controls::enqueue(Instant time, Edge edge)
{
    enqueue(time, [edge](Input &input) {
        input.hold(edge.action, edge.kind == Edge::Press);
        input.edges.push_back(edge);
        // Keys take over from a mouse at rest, which would otherwise steer again once they lift.
        if (isDirection(edge.action))
            input.stick = {};
    });
}

void Controls::handleKey(const QKeyEvent *event)
{
    const quint64 key = keymap::identityOf(*event);
    if (event->type() == QEvent::KeyRelease) {
        if (m_keysDown.contains(key))
            add(m_keysDown.take(key), Edge::Release, eventTime());
    } else if (const auto action = keymap::actionOf(*event, m_keyChoices);
               action && m_enabled && !m_keysDown.contains(key)) {
        m_keysDown.insert(key, *action);
        add(*action, Edge::Press, eventTime());
    }
}
