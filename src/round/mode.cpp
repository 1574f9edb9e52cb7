#include "round/mode.h"

#include <QCoreApplication>

#include <algorithm>

namespace {
constexpr QLatin1String DailyId("daily");
constexpr QLatin1String LevelId("level");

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

Choice Choice::ladder(const QString &name, const QStringList &levels, int cleared)
{
    Choice choice{.id = LevelId, .name = name, .kind = Kind::Ladder};
    for (int i = 0; i <= std::clamp(cleared, 0, int(levels.size()) - 1); ++i)
        choice.options.push_back({QString::number(i + 1), levels.at(i)});
    return choice;
}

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

int Setup::level() const
{
    return options.contains(LevelId) ? options.at(LevelId).toInt() : 1;
}

int Setup::indexIn(const Choice &choice) const
{
    const auto pick = options.find(choice.id);
    if (pick == options.end())
        return choice.preset;
    const auto option = std::ranges::find(choice.options, pick->second, &Option::id);
    return option == choice.options.end() ? choice.preset : int(option - choice.options.begin());
}
