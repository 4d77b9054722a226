#include "Startup.h"

#include "FileCommands.h"
#include "RecentFiles.h"

namespace shaderscope {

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
