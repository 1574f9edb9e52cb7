#include "round/round.h"

#include <QDate>
#include <QLoggingCategory>
#include <QMetaEnum>
#include <QRandomGenerator>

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
    , m_scores(m_context.profile, this)
    , m_suspension(m_context.folder, gameId)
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

    if (!m_context.autoplay && invitation().isEmpty() && restore()) {
        enter(Paused);
        return;
    }
    chooseMode();
    if (m_context.autoplay)
        play();
}

Round::~Round()
{
    if (m_state == Playing)
        suspend();
}

QVariantList Round::stats() const
{
    QVariantList list;
    for (const Stat &stat : m_game->stats())
        list.append(QVariantMap{{"name", stat.name}, {"value", stat.value}});
    return list;
}

void Round::play()
{
    if (locked())
        return;
    m_menu.refresh();
    discardSuspended();
    layOut();
    ++m_nextSeed;
    emit started();
    enter(Playing);
}

void Round::playNext()
{
    m_menu.climb();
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
    if (m_state != Paused)
        return;
    m_clock.skipTo(m_context.now());
    enter(Playing);
    if (m_menu.mode().countsDown) {
        m_countdownEnd = m_context.now() + 3 * CountdownBeat;
        setCountdown(3);
    }
}

void Round::chooseMode()
{
    if (locked())
        return;
    m_menu.refresh();
    layOut();
    enter(Begin);
}

void Round::interrupt()
{
    if (!m_context.autoplay)
        pause();
    m_context.folder->flush();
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
        if (m_context.autoplay) {
            const Input input = m_game->botInput();
            m_game->step(input);
            m_game->foreshadow(input);
        } else {
            m_game->step(m_controls.take(*end));
        }
        if (publishScore())
            log();
    }
    if (!m_context.autoplay)
        m_game->foreshadow(m_controls.latest());
    m_game->present(m_clock.blend());
    if (m_game->outcome() != Outcome::Undecided)
        finish();
}

void Round::suspend()
{
    if (m_menu.mode().suspends)
        m_suspension.store(m_setup, m_game->snapshot());
}

void Round::discardSuspended()
{
    if (m_menu.mode().suspends)
        m_suspension.discard();
}

bool Round::restore()
{
    const bool restored = m_suspension.load([this](const Setup &setup, const QJsonValue &state) {
        m_setup = setup;
        return m_menu.offers(setup.mode) ? m_game->restore(state) : QString();
    });
    if (!restored)
        return false;
    m_menu.show(m_setup);
    m_scores.setKey(m_menu.tableKey());
    m_clock = FixedStep(m_game->stepLength(), m_context.now());
    m_game->present(1);
    publishScore();
    return true;
}

void Round::layOut()
{
    m_setup = m_menu.setup();
    m_setup.seed =
        m_setup.isDaily() ? std::uint32_t(QDate::currentDate().toJulianDay()) : m_nextSeed;
    m_scores.setKey(m_menu.tableKey());
    m_rank = 0;
    m_controls.clear();
    m_game->start(m_setup);
    m_game->present(1);
    m_clock = FixedStep(m_game->stepLength(), m_context.now());
    publishScore();
}

void Round::finish()
{
    // The score goes first: a kill between the two may repeat a round, but never loses a score.
    if (m_menu.mode().recordsScores && !m_context.autoplay)
        m_rank = m_scores.add(m_score);
    if (!m_context.autoplay)
        m_game->reward();
    discardSuspended();
    m_lock.start(LockTime);
    emit lockedChanged();
    enter(Over);
    emit ended();
}

void Round::enter(State state)
{
    m_state = state;
    setCountdown(0);
    m_controls.setEnabled(state == Playing && !m_context.autoplay);
    log();
    emit stateChanged();
}

void Round::setCountdown(int count)
{
    if (std::exchange(m_countdown, count) != count)
        emit countdownChanged();
}

bool Round::publishScore()
{
    if (m_score == m_game->score())
        return false;
    m_score = m_game->score();
    emit scoreChanged();
    const bool ahead = !m_context.autoplay && m_scores.best() > 0 && m_score > m_scores.best();
    if (std::exchange(m_ahead, ahead) != ahead)
        emit aheadChanged();
    return true;
}

void Round::log() const
{
    qCDebug(lcRound).noquote()
        << QStringLiteral("%1 %2 score=%3%4")
               .arg(m_gameId,
                    QString::fromLatin1(QMetaEnum::fromType<State>().valueToKey(m_state)).toLower(),
                    QString::number(m_score),
                    m_state == Begin ? QStringLiteral(" best=%1").arg(m_scores.best()) : QString());
}
