#include "games/spells/rules/waves.h"

#include "games/spells/rules/bosses.h"
#include "games/spells/rules/crowd.h"

namespace spells {
namespace {

using enum Kind;

/// In the order in which endless play brings them, one to a crowd.
constexpr std::array<Member, 15> Newcomers{{{Imp, 1},
                                            {Brute, 5},
                                            {Twin, 2},
                                            {Knight, 2},
                                            {Fairy, 1},
                                            {Pumpkin, 3},
                                            {Jester, 2},
                                            {Lover, 2},
                                            {Warden, 2},
                                            {Duet, 2},
                                            {Shade, 3},
                                            {Sleeper, 3},
                                            {Bubble, 1},
                                            {Witch, 3},
                                            {Peeker, 2}}};

Wave inventWave(State &state)
{
    if (state.wave % tuning.wavesPerScene == 0)
        return {{{Boss}}};

    Random course = state.course();
    const int crowds = state.wave - state.wave / tuning.wavesPerScene;
    const int known = std::min(crowds - 1, int(Newcomers.size()));
    Wave wave;
    if (known > 0 && crowds - 1 == known)
        wave.members.push_back(Newcomers[known - 1]);
    for (int more = std::min(3, crowds / 6); more > 0; --more) {
        const Member member = Newcomers[course.below(known)];
        // Two leaders would each have to come first, and a pinch looks like a pair.
        const auto clashes = [&](Member other) {
            return (allTraits[other.kind].leads && allTraits[member.kind].leads)
                || (other.kind >= Bubble && member.kind >= Bubble) || other.kind == member.kind;
        };
        if (std::ranges::none_of(wave.members, clashes))
            wave.members.push_back(member);
    }
    while (std::ssize(wave.members) < std::min(7, 3 + crowds / 3))
        wave.members.push_back({Wisp, 1 + course.below(crowds < 8 ? 3 : 4)});
    wave.offer = state.wave % tuning.wavesPerScene == 3 ? Symbol::Z
        : state.wave % (2 * tuning.wavesPerScene) == 6  ? Symbol::Circle
                                                        : Symbol::None;
    return wave;
}

} // namespace

int sceneOf(const State &state)
{
    return state.chapter > 0
        ? state.chapter
        : 1 + std::max(0, state.wave - 1) / tuning.wavesPerScene % tuning.chapters;
}

bool isLastWave(const State &state)
{
    return state.script.waves.empty() ? state.chapter > 0 && state.boss()
                                      : state.wave >= std::ssize(state.script.waves);
}

void beginWave(State &state)
{
    state.ghosts.clear();
    state.calmMs = state.draws = 0;
    ++state.wave;

    const bool scripted = state.wave <= std::ssize(state.script.waves);
    const Wave wave = scripted ? state.script.waves[state.wave - 1] : inventWave(state);
    const int paceMs = scripted ? state.script.paceMs
                                : tuning.lastPaceMs
            + (tuning.firstPaceMs - tuning.lastPaceMs) * tuning.halfwayWave
                / (tuning.halfwayWave + state.wave - 1);
    const float leniency = state.harmless ? tuning.paceAfterLesson : 1;
    state.paceMs = int(float(paceMs) * leniency * tuning.paceOfDifficulty[int(state.difficulty)]);
    state.lesson = wave.lesson;
    state.harmless = wave.harmless;

    if (wave.offer == Symbol::Z || wave.lesson == Symbol::Z)
        state.lightningMs = tuning.offerMs;
    if ((wave.offer == Symbol::Circle && state.hearts < tuning.hearts)
        || wave.lesson == Symbol::Circle)
        state.heartMs = tuning.offerMs;

    if (!wave.members.empty() && wave.members.front().kind == Boss)
        addBoss(state);
    else
        addCrowd(state, wave.members);
}

} // namespace spells
