#include "Background.h"

#include "Controls.h"
#include "Result.h"

#include <QApplication>
#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QPromise>
#include <QThreadPool>
#include <QTimer>

namespace shaderscope {

bool runInBackground(QWidget* parent, const QString& label, Cancel cancel, const std::function<void()>& job)
{
    constexpr int quietMilliseconds = 400;
    const auto promise = std::make_shared<QPromise<void>>();
    QEventLoop loop(QApplication::instance());
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    promise->start();
    watcher.setFuture(promise->future());
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(
        std::max(pool->maxThreadCount(), pool->activeThreadCount() + 1)); // Not behind one that was cancelled.
    pool->start([promise, job] {
        job();
        promise->finish();
    });

    QTimer::singleShot(quietMilliseconds, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (watcher.future().isFinished())
        return true;

    QProgressDialog dialog({}, cancel == Cancel::Allowed ? Text::tr("Cancel") : QString(), 0, 0, parent);
    dialog.setLabel(plainLabel(label));
    dialog.setWindowModality(Qt::ApplicationModal);
    QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
    dialog.show();
    while (!watcher.future().isFinished() && !(cancel == Cancel::Allowed && dialog.wasCanceled()))
        loop.exec(cancel == Cancel::Allowed ? QEventLoop::AllEvents : QEventLoop::ExcludeUserInputEvents);
    return cancel == Cancel::Never || !dialog.wasCanceled();
}

bool isAnyWaitUnderWay()
{
    // The level does not tell of a job that began before the application's own loop.
    return QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
           QThread::currentThread()->loopLevel() > 1 ||
           QApplication::instance()->findChild<QEventLoop*>({}, Qt::FindDirectChildrenOnly);
}

} // namespace shaderscope
