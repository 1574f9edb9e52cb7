#include "input/recogniser/directioncode.h"

#include <numeric>
#include <utility>

DirectionCode DirectionCode::of(std::span<const Vec2> stroke)
{
    DirectionCode result;
    for (const Vec2 point : stroke) {
        if (!result.points.empty()) {
            const Vec2 leg = point - result.points.back();
            if (!(leg.length() > 30))
                continue;
            const char digit = char('1' + (std::lround(leg.angle() / (Pi / 4)) + 8) % 8);
            if (!result.code.ends_with(digit))
                result.code += digit;
        }
        result.points.push_back(point);
    }

    using enum Symbol;
    constexpr std::pair<Symbol, std::string_view> Known[] = {
        {V, "28"},    {V, "46"},    {Caret, "82"}, {Caret, "64"}, {VLine, "3"}, {VLine, "7"},
        {HLine, "5"}, {HLine, "1"}, {Z, "141"},    {Z, "585"},    {C, "54321"}, {C, "56781"},
    };
    for (const auto &[symbol, code] : Known) {
        if (const float similarity = similarityOf(result.code, code);
            similarity > result.similarity) {
            result.similarity = similarity;
            result.symbol = similarity >= 0.4F ? symbol : None;
        }
    }
    return result;
}

float DirectionCode::similarityOf(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> edits(b.size() + 1);
    std::iota(edits.begin(), edits.end(), 0);
    for (const char digit : a) {
        std::size_t diagonal = edits[0]++;
        for (std::size_t j = 0; j < b.size(); ++j)
            diagonal = std::exchange(
                edits[j + 1],
                std::min({edits[j] + 1, edits[j + 1] + 1, diagonal + (digit != b[j])}));
    }
    const std::size_t longer = std::max({a.size(), b.size(), std::size_t(1)});
    return float(longer - edits.back()) / float(longer);
}
