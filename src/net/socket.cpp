#include "net/socket.h"

#include <array>

#ifdef Q_OS_WIN
#include <winsock2.h>
#else
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace net {
namespace {

#ifdef Q_OS_WIN
using Native = SOCKET;
using NativeLength = int;
constexpr int SendFlags = 0;
constexpr int Writing = SD_SEND;
constexpr auto closeNative = [](Native socket) { closesocket(socket); };

void neverBlock(Native socket)
{
    u_long yes = 1;
    ioctlsocket(socket, FIONBIO, &yes);
}

bool wouldBlock()
{
    return WSAGetLastError() == WSAEWOULDBLOCK;
}
#else
using Native = int;
using NativeLength = socklen_t;
constexpr int SendFlags = MSG_NOSIGNAL;
constexpr int Writing = SHUT_WR;
constexpr auto closeNative = [](Native socket) { ::close(socket); };

void neverBlock(Native socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
}

bool wouldBlock()
{
    return errno == EAGAIN;
}
#endif

void setOption(Native socket, int level, int option, int value)
{
    setsockopt(socket, level, option, reinterpret_cast<const char *>(&value), sizeof value);
}

} // namespace

Socket::Socket(qintptr descriptor)
    : m_descriptor(descriptor)
{
    neverBlock(Native(descriptor));
    setOption(Native(descriptor), IPPROTO_TCP, TCP_NODELAY, 1);
    // Small, so that a client that does not read shows up in our own backlog soon.
    setOption(Native(descriptor), SOL_SOCKET, SO_SNDBUF, 32 * 1024);
}

Socket::~Socket()
{
    closeNative(Native(m_descriptor));
}

QHostAddress Socket::peerAddress() const
{
    sockaddr_storage storage{};
    auto *address = reinterpret_cast<sockaddr *>(&storage);
    NativeLength length = sizeof storage;
    getpeername(Native(m_descriptor), address, &length);
    return QHostAddress(address);
}

qsizetype Socket::readInto(QByteArray &bytes)
{
    static thread_local std::array<char, 16 * 1024> buffer;
    const qsizetype count = recv(Native(m_descriptor), buffer.data(), int(buffer.size()), 0);
    if (count <= 0) {
        m_open = m_open && count < 0 && wouldBlock();
        return 0;
    }
    bytes.append(buffer.data(), count);
    return count;
}

void Socket::writeFrom(QByteArray &bytes) const
{
    if (bytes.isEmpty())
        return;
    // Any failure is left for reading to find, after the last words of the other end.
    const qsizetype count =
        send(Native(m_descriptor), bytes.constData(), int(bytes.size()), SendFlags);
    bytes.remove(0, std::max<qsizetype>(count, 0));
}

void Socket::endWriting() const
{
    shutdown(Native(m_descriptor), Writing);
}

} // namespace net
