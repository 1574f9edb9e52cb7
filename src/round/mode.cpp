#include "round/mode.h"

#include <QCoreApplication>

#include <algorithm>

namespace {
constexpr QLatin1String DailyId("daily");
}

Mode Mode::ofTheDay(const QString &detail, std::vector<Choice> looks)
{
    return {DailyId, QCoreApplication::translate("Mode", "Daily"), detail, std::move(looks)};
}

bool Setup::isDaily() const
{
    return mode == DailyId;
}

int Setup::indexIn(const Choice &choice) const
{
    const auto pick = options.find(choice.id);
    if (pick == options.end())
        return choice.preset;
    const auto option = std::ranges::find(choice.options, pick->second, &Option::id);
    return option == choice.options.end() ? choice.preset : int(option - choice.options.begin());
}
