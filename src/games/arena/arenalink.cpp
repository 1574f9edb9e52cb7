#include "games/arena/arenalink.h"

#include "games/arena/online/match.h"
#include "net/address.h"
#include "round/stat.h"

ArenaLink::ArenaLink(QObject *parent)
    : QObject(parent)
{
    connect(this, &ArenaLink::nameChanged, this, [this] {
        if (m_client)
            m_client->rename(m_name);
    });
    connect(&m_party, &ArenaParty::ordered, this, [this](const net::ClientMessage &message) {
        if (m_client)
            m_client->send(message);
    });
}

ArenaLink::Phase ArenaLink::phase() const
{
    if (!m_roster)
        return !m_client ? Offline : m_client->waiting() ? Asking : Connecting;
    // The match is over with its last update, whenever the roster that says so arrives.
    if (m_roster->phase == net::Phase::Playing && state().finished())
        return Results;
    return Phase(Lobby + int(m_roster->phase));
}

QString ArenaLink::timeLeft() const
{
    const int seconds = phase() == Asking ? m_client->secondsLeft() : 0;
    return seconds > 0 ? Stat{.form = Stat::Form::Seconds}.spell(seconds) : QString();
}

void ArenaLink::host()
{
    leave();
    m_hosting = std::make_unique<Hosting>(arena::online::gameType());
    if (!m_hosting->server.hasNetwork())
        close(tr("A room needs Wi-Fi or a hotspot: friends cannot reach it over mobile data. "
                 "Connect, and try again."));
    else if (m_hosting->server.joinCode().isEmpty())
        close(tr("A room cannot be opened: no port from %1 to %2 is free.")
                  .arg(net::FirstPort)
                  .arg(net::FirstPort + net::PortCount - 1));
    else
        open(m_hosting->server.url());
}

bool ArenaLink::join(const QString &typed)
{
    const std::optional<QUrl> url = net::parseAddress(typed);
    close(url ? QString()
              : tr("That is not a join code or an address. Check it against the host's screen."));
    if (url)
        open(*url);
    return url.has_value();
}

void ArenaLink::ask(const QUrl &url)
{
    leave();
    open(url);
}

void ArenaLink::start()
{
    if (m_client)
        m_client->send(m_party.leading() ? net::ClientMessage(net::Start()) : net::Ready());
}

void ArenaLink::changeSkin()
{
    if (m_client)
        m_client->dress(m_party.nextSkin());
}

void ArenaLink::leave()
{
    close({});
}

void ArenaLink::clearError()
{
    if (!std::exchange(m_error, {}).isEmpty())
        emit changed();
}

const arena::Changes &ArenaLink::step(arena::Command command)
{
    const Phase before = phase();
    const arena::Changes &events = m_replica.step(command);
    if (phase() != before)
        emit changed();
    if (const auto steer = m_replica.takeSteer(); steer && m_client)
        m_client->send(net::MatchInput{net::wire::write(*steer)});
    return events;
}

void ArenaLink::open(const QUrl &url)
{
    m_client = std::make_unique<net::Client>(
        arena::online::gameType(), url,
        net::Hello{.skin = net::U8(m_skin), .name = net::tidyName(m_name)});
    connect(m_client.get(), &net::Client::rosterReceived, this, &ArenaLink::takeRoster);
    connect(m_client.get(), &net::Client::updateReceived, this, [this](const QByteArray &payload) {
        const int before = countdown();
        m_replica.receive(net::wire::read<arena::online::Update>(payload).value());
        if (countdown() != before)
            emit changed();
    });
    connect(m_client.get(), &net::Client::delayed, this, [this] {
        if (m_client->waiting()) {
            m_roster.reset();
            m_party.clear();
        }
        emit changed();
    });
    connect(m_client.get(), &net::Client::failed, this, [this](net::Reason reason) {
        m_client.release()->deleteLater();
        close(describe(reason));
    });
    emit changed();
}

void ArenaLink::takeRoster(const net::Roster &roster, bool fresh)
{
    // A room gives whoever it knows their old token. One's own is made anew without loss to anyone.
    if (m_roster && m_roster->token != roster.token && !m_hosting)
        m_error = tr("The server has restarted, or the room had closed. This is a new room.");
    else if (m_roster && m_roster->phase != roster.phase)
        m_error.clear();

    if (fresh || (roster.phase == net::Phase::Playing && m_roster->phase != roster.phase))
        m_replica = arena::online::Replica(roster);
    m_replica.seat(roster);
    if (roster.phase == net::Phase::Results)
        m_replica.catchUp();
    m_roster = roster;
    m_party.show(roster);
    if (fresh || roster.phase != net::Phase::Results)
        m_names = m_party.names();
    advertise();
    emit seatsChanged();
    emit changed();
}

void ArenaLink::advertise()
{
    if (!m_hosting)
        return;
    const std::size_t people = m_roster->people.size();
    const net::Advert advert{.port = net::U16(m_hosting->server.url().port()),
                             .people = net::U8(people),
                             .phase = m_roster->phase,
                             .host = net::tidyName(m_name)};
    m_hosting->beacon.advertise(people < arena::online::SeatCount ? std::optional(advert)
                                                                  : std::nullopt);
}

void ArenaLink::close(const QString &error)
{
    m_client.reset();
    m_hosting.reset();
    m_roster.reset();
    m_party.clear();
    m_error = error;
    emit changed();
}

QString ArenaLink::describe(net::Reason reason)
{
    using net::Reason;
    switch (reason) {
    case Reason::Refused:
        return tr("The connection was refused. No room is open at that address.");
    case Reason::Unreachable:
        return tr("The host cannot be reached. Are you both on the same network?");
    case Reason::Full:
        return tr("The room or the server is full.");
    case Reason::WrongCode:
        return tr("The host has no room with that code.");
    case Reason::TooManyTries:
        return tr("Too many tries. Wait a minute, and try again.");
    case Reason::Crowded:
        return tr("The server has too many rooms or players from your address. Try again later.");
    case Reason::Declined:
        return tr("The host did not let you in.");
    case Reason::Unanswered:
        return tr("The host did not answer.");
    case Reason::Removed:
        return tr("The host has removed you from the room.");
    case Reason::Untrusted:
        return tr("The server's certificate is not trusted, so nothing was sent to it.");
    case Reason::NoTls:
        return tr("This device's Thumbcade has no TLS, so it cannot join a wss:// address.");
    case Reason::Outdated:
        return tr("The host has a newer Thumbcade. Update yours to join.");
    case Reason::OtherVersion:
        return tr("The host has an older Thumbcade, and must update it.");
    case Reason::HostLeft:
        return tr("The host has left.");
    case Reason::Replaced:
        return tr("Your snake was taken over by another connection.");
    case Reason::BadMessage:
    case Reason::TooLarge:
    case Reason::TooFast:
        return tr("This app and the host could not understand each other.");
    case Reason::TooSlow:
    case Reason::Silent:
    case Reason::Lost:
        break;
    }
    return tr("The connection was lost.");
}
