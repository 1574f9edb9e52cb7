// thumbcade-strokes: reads strokes from a file and prints what each is.

#include "input/recogniser/symbols.h"
#include "tools/strokefile.h"

#include <QCommandLineParser>

#include <cstdio>

namespace {

using Points = std::vector<QPointF>;

/// In pixels from its start: the games take a stroke that goes no further for a tap.
constexpr double TapReach = 14;

double reachOf(const Points &points)
{
    double reach = 0;
    for (const QPointF point : points)
        reach = std::max(reach, std::hypot(point.x() - points[0].x(), point.y() - points[0].y()));
    return reach;
}

/// At the origin and the size of a finger's stroke, since the recogniser works in floats and in
/// pixels. Scaling by a power of two rounds nothing.
std::vector<Vec2> inPixels(const Points &points)
{
    int exponent = 0;
    std::frexp(reachOf(points), &exponent);
    std::vector<Vec2> result;
    result.reserve(points.size());
    for (const QPointF point : points) {
        const QPointF way = point - points[0];
        result.push_back(
            {float(std::ldexp(way.x(), 8 - exponent)), float(std::ldexp(way.y(), 8 - exponent))});
    }
    return result;
}

/// A file does not name its unit, so a small stroke on a large canvas may be a tap or a symbol.
Symbol symbolOf(const Points &points, const StrokeFile &file)
{
    const double reach = reachOf(points);
    if (reach > 0 && reach < TapReach
        && std::max(std::abs(points[0].x()), std::abs(points[0].y())) > TapReach) {
        if (std::ranges::all_of(points, [](QPointF point) {
                return point.x() == std::round(point.x()) && point.y() == std::round(point.y());
            })) {
            file.warn("read as a tap, since it moves under 14 pixels");
            return Symbol::None;
        }
        file.warn("read by its shape, though in pixels it would be a tap");
    }
    return readSymbol(inPixels(points)).symbol;
}

/// Returns the labels. The matcher knows each by its place among them, which spares copies.
QStringList learnTemplates(const QString &path, Matcher &matcher)
{
    StrokeFile file(path);
    QStringList labels;
    while (const auto stroke = file.next()) {
        if (stroke->label.isEmpty())
            file.refuse("a template needs a \"label\"");
        if (!matcher.learn(std::to_string(labels.size()), inPixels(stroke->points)))
            file.refuse("a template must move");
        labels << stroke->label;
    }
    if (labels.isEmpty())
        file.refuse("no templates");
    return labels;
}

/// Labels that differ only in letter case or width are the same. A huge one is left as it is,
/// because folding can make it 18 times as long.
QString folded(const QString &label)
{
    return label.size() > 100'000 ? label
                                  : label.normalized(QString::NormalizationForm_KC).toCaseFolded();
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

    const QString path = parser.positionalArguments().first();
    const QStringList templates = parser.values("templates");
    if (templates.size() > 1 || (path == u"-" && templates.contains(path))) {
        std::fputs("thumbcade-strokes: name one FILE of templates, apart from the strokes\n",
                   stderr);
        return 2;
    }

    const bool builtIn = templates.isEmpty();
    Matcher matcher;
    const QStringList known = builtIn ? QStringList(SymbolNames.begin(), SymbolNames.end())
                                      : learnTemplates(templates.first(), matcher);
    qint64 labelled = 0;
    qint64 right = 0;
    StrokeFile file(path);
    while (const auto stroke = file.next()) {
        QString reading = SymbolNames[0];
        if (builtIn)
            reading = SymbolNames[int(symbolOf(stroke->points, file))];
        else if (const auto match = matcher.nearest(inPixels(stroke->points)))
            reading = known[std::stoi(match->label)];
        if (std::puts(qUtf8Printable(reading)) == EOF || std::fflush(stdout) == EOF) {
            std::perror("thumbcade-strokes: standard output");
            return 1;
        }
        if (stroke->label.isEmpty())
            continue;
        ++labelled;
        const QString label = folded(stroke->label);
        if (known.contains(stroke->label))
            right += reading == stroke->label;
        else
            right +=
                folded(reading) == (builtIn && !known.contains(label) ? SymbolNames[0] : label);
    }
    if (labelled > 0)
        std::fprintf(stderr, "%lld of %lld labelled strokes right: %.2f %% accuracy\n", right,
                     labelled, 100.0 * double(right) / double(labelled));
    else
        std::fputs("No stroke has a label, so there is no accuracy to report\n", stderr);
    return std::ferror(stderr) ? 1 : 0;
}
