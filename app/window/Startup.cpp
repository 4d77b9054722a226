#include "Startup.h"

#include "Background.h"
#include "FileCommands.h"
#include "RecentFiles.h"

#include <QApplication>

namespace shaderscope {
namespace {

// All contexts share with one another, so all are lost together, and Qt gives a QOpenGLWidget no new one.
void rebuildWindows(MainWindows& windows)
{
    if (isAnyWaitUnderWay())
        return QTimer::singleShot(200, windows.front().get(), [&windows] { rebuildWindows(windows); });
    if (!RenderThread::renewSharedContext())
        return windows.front()->notices().post(
            "lost", Severity::Error,
            Text::tr("The graphics driver has stopped. Save your work, and start Shaderscope again."));
    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    for (std::unique_ptr<MainWindow>& window : windows) {
        Result<std::unique_ptr<RenderThread>> thread = window->isVisible() ? RenderThread::create() : failure({});
        if (!thread)
            continue;
        window = std::make_unique<MainWindow>(std::move(*thread), window->document().state(), window->handOver());
        window->notices().post(
            "recovered", Severity::Warning,
            Text::tr("The graphics driver was reset, perhaps by a shader that took too long. Your work is as you left "
                     "it. It is drawn again when you press Play."),
            {{Text::tr("Play"), [held = window.get()] { held->preview().playback().setPlaying(true); }}});
        window->show();
    }
    QApplication::setQuitOnLastWindowClosed(quits);
    rebuildOnContextLoss(windows);
}

} // namespace

void rebuildOnContextLoss(MainWindows& windows)
{
    const auto once = std::make_shared<bool>(false);
    for (const std::unique_ptr<MainWindow>& window : windows) {
        QObject::connect(&window->preview().renderThread(), &RenderThread::contextLost, qApp, [&windows, once] {
            if (!std::exchange(*once, true))
                rebuildWindows(windows);
        });
    }
}

Result<MainWindows> openWindows(const std::optional<Opened>& requested)
{
    struct Start {
        DocumentState state;
        std::optional<RecoverySlot> slot;
    };
    std::vector<Start> starts;
    QStringList troubles;
    for (RecoverySlot& slot : claimAbandonedSlots()) {
        if (const Result<DocumentState> state = slot.record.read())
            starts.push_back({*state, std::move(slot)});
        else
            troubles.append(fill(Text::tr("Unsaved work in %1 could not be recovered, and was left there. %2"),
                                 slot.record.folder(), state.error()));
    }

    const QStringList resume = recentFiles::takeResume();
    if (requested) {
        const DocumentState state = DocumentState::of(*requested);
        const auto isNewerVersion = [&](const Start& start) {
            return !state.sources().isEmpty() && start.state.sources() == state.sources();
        };
        if (std::ranges::none_of(starts, isNewerVersion))
            starts.insert(starts.begin(), {state});
        recentFiles::add(state.sources());
    } else if (starts.empty()) {
        Result<Opened> opened = resume.isEmpty() ? failure({}) : openSources(resume);
        if (!opened && !resume.isEmpty())
            troubles.append(opened.error());
        starts.push_back({DocumentState::of(opened ? *opened : openSources({"example:textured-cube"}).value())});
    }

    MainWindows windows;
    for (Start& start : starts) {
        Result<std::unique_ptr<RenderThread>> thread = RenderThread::create();
        if (!thread)
            return failure(thread.error());
        windows.push_back(std::make_unique<MainWindow>(std::move(*thread), start.state, std::move(start.slot)));
        if (windows.size() > 1) // Or it would hide the one before.
            windows.back()->setGeometry(windows[windows.size() - 2]->geometry().adjusted(40, 60, 0, 0));
        windows.back()->show();
    }
    if (requested)
        windows.front()->files().showNotes(requested->notes);
    for (const QString& trouble : std::as_const(troubles))
        windows.back()->notices().post(trouble, Severity::Warning, trouble);
    return windows;
}

} // namespace shaderscope
