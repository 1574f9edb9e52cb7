#pragma once

#include "round/round.h"

#include <QTemporaryDir>

/// A Round with no window, on a clock that the test moves.
struct TestRound
{
    TestRound(const QString &id, std::unique_ptr<Game> game, const QString &savePath = {},
              bool autoplay = false)
        : folder(savePath.isEmpty() ? ownFolder.path() : savePath, SaveFolder::Access::ReadWrite)
        , round(id, std::move(game), {&folder, &profile, 1, autoplay, [this] { return now; }})
    { }

    /// One frame, `time` after the last.
    void frame(Duration time)
    {
        now += time;
        round.advance();
    }

    /// Frames of 10 ms.
    void run(Duration time)
    {
        for (const Instant end = now + time; now < end;)
            frame(std::chrono::milliseconds(10));
    }

    void tap(Action action)
    {
        round.controls()->add(action, Edge::Press, now);
        round.controls()->add(action, Edge::Release, now);
    }

    QTemporaryDir ownFolder;
    Instant now;
    SaveFolder folder;
    Profile profile{&folder};
    Round round;
};
