#pragma once

#include "core/random.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <deque>

/// Passes TCP on to another loopback port, in order, each way delayed by `delayMs` give or take
/// `jitterMs`.
class Relay : public QObject
{
public:
    Relay(quint16 target, int delayMs, int jitterMs)
        : m_delayMs(delayMs)
        , m_jitterMs(jitterMs)
    {
        m_listener.listen(QHostAddress::LocalHost);
        m_clock.start();
        connect(&m_listener, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket *inner = m_listener.nextPendingConnection();
            auto *outer = new QTcpSocket(inner);
            outer->connectToHost(QHostAddress::LocalHost, target);
            pipe(inner, outer);
            pipe(outer, inner);
        });
    }

    quint16 port() const { return m_listener.serverPort(); }

    /// Breaks every connection, with no word to either end.
    void cut() { qDeleteAll(m_listener.findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly)); }

private:
    void pipe(QTcpSocket *from, QTcpSocket *to)
    {
        const auto queue = std::make_shared<std::deque<std::pair<qint64, QByteArray>>>();
        connect(from, &QTcpSocket::readyRead, to, [=, this] {
            queue->emplace_back(m_clock.elapsed() + m_delayMs + m_random.below(2 * m_jitterMs + 1)
                                    - m_jitterMs,
                                from->readAll());
        });
        auto *pump = new QTimer(to);
        pump->callOnTimeout(to, [=, this] {
            to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            for (; !queue->empty() && queue->front().first <= m_clock.elapsed(); queue->pop_front())
                to->write(queue->front().second);
        });
        pump->start(2);
    }

    QTcpServer m_listener;
    QElapsedTimer m_clock;
    Random m_random;
    int m_delayMs;
    int m_jitterMs;
};
