#include "services/profiledata.h"

int ProfileData::addScore(const QString &key, const Score &score)
{
    if (score.points <= 0)
        return 0;
    std::vector<Score> &table = scores[key];
    const auto place = std::ranges::find_if(
        table, [&](const Score &other) { return other.points < score.points; });
    const int rank = int(place - table.begin()) + 1;
    if (rank > TableSize)
        return 0;
    table.insert(place, score);
    table.resize(std::min<std::size_t>(table.size(), TableSize));
    return rank;
}
