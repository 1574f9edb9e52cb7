#include "net/protocol.h"

#include <QList>
#include <QRegularExpression>

namespace net {
namespace {

/// Says whether a message's values are in range.
struct Validator
{
    bool operator()(const Start &) const { return true; }
    bool operator()(const Ready &) const { return true; }
    bool operator()(const KeepAlive &) const { return true; }
    bool operator()(const Waiting &) const { return true; }
    bool operator()(const Answer &answer) const { return answer.welcome <= 1; }
    bool operator()(const Remove &removal) const { return removal.seat < game.seats; }
    bool operator()(const Roster::Asker &asker) const { return asker.name.size() <= LongestName; }
    bool operator()(const Assign &move) const
    {
        return move.seat < game.seats && move.side < SideCount;
    }
    bool operator()(const Choose &choice) const
    {
        return choice.option < game.options.size()
            && choice.value < game.options[choice.option].values;
    }
    bool operator()(const Disconnect &message) const { return message.reason < Reason::Refused; }
    bool operator()(const MatchInput &input) const { return game.isValidInput(input.payload); }
    bool operator()(const MatchUpdate &update) const { return game.isValidUpdate(update.payload); }
    bool operator()(const Hello &hello) const
    {
        return hello.skin < game.skins && hello.name.size() <= LongestName;
    }
    bool operator()(const Roster::Person &person) const
    {
        return person.seat < game.seats && person.skin < game.skins && person.side < SideCount
            && person.name.size() <= LongestName;
    }
    bool operator()(const Roster &roster) const
    {
        return roster.phase <= Phase::Results && roster.self < game.seats
            && roster.host < game.seats && std::ssize(roster.people) <= game.seats
            && std::ranges::all_of(roster.people, *this) && roster.askers.size() <= MostAskers
            && std::ranges::all_of(roster.askers, *this)
            && std::ranges::equal(roster.options, game.options, std::less(), {},
                                  &GameType::Option::values)
            && (roster.phase == Phase::Playing ? game.isValidSetup(roster.setup)
                                               : roster.setup.isEmpty())
            && (roster.phase == Phase::Results ? game.isValidReport(roster.report)
                                               : roster.report.isEmpty());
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
    // Letters and signs that draw nothing: Hangul's fillers, Braille's and music's blanks.
    static const QRegularExpression blank(R"([\x{115F}\x{1160}\x{2800}\x{FFFC}\x{1D159}\s\p{Z}])");
    // Controls, marks that enclose, and marks that draw nothing.
    static const QRegularExpression unseen(
        R"([\p{C}\p{Me}\x{34F}\x{17B4}\x{17B5}\x{180B}-\x{180F}\x{FE00}-\x{FE0F}\x{16FE4}\x{E0100}-\x{E01EF}])");
    // Vietnamese and Thai put two marks on a letter. More would climb into the next row.
    static const QRegularExpression stacked(R"((^| )\p{M}+|(\p{Mn}{2})\p{Mn}+)");
    const QString whole = QString::fromUtf8(name.toUtf8())
                              .normalized(QString::NormalizationForm_KD)
                              .replace(blank, " ")
                              .remove(unseen)
                              .replace(stacked, R"(\1\2)")
                              .normalized(QString::NormalizationForm_C)
                              .simplified();
    const bool splitsPair = whole.size() > LongestName && whole[LongestName].isLowSurrogate();
    return whole.left(LongestName - int(splitsPair)).trimmed();
}

} // namespace net
