// Plays each game with its bot, and compares the hash of every state on the way with the one
// recorded here. After a deliberate change to rules or a bot, record the new one that it prints.

#include "core/statehash.h"
#include "games/arena/rules/players.h"
#include "games/blaster/rules/players.h"
#include "games/drift/rules/players.h"
#include "games/jump/rules/players.h"
#include "games/snake/rules/freeplay.h"
#include "games/snake/rules/players.h"
#include "games/spells/rules/players.h"

#include <cinttypes>
#include <cstdio>

int main()
{
    int failures = 0;
    const auto check = [&](const char *name, auto rules, int seconds, std::uint64_t recorded) {
        std::uint64_t hash = 0;
        for (int second = 0; second < seconds && rules.outcome() == Outcome::Undecided; ++second) {
            for (auto steps = std::chrono::seconds(1) / decltype(rules)::StepLength; steps > 0;
                 --steps)
                rules.step(botInput(rules));
            hash = stateHash(rules.state(), hash);
        }
        const bool same = hash == recorded && rules.score() > 0;
        std::printf("%s %-8s 0x%016" PRIX64 " score %d\n", same ? "same     " : "DIFFERENT", name,
                    hash, rules.score());
        failures += !same;
    };

    const snake::FreePlay twisted{.twists = (1 << snake::TwistCount) - 1};
    check("snake", snake::Rules(twisted.layout(4), 4), 120, 0x8B7711E5A05F6FC9);
    check("jump", jump::Rules(jump::Course(), 4), 180, 0x39F79202B9E6DA6A);
    check("arena", arena::Rules(arena::Rules::Mode::Match, arena::Rules::Rivals::Hard, 0, 4), 60,
          0x0580514863CB52D0);
    check("blaster",
          blaster::Rules(blaster::firstState(0, termsOf(blaster::FreeMode::Blitz), {},
                                             {4, 2, 2, 3, 2, 2, 1, 0, 1}, true, 4)),
          200, 0x3DCE44FE15857ADA);
    check("spells", spells::Rules({.random = Random(4)}), 400, 0x933EE881376EB0A3);
    check("drift", drift::Rules(drift::Rules::Field::Shifting, 4), 180, 0xEC53E06FB277F8D5);
    return failures;
}
