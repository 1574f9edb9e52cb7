#include "games/spells/rules/waves.h"

namespace spells {
namespace {

using enum Symbol;
constexpr std::array Lessons{HLine, VLine, V, Caret, C, Z, Circle};
constexpr int GhostSymbols = 5; // The first of the lessons.

int lessonCount(const State &state)
{
    return state.chapter == 1 ? int(Lessons.size()) : 0;
}

void beginLesson(State &state)
{
    state.lesson = Lessons[state.wave - 1];
    const int count = state.lesson == Circle ? 0 : state.lesson == Z ? 3 : 1;
    for (int i = 0; i < count; ++i) {
        const std::vector<Symbol> queue =
            count == 1 ? std::vector{state.lesson} : randomQueue(state.random, 2);
        state.ghosts.push_back(
            {.queue = queue,
             .angle = count == 1 ? (state.wave % 2 == 0 ? -0.5F : 3.64F) : -2.8F + 1.23F * float(i),
             .walkMs = 2500});
    }
    state.lightningMs = state.lesson == Z ? tuning.offerMs : 0;
    state.heartMs = state.lesson == Circle ? tuning.offerMs : 0;
}

void beginCrowd(State &state, int number)
{
    Random &random = state.random;
    const int scene = sceneOf(state);
    const int count = std::min(8, 1 + scene / 2 + number / 2);
    const int newest = state.chapter == 0 && state.wave > 20 ? tuning.chapters : scene;
    const float firstAngle = random.between(-Pi, Pi);
    int busyMs = tuning.reactionMs;
    int twins = 0;
    for (int i = 0; i < count; ++i) {
        Ghost ghost{.kind = Kind(i == 0                    ? newest - 1
                                     : random.chance(0.4F) ? 0
                                                           : random.below(newest))};
        if (ghost.kind == Kind::Twin && ++twins > 3)
            ghost.kind = Kind::Wisp;
        const int length = ghost.kind == Kind::Imp ? 1
            : ghost.kind == Kind::Brute            ? 4 + random.below(2)
                                                   : 1 + random.below(number < 3 ? 2 : 3);
        ghost.queue = randomQueue(random, length);
        ghost.angle = wrapped(firstAngle + 2.4F * float(i)); // The golden angle keeps them apart.
        busyMs += strokeMs(state) * (length + (ghost.kind == Kind::Twin ? 2 : 0));
        ghost.walkMs = std::min(busyMs,
                                ghost.kind == Kind::Imp ? tuning.impWalkMs
                                                        : tuning.longestWalkMs + 400 * length);
        ghost.ageMs = ghost.walkMs - busyMs;
        state.ghosts.push_back(ghost);
    }
    if (count >= 4 && number % 3 == 0)
        state.lightningMs = tuning.offerMs;
    if (state.hearts < tuning.hearts && state.lightningMs == 0 && random.chance(0.35F))
        state.heartMs = tuning.offerMs;
}

} // namespace

int waveCount(const State &state)
{
    return lessonCount(state) + tuning.wavesPerChapter + 1;
}

int sceneOf(const State &state)
{
    return state.chapter > 0
        ? state.chapter
        : 1 + std::max(0, state.wave - 1) / tuning.wavesPerScene % tuning.chapters;
}

int strokeMs(const State &state)
{
    const int hastening = state.chapter > 0 ? 150 * (state.chapter - 1) : 25 * state.wave;
    return std::max(tuning.lastStrokeMs, tuning.firstStrokeMs - hastening);
}

void beginWave(State &state)
{
    state.ghosts.clear();
    state.calmMs = 0;
    ++state.wave;
    if (state.wave <= lessonCount(state)) {
        beginLesson(state);
    } else if (state.chapter > 0 ? state.wave == waveCount(state)
                                 : state.wave % tuning.wavesPerScene == 0) {
        state.ghosts.push_back({.kind = Kind::Boss, .returns = 2 + sceneOf(state) / 2});
        sendBack(state, state.ghosts.back());
    } else {
        beginCrowd(state, state.wave - lessonCount(state));
    }
}

void sendBack(State &state, Ghost &boss)
{
    if (boss.queue.empty())
        boss.queue = randomQueue(state.random, 4 + sceneOf(state) * 2 / 3);
    boss.angle = -Pi / 2 + state.random.between(-0.7F, 0.7F);
    boss.walkMs = tuning.reactionMs + strokeMs(state) * int(boss.queue.size());
    boss.ageMs = 0;
}

std::vector<Symbol> randomQueue(Random &random, int length)
{
    std::vector<Symbol> queue(length);
    std::ranges::generate(queue, [&] { return Lessons[random.below(GhostSymbols)]; });
    return queue;
}

} // namespace spells
