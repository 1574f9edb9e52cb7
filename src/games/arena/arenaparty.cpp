#include "games/arena/arenaparty.h"

#include "games/arena/online/match.h"
#include "games/arena/wardrobe.h"
#include "games/arena/words.h"

using arena::online::Terms;

namespace {

using Person = net::Roster::Person;

/// The winners, then the rest by place, then those who did not play.
std::vector<Person> byResult(std::vector<Person> people)
{
    std::ranges::stable_sort(people, {}, [](const Person &person) {
        return std::tuple(person.result.place == 0, person.result.won == 0, person.result.place);
    });
    return people;
}

/// For each of Terms::Option.
QList<QStringList> optionLabels()
{
    QStringList lengths;
    for (const int minutes : Terms::Minutes)
        lengths << ArenaParty::tr("%1 min").arg(minutes);
    QStringList bots;
    for (const int count : Terms::Bots)
        bots << QString::number(count);
    return {{ArenaParty::tr("Free for all"), ArenaParty::tr("Two teams"),
             ArenaParty::tr("Us against bots"), ArenaParty::tr("Last one left")},
            lengths,
            bots,
            {ArenaParty::tr("Easy"), ArenaParty::tr("Normal"), ArenaParty::tr("Hard")}};
}

} // namespace

ArenaParty::ArenaParty(QObject *parent)
    : QObject(parent)
{
    clear();
}

void ArenaParty::show(const net::Roster &roster)
{
    const net::Roster old = std::exchange(m_roster, roster);
    if (roster.phase != old.phase)
        judge();
    emit changed();
    if (!roster.askers.empty() && (old.askers.empty() || old.askers[0].id != roster.askers[0].id))
        emit knocked();
}

void ArenaParty::clear()
{
    show({.options = arena::online::gameType().presets()});
}

QVariantList ArenaParty::people() const
{
    QVariantList list;
    for (const Person &person : byResult(m_roster.people))
        list << describe(person);
    return list;
}

QString ArenaParty::readiness() const
{
    const auto guests = std::ssize(m_roster.people) - 1;
    const auto count = std::ranges::count_if(m_roster.people, [this](const Person &person) {
        return person.ready && person.seat != m_roster.host;
    });
    return guests <= 0    ? QString()
        : count == guests ? tr("Everyone is ready")
                          : tr("Ready: %1 of %2").arg(count).arg(guests);
}

net::U8 ArenaParty::nextSkin() const
{
    const int worn = own().skin;
    int skin = worn;
    do
        skin = (skin + 1) % arena::tuning.skins;
    while (skin != worn && std::ranges::contains(m_roster.people, skin, &Person::skin));
    return net::U8(skin);
}

QVariantList ArenaParty::options() const
{
    const QStringList names{tr("Mode"), tr("Length"), tr("Bots"), tr("Bots' skill")};
    const QList<QStringList> labels = optionLabels();
    QVariantList list;
    for (int i = 0; i < names.size(); ++i)
        list << QVariantMap{
            {"name", names[i]}, {"labels", labels[i]}, {"picked", int(m_roster.options[i])}};
    return list;
}

QString ArenaParty::mode() const
{
    return optionLabels().at(Terms::ModeOption).at(m_roster.options[Terms::ModeOption]);
}

QString ArenaParty::goal() const
{
    return QStringList{
        tr("Eat for points. Cut off a friend for more, and most for the crown."),
        tr("Eat for your team. The longer the opponent you cut off, the more it pays."),
        tr("Outscore the red bots together. Eat, and cut them off."),
        tr("Three lives each, and the wall closes in. Circling costs a life.")}
        .at(m_roster.options[Terms::ModeOption]);
}

QString ArenaParty::terms() const
{
    const Terms picked(m_roster.options);
    const QString skill =
        optionLabels().at(Terms::SkillOption).at(m_roster.options[Terms::SkillOption]);
    return picked.bots == 0
        ? tr("%1 min · No bots").arg(picked.minutes)
        : tr("%1 min · %2 bots · %3").arg(picked.minutes).arg(picked.bots).arg(skill);
}

bool ArenaParty::picksTeams() const
{
    return Terms(m_roster.options).mode == Terms::Mode::Teams;
}

QString ArenaParty::asker() const
{
    if (m_roster.askers.empty())
        return {};
    const QString name = net::tidyName(m_roster.askers[0].name);
    return name.isEmpty() ? tr("Someone") : name;
}

QMap<int, QString> ArenaParty::names() const
{
    QMap<int, QString> names;
    for (const Person &person : m_roster.people)
        names[person.seat] = nameOf(person);
    return names;
}

QString ArenaParty::nameOf(const Person &person)
{
    const QString name = net::tidyName(person.name);
    return name.isEmpty() ? tr("Player %1").arg(person.seat + 1) : name;
}

void ArenaParty::choose(int option, int value)
{
    emit ordered(net::Choose{net::U8(option), net::U8(value)});
}

void ArenaParty::answer(bool welcome)
{
    if (!m_roster.askers.empty())
        emit ordered(net::Answer{m_roster.askers[0].id, welcome});
}

void ArenaParty::switchTeam(int seat)
{
    if (const auto person = std::ranges::find(m_roster.people, seat, &Person::seat);
        person != m_roster.people.end())
        emit ordered(net::Assign{person->seat, net::U8(1 - person->side)});
}

void ArenaParty::remove(int seat)
{
    emit ordered(net::Remove{net::U8(seat)});
}

QVariantMap ArenaParty::describe(const Person &person) const
{
    const int team = Terms(m_roster.options).teamOf({person.skin, person.side});
    const bool plain = team == arena::NoTeam;
    return {{"seat", int(person.seat)},
            {"name", nameOf(person)},
            {"tint",
             arena::Wardrobe::colourOf(plain ? arena::Wardrobe::skin(person.skin)
                                             : arena::Wardrobe::teamSkin(team))},
            {"dresses", plain && person.seat == m_roster.self},
            {"host", person.seat == m_roster.host},
            {"own", person.seat == m_roster.self},
            {"team", picksTeams() ? arena::Words::team(person.side) : QString()},
            {"wins", int(person.wins)},
            {"ready", person.ready != 0},
            {"award", person.result.place > 0 ? m_podium.awardOf(person.seat) : QString()}};
}

Person ArenaParty::own() const
{
    const auto found = std::ranges::find(m_roster.people, m_roster.self, &Person::seat);
    return found == m_roster.people.end() ? Person() : *found;
}

void ArenaParty::judge()
{
    using arena::online::Report;
    // A newcomer may have the seat of one who played.
    QMap<int, QString> players = names();
    for (const Person &person : m_roster.people) {
        if (person.result.place == 0)
            players.remove(person.seat);
    }
    m_podium = {net::wire::read<Report>(m_roster.report).value_or(Report()), players,
                players.contains(m_roster.self) ? m_roster.self : -1};
}
