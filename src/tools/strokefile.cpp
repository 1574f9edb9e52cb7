#include "tools/strokefile.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QLocale>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <utility>

namespace {

constexpr qint64 LongestLine = 16'000'000;
constexpr double FurthestCoordinate = 1e9;
/// Beyond it, neighbouring numbers may be read as one.
constexpr double LargestLabel = 1e15;

bool isCoordinate(const QJsonValue &value)
{
    return value.isDouble() && std::abs(value.toDouble()) <= FurthestCoordinate;
}

} // namespace

StrokeFile::StrokeFile(const QString &path)
    : m_path(path)
    , m_file(path)
{
    // Only through a FILE does QFile hand over what a pipe holds without waiting for more.
    const QFileInfo info(path);
    FILE *pipe = nullptr;
    if (path == u"-")
        pipe = stdin;
    else if (!info.isFile() && !info.isDir())
        pipe = std::fopen(QFile::encodeName(path).constData(), "rb");

    const auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(pipe ? m_file.open(pipe, mode, QFile::AutoCloseHandle) : m_file.open(mode)))
        refuse(m_file.errorString());
    m_stream.setDevice(&m_file);
}

std::optional<StrokeFile::Stroke> StrokeFile::next()
{
    QByteArray json;
    while (json.isEmpty()) {
        QString text;
        const bool read = m_stream.readLineInto(&text, LongestLine + 2);
        if (m_file.error() != QFile::NoError)
            refuse(m_file.errorString());
        if (!read)
            return std::nullopt;
        ++m_line;
        if (text.size() > LongestLine)
            refuse("longer than 16 million characters");
        if (!text.isValidUtf16())
            refuse("not valid text");
        json = QStringView(text).trimmed().toUtf8();
    }

    Stroke stroke;
    const QJsonObject object = parse(takePoints(std::exchange(json, {}), stroke.points)).object();
    if (!object["points"].isArray())
        refuse("expected an object with a list of \"points\"");
    stroke.label = labelOf(object["label"]);
    return stroke;
}

void StrokeFile::warn(const QString &message) const
{
    const QString place = m_line > 0 ? m_path + ", line " + QString::number(m_line) : m_path;
    std::fprintf(stderr, "thumbcade-strokes: %s: %s\n", qUtf8Printable(place),
                 qUtf8Printable(message));
}

void StrokeFile::refuse(const QString &cause) const
{
    warn(cause);
    std::exit(1);
}

QJsonDocument StrokeFile::parse(const QByteArray &json) const
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError)
        refuse("not JSON: " + error.errorString());
    return document;
}

/// A document of many small lists takes up to a hundred times the room of its text. So each inner
/// list or object is parsed by itself, and left out of the text that is returned: the points become
/// an empty list, and any other becomes `false`.
QByteArray StrokeFile::takePoints(const QByteArray &json, std::vector<QPointF> &points) const
{
    const auto refusePoint = [&] {
        refuse(QString("point %1 must be [x, y, time], with x and y numbers up to 1e9")
                   .arg(points.size() + 1));
    };
    QByteArray rest;
    std::vector<int> opened;
    qsizetype lastString = 0;
    std::size_t commas = 0;
    bool quoted = false, escaped = false, inPoints = false, hadPoints = false;
    for (const char c : json) {
        rest += c;
        if (quoted) {
            quoted = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '"') {
            quoted = true;
            lastString = rest.size() - 1;
        } else if (c == ',' && inPoints && opened.size() == 2) {
            if (++commas > points.size())
                refusePoint();
        } else if (c == '[' || c == '{') {
            if (c == '[' && opened.size() == 1 && json.startsWith('{')) {
                inPoints = parse('{' + rest.sliced(lastString) + "]}")["points"].isArray();
                if (inPoints && std::exchange(hadPoints, true))
                    refuse("\"points\" is given twice");
            }
            opened.push_back(int(rest.size() - 1));
        } else if ((c == ']' || c == '}') && opened.size() > 1) {
            const int start = opened.back();
            opened.pop_back();
            const QJsonArray list =
                parse(QByteArray::fromRawData(&rest[start], rest.size() - start)).array();
            const bool endsPoints = inPoints && opened.size() == 1;
            rest.truncate(start);
            rest += endsPoints ? "[]" : "false";
            if (endsPoints) {
                if (list.size() != std::ssize(points))
                    refusePoint();
                inPoints = false;
            } else if (inPoints && opened.size() == 2) {
                if (!isCoordinate(list.at(0)) || !isCoordinate(list.at(1)))
                    refusePoint();
                points.emplace_back(list.at(0).toDouble(), list.at(1).toDouble());
            }
        }
    }
    return rest;
}

QString StrokeFile::labelOf(const QJsonValue &value) const
{
    if (value.isDouble()) {
        if (std::abs(value.toDouble()) > LargestLabel)
            refuse("a \"label\" beyond 1e15 must be in quotes");
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    }
    if (!value.isString() && !value.isUndefined() && !value.isNull())
        refuse("\"label\" must be text or a number");
    const QString label = value.toString().simplified();
    if (!label.isValidUtf16() || label.contains(QChar::ReplacementCharacter)
        || label.contains(QChar::Null))
        refuse("\"label\" is not valid text; save the file as UTF-8");
    return label;
}
