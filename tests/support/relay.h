#pragma once

#include <QTcpServer>
#include <QTcpSocket>

/// Passes TCP on to another loopback port.
class Relay : public QTcpServer
{
public:
    explicit Relay(quint16 target)
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this, target] {
            QTcpSocket *inner = nextPendingConnection();
            auto *outer = new QTcpSocket(inner);
            outer->connectToHost(QHostAddress::LocalHost, target);
            connect(inner, &QTcpSocket::readyRead, outer, [=] { outer->write(inner->readAll()); });
            connect(outer, &QTcpSocket::readyRead, inner, [=] { inner->write(outer->readAll()); });
        });
    }

    /// Breaks every connection, with no word to either end.
    void cut() { qDeleteAll(findChildren<QTcpSocket *>(Qt::FindDirectChildrenOnly)); }
};
