#pragma once

#include "games/arena/online/match.h"

/// Arena on a fixed seed, with the latest match open to the test.
struct TestArena : net::GameType
{
    TestArena()
        : GameType(arena::online::gameType())
    {
        newMatch = [this](const net::Options &picked, const std::vector<net::Entrant> &people,
                          int number) {
            auto match = std::make_unique<arena::online::Match>(picked, people, 1, number);
            while (!countsDown && match->countsDown())
                match->tick();
            state = const_cast<arena::State *>(&match->state());
            return match;
        };
    }

    bool countsDown = false;
    arena::State *state = nullptr;
};
