#pragma once

#include "core/input.h"
#include "core/points.h"
#include "input/inputwatch.h"
#include "input/keymap.h"

#include <array>
#include <deque>
#include <functional>

/// Gathers keys and on-screen controls into the Input of each step.
///
/// Every change waits in a queue with the time it happened, and goes to the step that time falls
/// in. That, not the frame in which it was delivered, is what makes rounds repeatable.
class Controls : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A Round has the controls")
    /// Set by a view that shows its field turned a quarter anticlockwise, to turn input with it.
    Q_PROPERTY(bool turned MEMBER m_turned NOTIFY turnedChanged FINAL)
    /// False where the direction keys steer a ship, instead of pointing across the field.
    Q_PROPERTY(bool keysTurn MEMBER m_keysTurn NOTIFY keysTurnChanged FINAL)
    /// Whether a person's input reaches the game. Touch areas follow this.
    Q_PROPERTY(bool enabled READ enabled NOTIFY enabledChanged FINAL)

public:
    /// Action, for QML. Directions are as seen on the screen.
    enum Button { Up, Right, Down, Left, Primary, Secondary };
    Q_ENUM(Button)

    using QObject::QObject;

    /// Takes keys, and the times of all events, from `watch`.
    void listenTo(const InputWatch *watch);

    void setKeyChoices(const keymap::Choices &choices) { m_keyChoices = choices; }

    bool enabled() const { return m_enabled; }
    /// Turning off cancels all that is held, and centres the sticks.
    void setEnabled(bool enabled);

    Q_INVOKABLE void press(Controls::Button button)
    {
        add(Action(button), Edge::Press, eventTime());
    }
    Q_INVOKABLE void release(Controls::Button button)
    {
        add(Action(button), Edge::Release, eventTime());
    }
    /// Ends a press that the player did not mean to finish.
    Q_INVOKABLE void cancel(Controls::Button button)
    {
        add(Action(button), Edge::Cancel, eventTime());
    }
    Q_INVOKABLE void tap(Controls::Button button);

    /// Vectors are as seen on the screen, and no longer than 1.
    Q_INVOKABLE void setStick(QPointF vector) { add(&Input::stick, toVec2(vector), eventTime()); }
    Q_INVOKABLE void setAim(QPointF vector) { add(&Input::aim, toVec2(vector), eventTime()); }

    /// A Symbol, whose stroke has just ended.
    Q_INVOKABLE void draw(int symbol);

    void add(Vec2 Input::*stick, Vec2 vector, Instant time);

    /// An action held by two keys or fingers begins with the first and ends with the last.
    void add(Action action, Edge::Kind kind, Instant time);

    /// The input of the step that ends at `end`. Valid until the next call.
    const Input &take(Instant end);

    /// The input of the last step, with every change that still waits.
    Input latest() const;

    /// Forgets everything, for a new round.
    void clear();

signals:
    /// At once, for feedback that should not wait for the step that takes the press.
    void pressed(Controls::Button button);
    void turnedChanged();
    void keysTurnChanged();
    void enabledChanged();

private:
    struct Hold
    {
        int count = 0;
        Instant since;
        Action inField = Action::Up;
    };

    struct Change
    {
        Instant time;
        std::function<void(Input &)> apply;
    };

    Instant eventTime() const { return m_watch ? m_watch->eventTime() : steadyNow(); }
    void enqueue(Instant time, std::function<void(Input &)> apply);
    void enqueue(Instant time, Edge edge);
    void handleKey(const QKeyEvent *event);

    const InputWatch *m_watch = nullptr;
    bool m_enabled = false;
    bool m_turned = false;
    bool m_keysTurn = true;
    keymap::Choices m_keyChoices;
    QHash<quint64, Action> m_keysDown;
    std::array<Hold, ActionCount> m_holds;
    std::deque<Change> m_queue;
    Input m_input;
};
