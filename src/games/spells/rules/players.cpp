#include "games/spells/rules/players.h"

#include "games/spells/rules/tricks.h"
#include "games/spells/rules/unsteadyhand.h"

namespace spells {
namespace {

/// What it is worth to hit this ghost with a stroke that lands in `lateMs`. The less time it leaves
/// to spare, the more.
float worthOf(const State &state, const Ghost &ghost, int lateMs)
{
    if (ghost.kind == Kind::Fairy)
        return -1000;
    // The stroke cannot have been begun for what was not yet to be seen.
    const bool fresh = ghost.kind == Kind::Jester
        ? ghost.trickMs < BotStrokeMs
        : ghost.ageMs < BotStrokeMs && !isStill(state, ghost) && ghost.kind != Kind::Boss;
    if (fresh || isShut(state, ghost, lateMs) || isShut(state, ghost, lateMs + 100))
        return 0;
    if (ghost.resting)
        return ghost.queue.size() > 1 ? -0.5F : 0.1F;
    if (ghost.kind == Kind::Lover) {
        const Ghost &partner = state.ghosts[ghost.partner];
        if (partner.resting)
            return 20;
        if (ghost.queue.size() == 1 && partner.queue.size() > 2)
            return -0.2F;
    }
    if (allTraits[ghost.kind].leads)
        return 6;
    const float strokeMs = float(BotStrokeMs + lateMs);
    const float spare = float(ghost.msToArrival() - lateMs) / strokeMs - float(ghost.queue.size());
    return (ghost.kind == Kind::Knight ? 20.0F : 10.0F) / (1 + std::max(0.0F, spare))
        / (1 + std::max(0.0F, spare) / 2);
}

std::vector<Symbol> choose(const State &state, int lateMs)
{
    if (state.lesson != Symbol::None)
        return {state.lesson};

    std::array<float, int(PinchSymbol) + 1> worth{};
    const Ghost *pair = nullptr;
    float pairWorth = 0;
    int crowd = 0;
    for (const Ghost &ghost : state.ghosts) {
        if (wantedBy(state, ghost) == 0)
            continue;
        const float own = worthOf(state, ghost, lateMs);
        crowd += own > 0;
        if (trickOf(state, ghost) != Kind::Duet || ghost.queue.size() == 1)
            worth[int(ghost.queue.front())] += own;
        else if (own > pairWorth)
            std::tie(pair, pairWorth) = std::pair(&ghost, own);
    }
    if (state.lightningMs > lateMs && crowd >= 3)
        return {Symbol::Z};
    if (state.heartMs > lateMs)
        worth[int(Symbol::Circle)] = 1.5F;

    const auto best = std::ranges::max_element(worth);
    if (pair && pairWorth + worth[int(pair->queue[0])] + worth[int(pair->queue[1])] >= *best)
        return {pair->queue[0], pair->queue[1]};
    return *best > 0 ? std::vector{Symbol(best - worth.begin())} : std::vector<Symbol>();
}

} // namespace

std::vector<std::vector<Vec2>> botStrokes(Sight<Rules> sight)
{
    const State &now = sight.now.state();
    const auto lateMs = int(sight.late / std::chrono::milliseconds(1));
    if (now.sinceStrokeMs < BotStrokeMs + lateMs || now.recoilMs > 0)
        return {};
    const std::vector<Symbol> symbols = choose(sight.seen.state(), lateMs);
    // Two fingers take half as long again.
    if ((symbols.size() > 1 || symbols == std::vector{PinchSymbol})
        && now.sinceStrokeMs < 3 * BotStrokeMs / 2 + lateMs)
        return {};

    // A different hand each time, even when the last stroke failed and little else has changed.
    Random hand = now.random.branch(-now.elapsedMs);
    std::vector<std::vector<Vec2>> strokes;
    for (const Symbol symbol : symbols) {
        const int samples = 20 + hand.below(30);
        strokes.push_back(symbol == PinchSymbol ? std::vector<Vec2>()
                                                : drawUnsteadily(outlineOf(symbol), samples, hand));
    }
    return strokes;
}

Input botInput(Sight<Rules> sight, int /*seat*/)
{
    Input input;
    for (const std::vector<Vec2> &stroke : botStrokes(sight))
        input.symbols.push_back(int(stroke.empty() ? PinchSymbol : readSymbol(stroke).symbol));
    return input;
}

std::vector<BlindPattern> blindPatterns(const Rules &rules)
{
    const auto inTurn = [](std::vector<Symbol> symbols, int everyMs) {
        return [symbols = std::move(symbols), steps = everyMs / tuning.stepMs](int step) {
            return step % steps == 0
                ? Input{.symbols = {int(symbols[step / steps % symbols.size()])}}
                : Input();
        };
    };
    using enum Symbol;
    const std::vector worn(GhostSymbols.begin(),
                           GhostSymbols.begin() + rules.state().script.symbols);
    return {inTurn(worn, 400), inTurn(worn, 700), inTurn({HLine, VLine, V, Caret, C}, 400),
            inTurn({HLine, VLine, V, Caret, C, Z, Circle}, 400),
            inTurn({HLine, VLine, V, Caret, C, Z, Circle, PinchSymbol}, 400)};
}

} // namespace spells
