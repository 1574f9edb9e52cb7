#pragma once

#include "games/arena/online/messages.h"
#include "games/arena/rules/state.h"

#include <array>
#include <deque>

namespace arena::online {

/// A client's picture of a match, as a State that moves on one step at a time.
///
/// Others are played back a little late, from a queue of updates, so that they move evenly however
/// unevenly those arrive. The player's own snake runs ahead: it is the server's last word on it,
/// advanced by the commands that the server has not yet taken in. A snake out of view has no trail.
class Replica
{
public:
    Replica() = default;
    /// For the match that the roster announces; in a lobby, an empty arena.
    explicit Replica(const net::Roster &roster);

    /// Who drives which snake, and how they look.
    void seat(const net::Roster &roster);
    void receive(Update update);

    /// The events are valid until the next step.
    const Changes &step(Command command);

    /// The commands of the last few steps, when it is time to send them.
    std::optional<Steer> takeSteer();

    /// Plays all the updates that are waiting, at once.
    void catchUp();

    const State &state() const { return m_state; }
    /// The seconds until the snakes set off.
    int countdown() const
    {
        return (m_confirmedHold + tuning.stepsPerSecond - 1) / tuning.stepsPerSecond;
    }

private:
    void play(const Update &update);
    void playSnakes(const Update &update);
    void playFood(const Update &update);
    void glide(int steps);
    void confirm(const Update &update);
    void predict();
    void predictStep(PackedCommand packed);
    void showOwn();
    bool has(int seat) const { return seat < std::ssize(m_state.snakes); }

    int m_self = 0;
    State m_state{.radius = tuning.leastArenaRadius, .timed = true, .snakes = {{}}};
    Changes m_events;

    std::deque<Update> m_waiting;
    std::array<Vec2, SeatCount> m_targets; ///< Where each head in view is going.
    std::array<float, SeatCount> m_headings{};
    int m_stepsLeft = 0; ///< To get there.
    int m_surplus = 0;   ///< Updates in a row that were played with more than one in hand.

    Snake m_confirmed;
    int m_confirmedHold = 0; ///< Steps of the countdown that are left.
    std::deque<PackedCommand> m_unconfirmed;
    U16 m_number = 0; ///< Of the last step.
    Steer m_unsent;
    Snake m_predicted;
    int m_predictedHold = 0;
    Vec2 m_error; ///< From the predicted head to the one shown. It dies away.
};

} // namespace arena::online
