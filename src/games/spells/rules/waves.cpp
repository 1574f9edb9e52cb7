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

void beginLesson(State &state, Random &course)
{
    state.lesson = Lessons[state.wave - 1];
    const auto add = [&](std::vector<Symbol> queue, float angle) {
        state.ghosts.push_back(
            {.queue = std::move(queue), .angle = angle, .walkMs = tuning.lessonWalkMs});
    };
    if (state.lesson == Z) {
        for (const float angle : tuning.stormRadians)
            add(randomQueue(course, tuning.stormSymbols), angle);
    } else if (state.lesson != Circle) {
        add({state.lesson}, tuning.lessonRadians[state.wave % 2]);
    }
    state.lightningMs = state.lesson == Z ? tuning.offerMs : 0;
    state.heartMs = state.lesson == Circle ? tuning.offerMs : 0;
}

int queueLength(Kind kind, int number, Random &course)
{
    if (kind == Kind::Imp)
        return 1;
    if (kind == Kind::Brute)
        return tuning.leastBruteSymbols
            + course.below(tuning.mostBruteSymbols - tuning.leastBruteSymbols + 1);
    return 1
        + course.below(number <= tuning.earlyWaves ? tuning.mostEarlySymbols : tuning.mostSymbols);
}

void beginCrowd(State &state, int number, Random &course)
{
    const int scene = sceneOf(state);
    const int count = std::min(tuning.mostInCrowd,
                               1 + scene / tuning.growthPeriod + number / tuning.growthPeriod);
    const int newest =
        state.chapter == 0 && state.wave > tuning.allKindsAfterWave ? tuning.chapters : scene;
    const float firstAngle = course.between(-Pi, Pi);
    int busyMs = tuning.reactionMs;
    int twins = 0;
    for (int i = 0; i < count; ++i) {
        Ghost ghost{.kind = Kind(i == 0                                 ? newest - 1
                                     : course.chance(tuning.wispChance) ? 0
                                                                        : course.below(newest))};
        if (ghost.kind == Kind::Twin && ++twins > tuning.mostTwins)
            ghost.kind = Kind::Wisp;
        const int length = queueLength(ghost.kind, number, course);
        ghost.queue = randomQueue(course, length);
        ghost.angle = wrapped(firstAngle + tuning.crowdRadians * float(i));
        busyMs += strokeMs(state) * (length + (ghost.kind == Kind::Twin ? 2 : 0));
        ghost.walkMs = std::min(busyMs,
                                ghost.kind == Kind::Imp
                                    ? tuning.impWalkMs
                                    : tuning.longestWalkMs + tuning.walkPerSymbolMs * length);
        ghost.ageMs = ghost.walkMs - busyMs;
        state.ghosts.push_back(ghost);
    }
    if (count >= tuning.lightningCrowd && number % tuning.lightningEveryWaves == 0)
        state.lightningMs = tuning.offerMs;
    if (state.hearts < tuning.hearts && state.lightningMs == 0 && course.chance(tuning.heartChance))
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
    const int hastening = state.chapter > 0 ? tuning.hastePerChapterMs * (state.chapter - 1)
                                            : tuning.hastePerWaveMs * state.wave;
    return std::max(tuning.lastStrokeMs, tuning.firstStrokeMs - hastening);
}

void beginWave(State &state)
{
    state.ghosts.clear();
    state.calmMs = 0;
    Random course = state.random.branch(++state.wave);
    if (state.wave <= lessonCount(state)) {
        beginLesson(state, course);
    } else if (state.chapter > 0 ? state.wave == waveCount(state)
                                 : state.wave % tuning.wavesPerScene == 0) {
        state.ghosts.push_back(
            {.kind = Kind::Boss, .returns = tuning.bossReturns[sceneOf(state) - 1]});
        sendBack(state, state.ghosts.back());
    } else {
        beginCrowd(state, state.wave - lessonCount(state), course);
    }
}

void sendBack(const State &state, Ghost &boss)
{
    Random course = state.random.branch(state.wave).branch(boss.returns);
    boss.angle = -Pi / 2 + course.between(-tuning.bossRadians, tuning.bossRadians);
    if (boss.queue.empty())
        boss.queue = randomQueue(course, tuning.bossSymbols[sceneOf(state) - 1]);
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
