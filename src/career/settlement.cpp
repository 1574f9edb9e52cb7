#include "career/settlement.h"

namespace {

Receipt &receiptFor(const QString &round, std::vector<Receipt> &receipts)
{
    constexpr std::size_t MostReceipts = 100;
    if (const auto found = std::ranges::find(receipts, round, &Receipt::round);
        found != receipts.end())
        return *found;
    if (receipts.size() >= MostReceipts)
        receipts.erase(receipts.begin());
    return receipts.emplace_back(Receipt{round});
}

} // namespace

int Settlement::applyTo(ProfileData &data) const
{
    constexpr qint64 MostCount = 1'000'000'000;
    Receipt first;
    Receipt &paid = round.isEmpty() ? first : receiptFor(round, data.receipts);

    for (const auto &[name, gain] : reward.gains) {
        if (const qint64 owed = qint64(gain) - paid.gains[name]; owed > 0) {
            int &counter = data.progress[game][name];
            counter = int(std::min(MostCount, counter + owed));
            paid.gains[name] = gain;
        }
    }
    for (const auto &[name, best] : reward.bests)
        data.progress[game][name] = std::max(data.progress[game][name], best);

    if (score.points <= paid.points)
        return 0;
    std::vector<Score> &scores = data.scores[table];
    if (const auto earlier = std::ranges::find(scores, paid.points, &Score::points);
        earlier != scores.end())
        scores.erase(earlier);
    paid.points = score.points;
    return data.addScore(table, score);
}
