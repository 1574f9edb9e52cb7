#include "input/recogniser/alphabet.h"

namespace {

constexpr float SmallestStroke = 14; ///< Across; anything less is a tap.
constexpr int MostPoints = 256;      ///< More only take time.
constexpr float FurthestMatch = 0.045F;
constexpr float FurthestTaught = 0.09F; ///< More, since a taught figure has so few templates.
constexpr float NearestDecoy = 0.12F;   ///< To a taught figure.
constexpr float MostTiltDegrees = 31.5F;
constexpr float PlainlyStraight = 0.85F; ///< Any more crooked, a line may be a shallow figure.

// Of misfits.
constexpr float NearMiss = 2.5F; ///< The most for an expected symbol.
constexpr float Benefit = 2;   ///< An expected symbol may fit this many times worse than the best.
constexpr float Margin = 1.3F; ///< Any other must fit this many times better than the next.

} // namespace

Alphabet::Alphabet(Figures taught)
    : m_taught(std::move(taught))
{
    for (int i = 1; i < std::ssize(m_taught); ++i) {
        std::erase_if(m_taught[i], [](const Path &path) { return !StrokeShape::of(path); });
        for (const Path &example : m_taught[i]) {
            if (const Line line = Line::of(posed(fitted(example), {100, 100})); line.isStraight())
                m_lines.emplace_back(Symbol(i), line);
            else
                m_matcher.learn(SymbolNames[i], example, Matcher::Order::Any);
        }
    }
    for (const Symbol line : {Symbol::HLine, Symbol::VLine}) {
        if (examples(line).empty())
            m_lines.emplace_back(line, Line::of(outlineOf(line)));
    }

    const Matcher figures = m_matcher;
    for (const auto &[symbol, path, tilt] : builtInPatterns()) {
        // A symbol that was replaced is one more to refuse, but no decoy may stand in a figure's
        // way.
        const Symbol label = examples(symbol).empty() ? symbol : Symbol::None;
        const std::optional<Matcher::Match> figure = figures.nearest(path);
        if (label != Symbol::None || !figure || figure->distance > NearestDecoy)
            m_matcher.learn(SymbolNames[int(label)], path, Matcher::Order::Any, tilt);
    }
    for (const auto &[symbol, path, tilt] : doubtfulPatterns()) {
        if (examples(symbol).empty())
            m_doubtful.learn(SymbolNames[int(symbol)], path, Matcher::Order::Any, tilt);
    }
}

const Alphabet &Alphabet::builtIn()
{
    static const Alphabet alphabet;
    return alphabet;
}

Alphabet Alphabet::with(Symbol symbol, Examples examples) const
{
    Figures taught = m_taught;
    taught[int(symbol)] = std::move(examples);
    return Alphabet(std::move(taught));
}

Path Alphabet::outline(Symbol symbol) const
{
    return examples(symbol).empty() ? outlineOf(symbol)
                                    : fitted(resampled(examples(symbol).front(), 65));
}

Reading Alphabet::read(std::span<const Vec2> points, unsigned expected) const
{
    if (std::ranges::none_of(
            points, [&](Vec2 point) { return distance(point, points.front()) >= SmallestStroke; }))
        return {};
    if (std::ssize(points) > MostPoints)
        return read(resampled(points, MostPoints), expected);
    Reading reading = settle(misfitsOf(points), expected);
    // Between so few samples a finger has seldom gone straight.
    if (reading.symbol == Symbol::None && points.size() >= 5 && points.size() <= 8)
        reading = settle(misfitsOf(splined(points)), expected);
    return reading.symbol == Symbol::None && expected != 0 ? readDoubtful(points, expected)
                                                           : reading;
}

Reading Alphabet::readDoubtful(std::span<const Vec2> points, unsigned expected) const
{
    const std::optional<Matcher::Match> match = m_doubtful.nearest(points);
    if (!match || match->distance > FurthestMatch)
        return {};
    const auto index = std::ranges::find(SymbolNames, match->label) - SymbolNames.begin();
    return expected >> index & 1 ? Reading{Symbol(index), 0.2F} : Reading();
}

Alphabet::Misfits Alphabet::misfitsOf(std::span<const Vec2> points) const
{
    Misfits misfits;
    misfits.fill(1e9F);
    const Line stroke = Line::of(points);
    for (const auto &[symbol, line] : m_lines) {
        const float off = std::max(stroke.crookedness, stroke.degreesFrom(line) / MostTiltDegrees);
        // To this power it grows as the matcher's distances do.
        misfits[int(symbol)] = std::min(misfits[int(symbol)], off * off * off * off);
    }
    if (stroke.crookedness < PlainlyStraight)
        return misfits;
    for (const auto &[label, distance] : m_matcher.ranking(points, 2)) {
        const auto i = std::ranges::find(SymbolNames, label) - SymbolNames.begin();
        const float furthest = m_taught[i].empty() ? FurthestMatch : FurthestTaught;
        // The lines are not in the matcher, so its decoys cannot speak against them.
        if (i > 0 || !stroke.isStraight())
            misfits[i] = std::min(misfits[i], distance / furthest);
    }
    return misfits;
}

Reading Alphabet::settle(const Misfits &misfits, unsigned expected)
{
    const auto nearestOf = [&](unsigned symbols) {
        std::pair nearest{1e9F, Symbol::None};
        for (std::size_t i = 1; i < misfits.size(); ++i) {
            if (symbols >> i & 1)
                nearest = std::min(nearest, {misfits[i], Symbol(i)});
        }
        return nearest;
    };
    const auto [best, symbol] = nearestOf(~0U);
    const float second = nearestOf(~(1U << int(symbol))).first;
    const float decoy = misfits[0];
    const auto [hoped, hopedFor] = nearestOf(expected);

    if (hoped <= NearMiss && hoped <= Benefit * std::min(best, decoy))
        return {hopedFor, std::max(0.2F, 1 - std::sqrt(hoped) / 2)};
    if (best <= 1 && best * Margin < second && best < decoy)
        return {symbol, 1 - std::sqrt(best) / 2};
    return {};
}
