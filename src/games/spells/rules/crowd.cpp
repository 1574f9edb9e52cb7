#include "games/spells/rules/crowd.h"

namespace spells {
namespace {

/// The leaders first, and the rest as the seed has it. A lover brings its partner.
std::vector<Member> lineUp(std::vector<Member> members, Random &course)
{
    for (int i = int(members.size()) - 1; i > 0; --i)
        std::swap(members[i], members[course.below(i + 1)]);
    std::stable_partition(members.begin(), members.end(),
                          [](Member each) { return allTraits[each.kind].leads; });
    std::vector<Member> line;
    for (const Member member : members)
        line.insert(line.end(), member.kind == Kind::Lover ? 2 : 1, member);
    return line;
}

std::vector<Ghost> dress(const State &state, const std::vector<Member> &line, Random &course)
{
    constexpr int Offsets = 3;
    const int symbols = state.script.symbols;
    const std::vector<Symbol> thread = randomQueue(course, tuning.mostSymbols + Offsets, symbols);
    std::vector<Ghost> crowd;
    for (const auto [kind, length] : line) {
        Ghost &ghost = crowd.emplace_back(Ghost{.kind = kind, .resting = kind == Kind::Sleeper});
        const auto from = thread.begin() + course.below(Offsets);
        ghost.queue = kind == Kind::Fairy || course.chance(state.script.weave)
            ? std::vector(from, from + length)
            : randomQueue(course, length, symbols);
        if (kind == Kind::Bubble)
            ghost.queue.insert(ghost.queue.begin(), PinchSymbol);
        else if (std::ranges::contains(GhostSymbols, state.lesson))
            ghost.queue.front() = state.lesson;
    }
    return crowd;
}

/// One stroke of the rehearsal, which is meant for `target`.
void rehearseStroke(std::vector<Ghost> &crowd, Ghost &target)
{
    const Symbol symbol = target.queue.front();
    for (Ghost &ghost : crowd) {
        const bool shares = !allTraits[ghost.kind].aloof && target.kind != Kind::Warden
            && target.kind != Kind::Duet;
        if (&ghost == &target || (shares && !ghost.queue.empty() && ghost.queue.front() == symbol))
            ghost.queue.erase(ghost.queue.begin());
    }
    if (target.kind != Kind::Pumpkin || !target.queue.empty())
        return;
    for (Ghost &ghost : crowd) {
        if (!allTraits[ghost.kind].aloof)
            ghost.queue.erase(ghost.queue.begin(),
                              ghost.queue.begin()
                                  + std::min(tuning.blastSymbols, int(ghost.queue.size())));
    }
}

/// When each ghost has had its turn. A fairy's is when she arrives, and till then her symbol waits.
std::vector<int> rehearse(const State &state, std::vector<Ghost> crowd)
{
    std::vector<int> due(crowd.size());
    std::array<int, int(PinchSymbol) + 1> barredUntil{};
    for (int fairies = 0, i = 0; i < std::ssize(crowd); ++i) {
        if (crowd[i].kind == Kind::Fairy) {
            due[i] = state.strokes(tuning.fairyStrokes * (1 + float(fairies++) / 2));
            barredUntil[int(crowd[i].queue.front())] = due[i];
        }
        if (crowd[i].kind == Kind::Fairy || crowd[i].resting)
            crowd[i].queue.clear();
    }

    int now = state.strokes(tuning.reactionStrokes);
    const auto isLeft = [](const Ghost &ghost) { return !ghost.queue.empty(); };
    while (std::ranges::any_of(crowd, isLeft)) {
        const bool warded = crowd.front().kind == Kind::Warden && isLeft(crowd.front());
        const auto end = warded ? crowd.begin() + 1 : crowd.end();
        const auto target = std::find_if(crowd.begin(), end, [&](const Ghost &ghost) {
            return isLeft(ghost) && now >= barredUntil[int(ghost.queue.front())];
        });
        now += state.paceMs;
        if (target == end)
            continue;
        for (int i = 0; i < std::ssize(crowd); ++i)
            due[i] = isLeft(crowd[i]) ? now : due[i];
        rehearseStroke(crowd, *target);
        if (!isLeft(*target))
            due[target - crowd.begin()] = now +=
                state.strokes(allTraits[target->kind].extraStrokes);
    }
    return due;
}

} // namespace

std::vector<Symbol> randomQueue(Random &random, int length, int symbols)
{
    std::vector<Symbol> queue;
    for (int index = random.below(symbols); std::ssize(queue) < length;
         index = (index + 1 + random.below(symbols - 1)) % symbols)
        queue.push_back(GhostSymbols[index]);
    return queue;
}

int addGhost(State &state, const Ghost &ghost)
{
    const auto gone = std::ranges::find_if(state.ghosts, [](const Ghost &other) {
        return other.queue.empty() && other.hitMs >= tuning.fadeMs && other.kind != Kind::Boss;
    });
    const int index = int(gone - state.ghosts.begin());
    if (gone != state.ghosts.end())
        *gone = ghost;
    else if (index < tuning.mostGhosts)
        state.ghosts.push_back(ghost);
    return index < tuning.mostGhosts ? index : -1;
}

int addCrowd(State &state, std::vector<Member> members)
{
    Random course = state.course();
    std::vector<Ghost> crowd = dress(state, lineUp(std::move(members), course), course);
    const std::vector<int> due = rehearse(state, crowd);

    int last = 0;
    for (int i = 0; i < std::ssize(crowd); ++i) {
        Ghost &ghost = crowd[i];
        if (ghost.kind == Kind::Fairy)
            ghost.walkMs = due[i];
        else if (!ghost.resting)
            ghost.walkMs = last = std::max({due[i], last + state.strokes(tuning.apartStrokes),
                                            state.strokes(tuning.leastStrokes)});
    }

    float angle = course.between(-Pi, Pi);
    int lover = -1;
    for (int i = 0; i < std::ssize(crowd); ++i) {
        Ghost &ghost = crowd[i];
        ghost.angle = angle =
            wrapped(angle + (lover < 0 ? tuning.crowdRadians : tuning.pairRadians));
        if (allTraits[ghost.kind].leads || ghost.resting)
            ghost.walkMs = last + state.strokes(ghost.resting ? 12 : 1.5F);
        const int unseenMs = ghost.kind == Kind::Imp
            ? std::max(0, ghost.walkMs - state.strokes(tuning.impStrokes))
            : ghost.kind == Kind::Fairy || ghost.resting
            ? 0
            : std::min(i * tuning.entranceMs, ghost.walkMs / 4);
        ghost.walkMs -= unseenMs;
        ghost.ageMs = -unseenMs;

        const int index = addGhost(state, ghost);
        if (lover >= 0 && index >= 0) {
            state.ghosts[index].partner = lover;
            state.ghosts[lover].partner = index;
            state.ghosts[lover].walkMs = ghost.msToArrival() + state.ghosts[lover].ageMs;
        }
        lover = ghost.kind == Kind::Lover && lover < 0 ? index : -1;
    }
    return last;
}

} // namespace spells
