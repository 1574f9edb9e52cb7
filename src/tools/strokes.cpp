// thumbcade-strokes: reads strokes from a file and prints what each is.

#include "input/recogniser/symbols.h"

#include <QCommandLineParser>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

#include <cstdio>
#include <cstdlib>

namespace {

constexpr qint64 LongestLine = 16 << 20;
constexpr double FurthestCoordinate = 1e9;

struct Stroke
{
    qint64 line = 0;
    std::string label;
    std::vector<Vec2> points;
};

[[noreturn]] void refuse(const QString &path, qint64 line, const QString &cause)
{
    const QString place = line > 0 ? QString("%1, line %2").arg(path).arg(line) : path;
    std::fprintf(stderr, "thumbcade-strokes: %s: %s\n", qUtf8Printable(place),
                 qUtf8Printable(cause));
    std::exit(1);
}

/// Returns what is wrong, or nothing.
QString parse(const QString &text, Stroke &stroke)
{
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(text.toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError)
        return "not JSON: " + error.errorString();
    if (!object["points"].isArray())
        return "expected an object with a list of \"points\"";
    const QJsonValue label = object["label"];
    if (!label.isString() && !label.isUndefined() && !label.isNull())
        return "\"label\" must be text";
    stroke.label = label.toString().simplified().toStdString();

    const auto isCoordinate = [](const QJsonValue &value) {
        return value.isDouble() && std::abs(value.toDouble()) <= FurthestCoordinate;
    };
    for (const QJsonValue point : object["points"].toArray()) {
        if (!isCoordinate(point[0]) || !isCoordinate(point[1]))
            return QString("point %1 must be [x, y, time], with x and y numbers up to 1e9")
                .arg(stroke.points.size() + 1);
        stroke.points.push_back({float(point[0].toDouble()), float(point[1].toDouble())});
    }
    return {};
}

std::vector<Stroke> readStrokes(const QString &path)
{
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        refuse(path, 0, file.errorString());
    QTextStream stream(&file);
    std::vector<Stroke> strokes;
    QString text;
    for (qint64 line = 1; stream.readLineInto(&text, LongestLine); ++line) {
        if (text.size() >= LongestLine)
            refuse(path, line, "longer than 16 million characters");
        if (text.trimmed().isEmpty())
            continue;
        if (const QString cause = parse(text.trimmed(), strokes.emplace_back(Stroke{line}));
            !cause.isEmpty())
            refuse(path, line, cause);
    }
    return strokes;
}

Matcher readTemplates(const QString &path)
{
    const std::vector<Stroke> strokes = readStrokes(path);
    if (strokes.empty())
        refuse(path, 0, "no templates");
    Matcher matcher;
    for (const Stroke &stroke : strokes) {
        if (stroke.label.empty())
            refuse(path, stroke.line, "a template needs a \"label\"");
        if (!matcher.learn(stroke.label, stroke.points))
            refuse(path, stroke.line, "a template must move");
    }
    return matcher;
}

/// Labels that differ only in letter case or width are the same.
QString folded(const std::string &label)
{
    return QString::fromStdString(label).normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Prints the symbol of each stroke, one a line, and a summary of accuracy.");
    parser.addHelpOption();
    parser.addOption({"templates",
                      "Choose among the labelled strokes of FILE, not the built-in symbols.",
                      "FILE"});
    parser.addPositionalArgument("FILE",
                                 "JSON Lines such as {\"label\": \"v\", \"points\": [[x, y, time], "
                                 "...]}; - for standard input.");
    parser.process(application);
    if (parser.positionalArguments().size() != 1) {
        std::fprintf(stderr, "thumbcade-strokes: name one FILE of strokes\n\n%s",
                     qUtf8Printable(parser.helpText()));
        return 2;
    }

    const bool builtIn = !parser.isSet("templates");
    const Matcher matcher = builtIn ? Matcher() : readTemplates(parser.value("templates"));
    int labelled = 0;
    int right = 0;
    for (const Stroke &stroke : readStrokes(parser.positionalArguments().first())) {
        const std::string reading = builtIn
            ? SymbolNames[int(readSymbol(stroke.points).symbol)]
            : matcher.nearest(stroke.points).value_or(Matcher::Match{SymbolNames[0]}).label;
        std::puts(reading.c_str());
        if (stroke.label.empty())
            continue;
        const QString label = folded(stroke.label);
        const bool foreign = builtIn && std::ranges::none_of(SymbolNames, [&](const char *name) {
                                 return label == QLatin1String(name);
                             });
        ++labelled;
        right += folded(reading) == (foreign ? SymbolNames[0] : label);
    }
    std::fflush(stdout);
    if (labelled > 0)
        std::fprintf(stderr, "%d of %d labelled strokes right: %.2f %% accuracy\n", right, labelled,
                     100.0 * right / labelled);
    else
        std::fputs("No stroke has a label, so there is no accuracy to report\n", stderr);
}
