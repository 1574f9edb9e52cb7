#include "round/modemenu.h"

#include "services/profile.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace {

std::size_t shownRows(const Mode &mode)
{
    return mode.choices.size()
        - std::ranges::count(mode.choices, Choice::Kind::Twist, &Choice::kind);
}

} // namespace

ModeMenu::ModeMenu(QString gameId, const Game *game, Profile *profile, QObject *parent)
    : QAbstractListModel(parent)
    , m_gameId(std::move(gameId))
    , m_game(game)
    , m_profile(profile)
{
    if (const auto saved = profile->data().choices.find(m_gameId);
        saved != profile->data().choices.end())
        m_picks.options = saved->second;
    // A journey opens at what is next, whatever was picked last.
    m_picks.setStage(0);
    refresh();
    connect(game->progress(), &Progress::changed, this, &ModeMenu::refresh);
    QCoreApplication::instance()->installEventFilter(this);
}

int ModeMenu::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ModeMenu::data(const QModelIndex &index, int role) const
{
    const Choice &choice = m_rows.at(index.row());
    switch (role) {
    case NameRole:
        return choice.name;
    case PickedRole:
        return m_picks.indexIn(choice);
    case MappedRole:
        return choice.kind == Choice::Kind::Stage;
    case TwistRole:
        return choice.kind == Choice::Kind::Twist ? choice.id : QString();
    case LabelsRole: {
        QStringList labels;
        for (const Option &option : choice.options)
            labels.append(option.name);
        return labels;
    }
    default:
        return {};
    }
}

QHash<int, QByteArray> ModeMenu::roleNames() const
{
    return {{NameRole, "name"},
            {LabelsRole, "labels"},
            {MappedRole, "mapped"},
            {TwistRole, "twist"},
            {PickedRole, "picked"}};
}

void ModeMenu::pick(int row, int option)
{
    const Choice &choice = m_rows.at(row);
    const QString key = choice.id;
    const QString id = choice.options.at(option).id;
    m_picks.options[key] = id;
    m_profile->edit(
        [game = m_gameId, key, id](ProfileData &data) { data.choices[game][key] = id; });
    refresh();
    emit picked();
}

Setup ModeMenu::setup() const
{
    Setup setup{.mode = m_mode.id};
    for (const Choice &choice : m_mode.choices)
        setup.options[choice.id] = optionIn(choice).id;
    return setup;
}

void ModeMenu::pickStage(int number)
{
    m_practice = isOpen(number) ? 0 : number;
    m_picks.options[u"mode"_s] = m_game->journey().mode;
    m_picks.setStage(number);
    refresh();
    emit picked();
}

const Mode *ModeMenu::find(const QString &modeId) const
{
    const auto mode = std::ranges::find(m_modes, modeId, &Mode::id);
    return mode == m_modes.end() ? nullptr : &*mode;
}

void ModeMenu::show(const Setup &setup)
{
    m_picks.options[u"mode"_s] = setup.mode;
    // A round that is older than a choice has that one's preset. A bare mode leaves the picks
    // alone.
    if (const Mode *mode = find(setup.mode); mode && !setup.options.empty()) {
        for (const Choice &choice : mode->choices)
            m_picks.options[choice.id] = choice.options.at(choice.preset).id;
    }
    for (const auto &[choice, option] : setup.options)
        m_picks.options[choice] = option;
    refresh();
}

void ModeMenu::refresh()
{
    m_modes = m_game->modes();
    Choice modeRow{.id = u"mode"_s, .name = tr("Mode")};
    std::size_t mostChoices = 0;
    for (const Mode &mode : m_modes) {
        modeRow.options.push_back({mode.id, mode.name});
        mostChoices = std::max(mostChoices, shownRows(mode));
    }
    m_mode = m_modes.at(m_picks.indexIn(modeRow));
    for (const Choice &choice : m_mode.choices) {
        if (choice.offered != choice.preset)
            m_picks.options.try_emplace(choice.id, choice.options.at(choice.offered).id);
    }
    if (const Stage *picked = stage())
        m_mode.detail = Journey::translate(picked->idea);
    if (practising())
        m_mode.recordsScores = m_mode.suspends = false;
    m_spareRows = int(mostChoices - shownRows(m_mode));

    std::vector<Choice> rows{modeRow};
    rows.insert(rows.end(), m_mode.choices.begin(), m_mode.choices.end());

    // Rows that stay keep their delegates, and so the keyboard focus.
    const int before = rowCount();
    const int after = int(rows.size());
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_rows = std::move(rows);
    if (after > before)
        endInsertRows();
    if (after < before)
        endRemoveRows();
    emit dataChanged(index(0), index(after - 1));
    emit changed();
}

bool ModeMenu::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::LanguageChange && watched == QCoreApplication::instance())
        refresh();
    return false;
}

const Option &ModeMenu::optionIn(const Choice &choice) const
{
    return choice.options.at(m_picks.indexIn(choice));
}
