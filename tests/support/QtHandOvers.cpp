// Tells ThreadSanitizer where Qt passes a lock or work between threads, which it cannot see in a Qt that was built
// without it. The linker sends our calls of these functions here first.
#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>
#include <QWaitCondition>

#define WRAPPED(Result, name, symbol, ...)                                                                             \
    Result name##InQt(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result name(__VA_ARGS__) asm("__wrap_" symbol)

WRAPPED(bool, waitUntil, "_ZN14QWaitCondition4waitEP6QMutex14QDeadlineTimer", QWaitCondition*, QMutex*, QDeadlineTimer);
WRAPPED(bool, waitFor, "_ZN14QWaitCondition4waitEP6QMutexm", QWaitCondition*, QMutex*, unsigned long);
WRAPPED(void, startJob, "_ZN11QThreadPool5startESt8functionIFvvEEi", QThreadPool*, std::function<void()>, int);
WRAPPED(bool, awaitJobs, "_ZN11QThreadPool11waitForDoneEi", QThreadPool*, int);
WRAPPED(void, endPool, "_ZN11QThreadPoolD1Ev", QThreadPool*);
WRAPPED(bool, awaitThread, "_ZN7QThread4waitE14QDeadlineTimer", QThread*, QDeadlineTimer);
WRAPPED(void, moveObject, "_ZN7QObject12moveToThreadEP7QThread", QObject*, QThread*);
WRAPPED(bool, invoke,
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", QObject*,
        void*, int, void*);
WRAPPED(void, emitSignal, "_ZN11QMetaObject8activateEP7QObjectPKS_iPPv", QObject*, const QMetaObject*, int, void**);
WRAPPED(void, finishPromise, "_ZN20QFutureInterfaceBase14reportFinishedEv", QFutureInterfaceBase*);

namespace {

// Only their addresses count.
char toWorkers, toEvents, fromEndedWork;

bool hearEvent(void** data)
{
    const QEvent::Type type = static_cast<QEvent*>(data[1])->type();
    if (type == QEvent::MetaCall || type == QEvent::FutureCallOut)
        QtTsan::futexAcquire(&toEvents);
    return false;
}

[[maybe_unused]] const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, hearEvent);

} // namespace

bool waitUntil(QWaitCondition* condition, QMutex* mutex, QDeadlineTimer deadline)
{
    QtTsan::mutexPreUnlock(mutex, 0);
    QtTsan::mutexPostUnlock(mutex, 0);
    const bool woken = waitUntilInQt(condition, mutex, deadline);
    QtTsan::mutexPreLock(mutex, 0);
    QtTsan::mutexPostLock(mutex, 0, 0);
    return woken;
}

bool waitFor(QWaitCondition* condition, QMutex* mutex, unsigned long milliseconds)
{
    return waitUntil(condition, mutex, QDeadlineTimer(qint64(milliseconds)));
}

void startJob(QThreadPool* pool, std::function<void()> job, int priority)
{
    std::function<void()> told = [job = std::move(job)]() mutable {
        QtTsan::futexAcquire(&toWorkers);
        std::exchange(job, {})();
        QtTsan::futexRelease(&fromEndedWork);
    };
    QtTsan::futexRelease(&toWorkers);
    startJobInQt(pool, std::move(told), priority);
}

bool awaitJobs(QThreadPool* pool, int milliseconds)
{
    const bool done = awaitJobsInQt(pool, milliseconds);
    QtTsan::futexAcquire(&fromEndedWork);
    return done;
}

void endPool(QThreadPool* pool)
{
    awaitJobs(pool, -1);
    endPoolInQt(pool);
}

bool awaitThread(QThread* thread, QDeadlineTimer deadline)
{
    const bool done = awaitThreadInQt(thread, deadline);
    QtTsan::futexAcquire(&fromEndedWork);
    return done;
}

/// The last thing that the render thread does.
void moveObject(QObject* object, QThread* thread)
{
    moveObjectInQt(object, thread);
    QtTsan::futexRelease(&fromEndedWork);
}

bool invoke(QObject* receiver, void* slot, int type, void* result)
{
    QtTsan::futexRelease(&toEvents);
    return invokeInQt(receiver, slot, type, result);
}

void emitSignal(QObject* sender, const QMetaObject* meta, int index, void** arguments)
{
    QtTsan::futexRelease(&toEvents);
    emitSignalInQt(sender, meta, index, arguments);
}

void finishPromise(QFutureInterfaceBase* promise)
{
    QtTsan::futexRelease(&toEvents);
    finishPromiseInQt(promise);
}
