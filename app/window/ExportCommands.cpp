#include "ExportCommands.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Files.h"
#include "FilmDialog.h"
#include "Page.h"

#include <QDir>
#include <QProgressDialog>

namespace shaderscope {

QStringList othersTakenIn(const DocumentState& state)
{
    QStringList files = filesTakenIn(state.session);
    files.removeIf([&](const QString& file) {
        return state.sources().contains(file) || (!state.files.contains(file) && !state.session.takenIn.contains(file));
    });
    std::ranges::transform(files, files.begin(), realPath); // So that a symbolic link cannot hide what it leads to.
    return files;
}

bool mayTakeIn(QWidget* window, const QStringList& files, const QString& path)
{
    return files.isEmpty() ||
           askWithList(
               window,
               ExportCommands::tr("%1 will hold a copy of each of these files.").arg(QFileInfo(path).fileName()), files,
               QDialogButtonBox::Save);
}

ExportCommands::ExportCommands(const Document& document, Preview& preview, QWidget* window)
    : QObject(window), m_document(document), m_preview(preview), m_window(window)
{
}

void ExportCommands::fillMenu(QMenu* menu)
{
    menu->addAction(makeAction(this, {"exportPage", tr("Web &Page…"), {}}, [this] { exportPage(); }));
    menu->addAction(makeAction(this, {"exportPicture", tr("P&icture of Any Size…"), {}},
                               [this] { exportFilm(FilmKind::Picture); }));
    menu->addAction(makeAction(this, {"exportVideo", tr("&Video or Numbered Pictures…"), {}},
                               [this] { exportFilm(FilmKind::Mp4); }));
}

QString ExportCommands::suggestion(const QString& ending) const
{
    const DocumentState& state = m_document.state();
    const QFileInfo source(state.sources().value(0));
    return state.sources().isEmpty() || state.session.page
               ? QDir::home().filePath(state.displayName().replace('/', ' ') + ending)
               : source.dir().filePath(source.baseName() + ending);
}

void ExportCommands::exportPage()
{
    commitTyping();
    const auto page = resultInBackground(m_window, tr("Making the page…"), Cancel::Allowed,
                                         [session = m_document.session()] { return pageOf(session); });
    const auto choice = page && *page ? askWhereToSave(m_window, tr("Export a Web Page"), suggestion(".html"),
                                                       {{tr("Web pages (*.html)"), "html"}})
                                      : std::nullopt;
    if (page && !*page)
        return showError(m_window, tr("No page was made."), page->error());
    if (!page || !choice || !mayTakeIn(m_window, othersTakenIn(m_document.state()), choice->path))
        return;
    const auto written =
        resultInBackground(m_window, tr("Saving…"), Cancel::Never, [&] { return writeFile(choice->path, **page); });
    if (written && !*written)
        showError(m_window, tr("The page was not saved."), written->error());
    else
        emit reported(tr("Saved %1").arg(choice->path));
}

void ExportCommands::exportFilm(FilmKind initial)
{
    commitTyping();
    const bool carriesOver = m_preview.scene() && m_preview.scene()->plan->carriesOver;
    FrameInputs inputs = m_preview.inputs().drawingTo({});
    inputs.shown = {};
    FilmDialog dialog(m_window, initial, inputs, carriesOver);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString suffix = suffixOf(dialog.kind());
    const bool numbered = dialog.kind() == FilmKind::Sequence;
    const auto choice = askWhereToSave(m_window, tr("Export"), suggestion((numbered ? "-####." : ".") + suffix),
                                       {{"*." + suffix, suffix}});
    if (!choice)
        return;
    QString path = filmKindOf(choice->path) ? choice->path : choice->path + '.' + suffix;
    if (numbered && filmKindOf(path) == FilmKind::Picture)
        path.insert(path.size() - 4, "-####");

    if (const QString first = numberedPath(path, 0);
        first != path && QFileInfo::exists(first) &&
        ask(m_window, tr("%1 exists already.").arg(QFileInfo(first).fileName()), tr("Replace it, and those after it?"),
            QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;

    // The picture in the window would take half of the driver.
    const bool wasPlaying = m_preview.playback().isPlaying();
    m_preview.playback().setPlaying(false);
    const Result<bool> written = record(path, dialog.take());
    m_preview.playback().setPlaying(wasPlaying);
    if (written)
        emit reported(*written ? tr("Saved %1").arg(path) : tr("Cancelled. Nothing was written."));
    else
        showError(m_window, tr("Nothing was exported."), written.error());
}

Result<bool> ExportCommands::record(const QString& path, const Take& take)
{
    constexpr int steps = 1000;
    const auto cancelled = std::make_shared<std::atomic_bool>(false);
    std::atomic_int done = 0;
    Result<bool> written = false;
    QEventLoop loop;
    Result<std::unique_ptr<RenderThread>> thread = RenderThread::create();
    if (!thread)
        return failure(thread.error());

    QProgressDialog progress({}, tr("Cancel"), 0, steps, m_window);
    progress.setLabel(plainLabel(tr("Exporting %1…").arg(QFileInfo(path).fileName())));
    progress.setWindowModality(Qt::ApplicationModal);
    progress.setAutoReset(false);
    progress.show();
    QTimer tick;
    connect(&tick, &QTimer::timeout, &progress, [&] { progress.setValue(done); });
    connect(&progress, &QProgressDialog::canceled, &loop, [&] {
        *cancelled = true;
        tick.stop();
    });
    tick.start(100);

    const auto job = [&, session = m_document.session()](gl::Lab& lab) -> std::function<void()> {
        const ScenePtr scene = SceneBuilder().build(session);
        gl::Renderer renderer;
        const auto tell = [&](double share) {
            done = int(share * steps);
            return lab.proceed();
        };
        TakeDrawer drawer(*scene->plan, take, renderer, tell, 0.02);
        if (!hasErrors(scene->findings))
            written = writeFilm(path, take, drawer);
        if (const Findings findings = gravestFirst(scene->findings + drawer.findings()); hasErrors(findings))
            written = failure(findings.first().message);
        return [&] { loop.quit(); };
    };
    (*thread)->inspect(&loop, job, {cancelled, false});
    loop.exec();
    *cancelled = true; // The loop also ends when the application does.
    thread->reset();

    return written;
}

} // namespace shaderscope
