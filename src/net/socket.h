#pragma once

#include <QHostAddress>

namespace net {

/// A connected TCP socket that never blocks and never notifies: its owner asks when it suits. A
/// QTcpSocket would have the event loop look at it on every turn, which is too dear for thousands.
class Socket
{
public:
    /// Takes over the system's descriptor.
    explicit Socket(qintptr descriptor);
    ~Socket();
    Q_DISABLE_COPY_MOVE(Socket)

    QHostAddress peerAddress() const;
    /// False once the other end has closed it, or it has failed.
    bool isOpen() const { return m_open; }

    /// Appends some of what has arrived, and returns how much.
    qsizetype readInto(QByteArray &bytes);
    /// Removes from `bytes` what the system takes.
    void writeFrom(QByteArray &bytes) const;
    /// The other end reads to the end of what was written. This end can still read.
    void endWriting() const;

private:
    qintptr m_descriptor;
    bool m_open = true;
};

} // namespace net
