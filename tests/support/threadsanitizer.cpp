// ThreadSanitizer cannot see into Qt's libraries, so it would take every hand-over between threads
// for a race. The preset "threads" links our calls of these four functions through here, where
// each is told as the ordering that it is. The signatures are those of Qt 6.4.

#include <QThreadPool>

#include <cstdarg>
#include <sanitizer/tsan_interface.h>

using Slot = QtPrivate::QSlotObjectBase;

#define REAL(symbol) asm("__real_" symbol)
#define WRAPPER(symbol) asm("__wrap_" symbol)
#define START "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define WAIT "_ZN11QThreadPool11waitForDoneEi"
#define JOIN "_ZN7QThread4waitE14QDeadlineTimer"
// clang-format off
#define INVOKE "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"
// clang-format on

void start(QThreadPool *pool, std::function<void()> work, int priority) WRAPPER(START);
bool realWait(QThreadPool *pool, int milliseconds) REAL(WAIT);
bool wait(QThreadPool *pool, int milliseconds) WRAPPER(WAIT);
bool realJoin(QThread *thread, QDeadlineTimer deadline) REAL(JOIN);
bool join(QThread *thread, QDeadlineTimer deadline) WRAPPER(JOIN);
bool realInvoke(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result) REAL(INVOKE);
bool invoke(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result) WRAPPER(INVOKE);
int libcClone(int (*child)(void *), void *stack, int flags, void *data, ...) asm("__clone");
int qtClone(int (*child)(void *), void *stack, int flags, void *data, ...) asm("clone");

namespace {

/// Our pools have one thread, so each job also comes after the one before.
class Job : public QRunnable
{
public:
    Job(QThreadPool *pool, std::function<void()> work)
        : m_pool(pool)
        , m_work(std::move(work))
    {
        __tsan_release(this);
    }

    void run() override
    {
        __tsan_acquire(this);
        __tsan_acquire(m_pool);
        std::exchange(m_work, {})();
        __tsan_release(m_pool);
    }

private:
    QThreadPool *m_pool;
    std::function<void()> m_work;
};

class Invocation : public Slot
{
public:
    explicit Invocation(Slot *slot)
        : Slot(&Invocation::perform)
        , m_slot(slot)
    {
        __tsan_release(this);
    }

private:
    static void perform(int what, Slot *base, QObject *receiver, void **arguments, bool *)
    {
        auto *self = static_cast<Invocation *>(base);
        __tsan_acquire(self);
        if (what == Slot::Destroy) {
            self->m_slot->destroyIfLastRef();
            delete self;
            return;
        }
        self->m_slot->call(receiver, arguments);
        __tsan_release(QThread::currentThread());
        __tsan_release(self);
    }

    Slot *m_slot;
};

} // namespace

void start(QThreadPool *pool, std::function<void()> work, int priority)
{
    pool->start(new Job(pool, std::move(work)), priority);
}

bool wait(QThreadPool *pool, int milliseconds)
{
    const bool done = realWait(pool, milliseconds);
    if (done)
        __tsan_acquire(pool);
    return done;
}

bool join(QThread *thread, QDeadlineTimer deadline)
{
    const bool done = realJoin(thread, deadline);
    if (done)
        __tsan_acquire(thread);
    return done;
}

bool invoke(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result)
{
    QThread *thread = receiver->thread();
    const bool invoked = realInvoke(receiver, new Invocation(slot), type, result);
    if (type == Qt::BlockingQueuedConnection)
        __tsan_acquire(thread);
    return invoked;
}

/// QProcess shares its memory with the child, so the sanitizer would take the parent for the child.
int qtClone(int (*child)(void *), void *stack, int flags, void *data, ...)
{
    std::va_list rest;
    va_start(rest, data);
    int *pidfd = va_arg(rest, int *);
    va_end(rest);
    return libcClone(child, stack, flags, data, pidfd);
}

/// The libraries' own allocations and locks, of which the sanitizer sees only half.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\n"
           "called_from_lib:libQt6Multimedia.so.6\n"
           "called_from_lib:libQt6Test.so.6\n"
           "called_from_lib:libglib-2.0.so.0\n"
           "called_from_lib:libpulse.so.0\n"
           "called_from_lib:libpulsecommon\n";
}
