#pragma once

#include <QFile>
#include <QJsonDocument>
#include <QPointF>
#include <QTextStream>

#include <optional>
#include <vector>

/// Reads strokes from JSON Lines, each as soon as its line has arrived.
class StrokeFile
{
public:
    struct Stroke
    {
        QString label; ///< Empty if it has none.
        std::vector<QPointF> points;
    };

    /// "-" is standard input.
    explicit StrokeFile(const QString &path);

    /// Nothing at the end of the file.
    std::optional<Stroke> next();

    /// Prints a message about the line last read.
    void warn(const QString &message) const;

    /// Prints the cause and ends the program.
    [[noreturn]] void refuse(const QString &cause) const;

private:
    QJsonDocument parse(const QByteArray &json) const;
    QByteArray takePoints(const QByteArray &json, std::vector<QPointF> &points) const;
    QString labelOf(const QJsonValue &value) const;

    QString m_path;
    QFile m_file;
    QTextStream m_stream;
    qint64 m_line = 0;
};
