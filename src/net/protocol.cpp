#include "net/protocol.h"

#include <QList>

namespace net {
namespace {

/// Says whether a message's values are in range.
struct Validator
{
    bool operator()(const Start &) const { return true; }
    bool operator()(const KeepAlive &) const { return true; }
    bool operator()(const Disconnect &message) const { return message.reason < Reason::Refused; }
    bool operator()(const MatchInput &input) const { return game.isValidInput(input.payload); }
    bool operator()(const MatchUpdate &update) const { return game.isValidUpdate(update.payload); }
    bool operator()(const Hello &hello) const
    {
        return hello.skin < game.skins && hello.name.size() <= LongestName;
    }
    bool operator()(const Roster::Person &person) const
    {
        return person.seat < game.seats && person.skin < game.skins
            && person.name.size() <= LongestName;
    }
    bool operator()(const Roster &roster) const
    {
        return roster.phase <= Phase::Results && roster.self < game.seats
            && roster.host < game.seats && std::ssize(roster.people) <= game.seats
            && std::ranges::all_of(roster.people, *this);
    }

    const GameType &game;
};

QByteArray encodeAny(const auto &message)
{
    return std::visit([&](const auto &body) { return wire::write(U8(message.index()), body); },
                      message);
}

template <typename Message, std::size_t Index = 0>
std::optional<Message> decodeAny(QByteArrayView bytes, const GameType &game)
{
    if constexpr (Index == std::variant_size_v<Message>) {
        return std::nullopt;
    } else {
        if (bytes.isEmpty() || U8(bytes.front()) != Index)
            return decodeAny<Message, Index + 1>(bytes, game);
        auto body = wire::read<std::variant_alternative_t<Index, Message>>(bytes.sliced(1));
        return body && Validator{game}(*body) ? std::optional<Message>(std::move(*body))
                                              : std::nullopt;
    }
}

} // namespace

QByteArray encode(const ClientMessage &message)
{
    return encodeAny(message);
}

QByteArray encode(const ServerMessage &message)
{
    return encodeAny(message);
}

std::optional<ClientMessage> decodeClientMessage(QByteArrayView bytes, const GameType &game)
{
    if (bytes.size() >= 2 && bytes[0] == 0 && U8(bytes[1]) != Version)
        return Hello{.version = U8(bytes[1])};
    return decodeAny<ClientMessage>(bytes, game);
}

std::optional<ServerMessage> decodeServerMessage(QByteArrayView bytes, const GameType &game)
{
    return decodeAny<ServerMessage>(bytes, game);
}

QString tidyName(const QString &name)
{
    QString tidy;
    for (const char32_t character :
         name.normalized(QString::NormalizationForm_KC).simplified().toUcs4()) {
        const auto units = QChar::fromUcs4(character);
        if (QChar::isPrint(character) && tidy.size() + units.size() <= LongestName)
            tidy += QStringView(units);
    }
    return tidy.trimmed();
}

} // namespace net
