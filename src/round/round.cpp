#include "round/round.h"

#include <QLoggingCategory>
#include <QMetaEnum>
#include <QRandomGenerator>
#include <QUuid>

using namespace std::chrono_literals;

namespace {
Q_LOGGING_CATEGORY(lcRound, "thumbcade.round", QtInfoMsg)
}

Round::Round(const QString &gameId, std::unique_ptr<Game> game, RoundContext context,
             QObject *parent)
    : QObject(parent)
    , m_gameId(gameId)
    , m_context(std::move(context))
    , m_game(game.release())
    , m_menu(gameId, m_game, m_context.profile, this)
    , m_journey(m_game, &m_menu, this)
    , m_scores(m_context.profile, this)
    , m_nextSeed(m_context.seed.value_or(QRandomGenerator::global()->generate()))
{
    m_game->setParent(this);
    m_game->progress()->keepIn(m_context.profile, gameId);
    m_lock.setSingleShot(true);
    connect(&m_lock, &QTimer::timeout, this, [this] {
        emit lockedChanged();
        if (m_context.autoplay)
            QTimer::singleShot(1s, this, [this] {
                if (m_state == Over)
                    play();
            });
    });
    connect(&m_menu, &ModeMenu::picked, this, &Round::chooseMode);
    connect(&m_menu, &ModeMenu::changed, this, &Round::titleChanged);

    if (!m_context.autoplay)
        m_context.suspensions->load(gameId, std::bind_front(&Round::restore, this));
    if (!m_context.mode.isEmpty()) {
        leaveWaiting();
        m_menu.show({.mode = m_context.mode});
    }
    if (m_context.stage > 0) {
        leaveWaiting(); // First, or it would be settled as practice.
        m_menu.pickStage(m_context.stage);
    }
    if (m_state == Begin || !invitation().isEmpty())
        chooseMode();
    if (m_context.autoplay)
        play();
}

Round::~Round()
{
    if (m_state == Playing)
        suspend();
}

QString Round::title() const
{
    const QString title = m_menu.mode().title(m_setup);
    return m_menu.practising() ? tr("%1 · Practice, not recorded").arg(title) : title;
}

QString Round::waitingTitle() const
{
    const Mode *mode = m_waiting ? m_menu.find(m_waiting->round.setup.mode) : nullptr;
    return mode ? mode->title(m_waiting->round.setup) : QString();
}

QVariantList Round::stats() const
{
    QVariantList list;
    for (const Stat &stat : m_game->stats())
        list.append(QVariantMap{{"name", stat.name}, {"value", stat.spell(stat.number)}});
    return list.mid(0, 3);
}

QVariantList Round::bests() const
{
    QVariantList list;
    const auto add = [&](const Mode &mode, const QString &tables) {
        if (const auto [key, points] = m_context.profile->bestUnder(m_gameId + u'/' + tables);
            points > 0)
            list.append(QVariantMap{{"title", mode.titleOfTable(key.section(u'/', 1))},
                                    {"points", points}});
    };
    for (const Mode &mode : m_menu.modes()) {
        if (mode.id != m_game->journey().mode)
            add(mode, mode.id);
    }
    for (const Stage &stage : m_game->journey().stages) {
        if (stage.world == m_journey.world())
            add(m_menu.mode(), m_menu.mode().id + u'/' + QString::number(stage.number));
    }
    return list;
}

bool Round::hasNext() const
{
    const Stage *stage = m_game->stageOf(m_setup);
    return won() && stage && stage != &m_game->journey().stages.back()
        && m_menu.isOpen(stage->number + 1);
}

bool Round::endsJourney() const
{
    const Stage *stage = m_game->stageOf(m_setup);
    return won() && stage && stage == &m_game->journey().stages.back() && !m_menu.practising();
}

void Round::play()
{
    if (locked())
        return;
    if (unfinished())
        settle(settlement());
    m_menu.refresh();
    // A round that is never suspended, such as an online one, does not take another's place.
    if (m_waiting && m_menu.mode().suspends)
        settle(std::exchange(m_waiting, std::nullopt)->settlement);
    layOut();
    // Or a first win would move the menu on to the next stage by itself.
    m_menu.show(m_setup);
    ++m_nextSeed;
    emit started();
    enter(Playing);
}

void Round::playNext()
{
    if (!hasNext() || locked())
        return;
    m_setup.setStage(m_setup.stage() + 1);
    m_menu.show(m_setup);
    play();
}

void Round::pause()
{
    if (m_state != Playing)
        return;
    enter(Paused);
    suspend();
}

void Round::resume()
{
    if (m_state == Begin && m_waiting)
        restore(std::exchange(m_waiting, std::nullopt)->round);
    if (m_state != Paused)
        return;
    m_clock.skipTo(m_context.now());
    m_countdownEnd = m_context.now() + 3 * CountdownBeat;
    enter(Playing, m_menu.mode().countsDown ? 3 : 0);
}

void Round::end()
{
    if (m_state == Paused)
        finish();
}

void Round::chooseMode()
{
    if (locked())
        return;
    leaveWaiting();
    m_menu.refresh();
    layOut();
    enter(Begin);
}

void Round::interrupt()
{
    if (!m_context.autoplay)
        pause();
    m_context.folder->flushBriefly();
}

void Round::advance()
{
    if (!running())
        return;
    const Instant now = m_context.now();
    if (m_countdown > 0) {
        m_clock.skipTo(now);
        setCountdown(now < m_countdownEnd ? int((m_countdownEnd - now - 1us) / CountdownBeat) + 1
                                          : 0);
        return;
    }

    m_clock.advanceTo(now);
    while (m_game->outcome() == Outcome::Undecided) {
        const std::optional<Instant> end = m_clock.takeStep();
        if (!end)
            break;
        step(*end);
    }
    if (!m_context.autoplay)
        m_game->preview(m_controls.latest());
    m_game->present(m_clock.blend());
    if (m_game->outcome() != Outcome::Undecided) {
        m_lock.start(LockTime);
        emit lockedChanged();
        finish();
    } else if (m_unsavedPlay >= SaveInterval) {
        suspend();
    }
}

void Round::step(Instant end)
{
    if (m_context.autoplay) {
        const Input input = m_game->botInput(0);
        m_game->step(input);
        m_game->preview(input);
    } else {
        m_game->step(m_controls.take(end));
    }
    m_unsavedPlay += m_game->stepLength();
    if (publishScore())
        log();
}

void Round::suspend()
{
    m_unsavedPlay = {};
    if (m_context.autoplay || !m_menu.mode().suspends)
        return;
    if (m_id.isEmpty())
        m_id = QUuid::createUuid().toString(QUuid::Id128);
    m_context.suspensions->store(suspended());
}

void Round::leaveWaiting()
{
    if (unfinished() && !m_id.isEmpty())
        m_waiting = {suspended(), m_score, settlement()};
    m_state = Begin;
}

fields::Error Round::restore(const SuspendedRound &round)
{
    if (fields::Error error =
            m_menu.find(round.setup.mode) ? m_game->restore(round.state()) : fields::BadValue())
        return error;
    m_id = round.id;
    m_setup = round.setup;
    m_menu.show(m_setup);
    show();
    enter(Paused);
    return std::nullopt;
}

void Round::layOut()
{
    m_id.clear();
    m_setup = m_menu.setup();
    m_setup.seed = m_setup.isDaily() ? std::uint32_t(m_context.today().toJulianDay()) : m_nextSeed;
    m_setup.upgrades = m_game->upgradesFor(m_setup);
    m_game->start(m_setup);
    show();
}

/// Brings all else into line with a game that has just been started or restored.
void Round::show()
{
    m_scores.setKey(m_gameId + u'/' + m_menu.mode().tableKey(m_setup));
    m_rank = 0;
    m_unsavedPlay = {};
    m_controls.clear();
    m_game->present(1);
    m_clock = FixedStep(m_game->stepLength(), m_context.now());
    publishScore();
    emit titleChanged();
}

Settlement Round::settlement() const
{
    const QDate day = m_setup.isDaily() ? m_setup.day() : m_context.today();
    Reward reward = m_game->reward();
    if (const Stage *stage = m_game->stageOf(m_setup); stage && m_game->won()) {
        reward.bests[Progress::Cleared] = stage->number;
        for (int star = 2; star <= Stage::MostStars; ++star) {
            if (m_game->starsIn(*stage)[star - 1])
                reward.bests[Progress::starCounter(stage->number, star)] = 1;
        }
    }
    return {.game = m_gameId,
            .round = m_id,
            .table = m_scores.key(),
            .score = {m_menu.recordsScores() ? m_score : 0, day.toString(Qt::ISODate)},
            .reward = m_menu.practising() ? Reward() : reward};
}

int Round::settle(const Settlement &settlement)
{
    if (m_context.autoplay)
        return 0;
    ProfileData trial{.scores = {{settlement.table, m_context.profile->table(settlement.table)}},
                      .receipts = m_context.profile->data().receipts};
    // The pay goes first: a kill between the two may leave the round, but never loses a score.
    m_context.profile->edit([settlement](ProfileData &data) { settlement.applyTo(data); });
    if (!settlement.round.isEmpty())
        m_context.suspensions->discard(m_gameId, settlement.round);
    return settlement.applyTo(trial);
}

void Round::finish()
{
    m_rank = settle(settlement());
    enter(Over);
    emit ended();
}

void Round::enter(State state, int countdown)
{
    m_state = state;
    setCountdown(countdown);
    log();
    emit stateChanged();
}

void Round::setCountdown(int count)
{
    const bool steered = m_state == Playing && !m_context.autoplay;
    m_controls.setPhase(!steered        ? Controls::Phase::Off
                            : count > 0 ? Controls::Phase::Frozen
                                        : Controls::Phase::Live,
                        m_context.now());
    if (std::exchange(m_countdown, count) != count)
        emit countdownChanged();
}

bool Round::publishScore()
{
    const bool changed = std::exchange(m_score, m_game->score()) != m_game->score();
    if (changed)
        emit scoreChanged();
    const bool ahead = !m_context.autoplay && m_scores.best() > 0 && m_score > m_scores.best();
    if (std::exchange(m_ahead, ahead) != ahead)
        emit aheadChanged();
    return changed;
}

void Round::log() const
{
    const Stage *stage = m_state == Over ? m_game->stageOf(m_setup) : nullptr;
    qCDebug(lcRound).noquote()
        << QStringLiteral("%1 %2 score=%3%4")
               .arg(m_gameId,
                    QString::fromLatin1(QMetaEnum::fromType<State>().valueToKey(m_state)).toLower(),
                    QString::number(m_score),
                    m_state == Begin ? QStringLiteral(" best=%1").arg(m_scores.best())
                        : stage ? QStringLiteral(" stars=%1").arg(m_game->starsIn(*stage).count())
                                : QString());
}
