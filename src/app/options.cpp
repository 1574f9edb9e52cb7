#include "app/options.h"

#include "app/catalogue.h"
#include "app/languages.h"
#include "net/address.h"

#include <QCommandLineParser>

namespace {

/// Full-width characters and stray spaces, as input methods and copying leave them, made plain.
QString tidy(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).trimmed();
}

/// The entry of `valid` that `typed` means, or nothing.
QString match(QString typed, const QStringList &valid)
{
    typed.replace(u'-', u'_');
    for (const QString &candidate : valid) {
        if (candidate.compare(typed, Qt::CaseInsensitive) == 0)
            return candidate;
    }
    return {};
}

} // namespace

std::variant<Options, Options::Exit> Options::parse(const QStringList &arguments)
{
    QStringList ids;
    for (const CatalogueEntry &entry : catalogue())
        ids.append(entry.id);
    const QString games = ids.join(u", ");
    const QString languages = Languages::all().join(u", ");

    QCommandLineParser parser;
    parser.setApplicationDescription(tr("A touch arcade."));
    parser.addOptions({
        {"game", tr("Open this game: %1.").arg(games), "ID"},
        {"seed", tr("Seed the first round with this number."), "N"},
        {"lang", tr("Use this language for now: %1.").arg(languages), "LANGUAGE"},
        {"autoplay", tr("Let the bot play, and save nothing.")},
        {"fullscreen", tr("Start in full screen.")},
        {"join", tr("Join the Arena room with this join code or address."), "URL"},
        {{"h", "help"}, tr("Show this help.")},
        {{"v", "version"}, tr("Show the version.")},
    });

    QStringList tidied;
    for (const QString &argument : arguments)
        tidied.append(tidy(argument));
    if (!parser.parse(tidied))
        return Exit{2, parser.errorText() + "\n\n" + parser.helpText()};
    if (const QStringList extra = parser.positionalArguments(); !extra.isEmpty())
        return Exit{
            2, tr("Unexpected argument '%1'.").arg(extra.first()) + "\n\n" + parser.helpText()};
    if (parser.isSet("help"))
        return Exit{0, parser.helpText()};
    if (parser.isSet("version"))
        return Exit{0, "Thumbcade " + QCoreApplication::applicationVersion()};

    Options options;
    options.autoplay = parser.isSet("autoplay");
    options.fullScreen = parser.isSet("fullscreen");
    options.game = match(parser.value("game"), ids);
    if (parser.isSet("game") && options.game.isEmpty())
        return Exit{
            2, tr("There is no game '%1'. The games are: %2.").arg(parser.value("game"), games)};
    if (parser.isSet("join")) {
        options.join = parser.value("join");
        if (!net::parseAddress(options.join))
            return Exit{
                2,
                tr("'%1' is neither a join code nor an address such as ws://HOST:PORT/CODE.")
                    .arg(options.join)};
        options.game = std::ranges::find(catalogue(), true, &CatalogueEntry::joinable)->id;
    }
    if (options.autoplay && options.game.isEmpty())
        options.game = ids.first();

    options.language = match(parser.value("lang"), Languages::all());
    if (parser.isSet("lang") && options.language.isEmpty())
        return Exit{2,
                    tr("There is no language '%1'. The languages are: %2.")
                        .arg(parser.value("lang"), languages)};

    if (parser.isSet("seed")) {
        bool isNumber = false;
        options.seed = parser.value("seed").toUInt(&isNumber);
        if (!isNumber)
            return Exit{2,
                        tr("The seed '%1' is not a whole number from 0 to 4294967295.")
                            .arg(parser.value("seed"))};
    }
    return options;
}
