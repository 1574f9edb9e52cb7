#include "round/mode.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace {
constexpr QLatin1String DailyId("daily");

QStringList rankedParts(const Mode &mode, const Setup &setup, QString Option::*part)
{
    QStringList parts{Option{mode.id, mode.name}.*part};
    if (setup.isDaily())
        parts.append(setup.day().toString(Qt::ISODate));
    for (const Choice &choice : mode.choices) {
        const int index = setup.indexIn(choice);
        if (choice.kind == Choice::Kind::Assist ? index != choice.preset
                                                : choice.kind != Choice::Kind::Look)
            parts.append(choice.options.at(index).*part);
    }
    return parts;
}

} // namespace

Mode Mode::ofTheDay(const QString &detail, std::vector<Choice> choices)
{
    return {DailyId, QCoreApplication::translate("Mode", "Daily"), detail, std::move(choices)};
}

QString Mode::tableKey(const Setup &setup) const
{
    return rankedParts(*this, setup, &Option::id).join(u'/');
}

QString Mode::title(const Setup &setup) const
{
    return rankedParts(*this, setup, &Option::name).join(u" · ");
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
