#include "MainWindow.h"

#include "CodeCommands.h"
#include "CommandPalette.h"
#include "Controls.h"
#include "EditorStatus.h"
#include "ExportCommands.h"
#include "FeedOffer.h"
#include "FileCommands.h"
#include "FoldersDialog.h"
#include "Languages.h"
#include "LessonBar.h"
#include "PageCommands.h"
#include "PanelMenu.h"
#include "Preferences.h"
#include "ProblemsPanel.h"
#include "RecentFiles.h"
#include "ToyTools.h"
#include "Workspace.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace shaderscope {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr auto editorKey = "window/editorShown";
constexpr int statusMilliseconds = 5000;
constexpr QSize roomySize{1440, 900};
constexpr QSize frameAllowance{4, 32};

/// Files, or a link from a browser.
QStringList sourcesIn(const QMimeData* drag)
{
    const QString address = drag->urls().value(0).toString();
    return isWebAddress(address) ? QStringList{address} : localFiles(drag);
}

} // namespace

MainWindow::MainWindow(std::unique_ptr<RenderThread> thread, const DocumentState& state,
                       std::optional<RecoverySlot> recovered)
    : m_preview(m_document, std::move(thread)), m_selection(m_document), m_recovery(m_document, std::move(recovered)),
      m_notices(new NoticeBar), m_pages(new PageCommands(m_document, m_preview, *m_notices, this)),
      m_files(new FileCommands(m_document, *m_pages, *m_notices, this)),
      m_exports(new ExportCommands(m_document, m_preview, this))
{
    setAcceptDrops(true);
    addPanels();
    addMenus();
    addStatusBar();
    connect(&m_document, &Document::statusChanged, this, &MainWindow::showTitle);
    connect(&m_recovery, &Recovery::failed, this,
            [this](const QString& why) { m_notices->post("recoveryFailed", Severity::Warning, why); });

    const QSettings settings;
    if (!restoreGeometry(settings.value(geometryKey).toByteArray()))
        resize((screen()->availableSize() - frameAllowance).boundedTo(roomySize));
    m_workspace->arrange(Workspace::Layout::Write);
    restoreState(settings.value(layoutKey).toByteArray());
    m_workspace->setEditorShown(settings.value(editorKey, true).toBool());

    if (m_recovery.isRecovered())
        holdRecoveredWork();
    m_document.reset(state);
}

// The panels refer to the members, which would otherwise be destroyed before them.
MainWindow::~MainWindow()
{
    delete m_pages;
    delete findChild<EditorStatus*>();
    m_workspace.reset();
    delete centralWidget();
}

void MainWindow::addPanels()
{
    const Workbench bench{m_document, m_preview, m_selection};
    m_editor = new EditorPanel(m_document, m_preview);
    m_scene = new SceneCommands(bench, this);
    m_toy = new ToyTools(bench, *m_editor, *m_notices);
    m_editor->layout()->addWidget(m_toy->channels());
    connect(m_toy, &ToyTools::openWanted, m_files, &FileCommands::openPasted, Qt::QueuedConnection);
    m_lesson = new LessonBar(m_document);
    auto* centre = new QWidget;
    QBoxLayout* column =
        makeBox(QBoxLayout::TopToBottom, {m_notices, m_lesson, m_editor, new FeedOffer(bench, *m_scene)});
    column->setStretch(2, 1);
    centre->setLayout(column);
    setCentralWidget(centre);
    m_workspace = std::make_unique<Workspace>(*this, bench, *m_editor, *m_scene);
    connect(m_workspace.get(), &Workspace::refused, this,
            [this](const QString& why) { m_notices->post("refused", Severity::Error, why); });
    connect(m_lesson, &LessonBar::pointed, m_workspace.get(), &Workspace::pointAt);
    connect(m_lesson, &LessonBar::galleryWanted, m_files, &FileCommands::openFromGallery);
    connect(m_files, &FileCommands::codeWanted, this, [this] { m_workspace->setEditorShown(true); });
    connect(&m_document, &Document::refused, m_workspace.get(), &Workspace::refused);
    connect(&m_document, &Document::changed, this, [this] { m_notices->withdraw("refused"); });
}

void MainWindow::addMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->fillMenu(file);
    m_exports->fillMenu(file->addMenu(tr("E&xport")));
    file->addSeparator();
    file->addAction(makeAction(this, {"folders", tr("Include and Media &Folders…"), {}}, [this] {
        if (askForFolders(this))
            m_document.findIncludes();
    }));
    file->addSeparator();
    file->addAction(makeAction(this, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [] {
        for (QWidget* window :
             QApplication::topLevelWidgets()) { // Not the floating panels first, or they would be remembered as closed.
            if (qobject_cast<MainWindow*>(window) && !window->close())
                return;
        }
    }));

    QAction* undo = m_document.undoStack().createUndoAction(this);
    QAction* redo = m_document.undoStack().createRedoAction(this);
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(QList{undo, redo} + m_editor->editActions());
    auto* code = new CodeCommands(m_document, m_preview, *m_editor);
    menuBar()->addMenu(code->menu());
    connect(code, &CodeCommands::uniformMade, m_workspace.get(), &Workspace::showUniforms);
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    m_editor->setContextActions(code->contextActions() + QList{separator, undo, redo});

    QMenu* shader = menuBar()->addMenu(tr("&Shader"));
    shader->addAction(makeAction(this,
                                 {"compile", tr("&Compile Now"), {Qt::CTRL | Qt::Key_Return, Qt::ALT | Qt::Key_Return}},
                                 [this] { m_preview.compileNow(); }));
    addCompileMenu(shader, m_preview);
    shader->addMenu(m_toy->passMenu());
    shader->addSeparator();
    shader->addAction(makeAction(this, {"nextProblem", tr("Next &Problem"), {Qt::Key_F8}},
                                 [this] { m_workspace->problems().chooseNext(); }));
    shader->addAction(makeAction(this, {"fixProblem", tr("&Fix Problem"), {Qt::SHIFT | Qt::Key_F8}},
                                 [this] { m_workspace->problems().fix(); }));

    shader->addSeparator();
    shader->addActions(m_workspace->debugActions());

    menuBar()->addMenu(m_scene->menu());
    menuBar()->addMenu(m_workspace->pictureMenu());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(
        makeAction(this, {"palette", tr("&Command Palette…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_P}},
                   [this] { openCommandPalette(*this); }));
    view->addSeparator();
    m_workspace->fillViewMenu(view);
    addPanelMenu(view, *this);
    view->addSeparator();
    view->addActions(m_editor->viewActions());
    view->addSeparator();
    addThemeMenu(view);
    addLanguageMenu(view, [this] {
        if (chosenLanguage() == installedLanguage())
            m_notices->withdraw("language");
        else
            m_notices->post("language", Severity::Note, tr("The language changes when you next start Shaderscope."));
    });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(m_files->findChild<QAction*>("gallery"));
    help->addActions(m_lesson->menuActions());
    help->addSeparator();
    help->addAction(makeAction(this, {"about", tr("&About Shaderscope"), {}}, [this] {
        QMessageBox::about(this, tr("About Shaderscope"),
                           fill(tr("Shaderscope %1\nA playground for WebGL and GLSL shaders.\n\nMIT licence. Built "
                                   "with Qt %2, GLM, glslang, SPIRV-Cross and Assimp.\nAll languages but English are "
                                   "machine-translated."),
                                SHADERSCOPE_VERSION, qVersion()));
    }));
}

void MainWindow::addStatusBar()
{
    QLabel* pixel = plainLabel({}, "dim");
    pixel->setObjectName("pixelStatus");
    pixel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_workspace.get(), &Workspace::pixelDescribed, pixel, &QLabel::setText);
    statusBar()->addWidget(pixel, 1);
    statusBar()->addPermanentWidget(new EditorStatus(*m_editor, m_document));
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(4, 0, 8, 0);
    const auto report = [this](const QString& message) { statusBar()->showMessage(message, statusMilliseconds); };
    connect(m_files, &FileCommands::reported, this, report);
    connect(m_exports, &ExportCommands::reported, this, report);
    connect(&m_document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened)
            statusBar()->showMessage(m_document.session().credit, 2 * statusMilliseconds);
    });
}

void MainWindow::showTitle()
{
    setWindowTitle(m_document.state().displayName() + "[*]");
    setWindowModified(m_document.isModified());
}

void MainWindow::holdRecoveredWork()
{
    m_preview.hold();
    m_notices->post(
        "recovered", Severity::Note,
        tr("Your unsaved work was recovered. It is not drawn until you press Play, in case a shader caused the crash."),
        {{tr("Play"), [this] { m_preview.playback().setPlaying(true); }}});
    connect(&m_preview, &Preview::changed, this, [this] {
        if (!m_preview.isHeld())
            m_notices->withdraw("recovered");
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_files->mayDiscard()) {
        event->ignore();
        return;
    }
    m_recovery.discard();
    // A page would be run unasked.
    recentFiles::setResume(m_document.session().page ? QStringList() : m_document.state().sources());
    saveLayout();
}

RecoverySlot MainWindow::handOver()
{
    saveLayout();
    return m_recovery.release();
}

void MainWindow::saveLayout() const
{
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    settings.setValue(layoutKey, saveState());
    settings.setValue(editorKey, !m_editor->isHidden());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!sourcesIn(event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction); // Never a move, after which the sender would delete the file.
    event->accept();
    // Afterwards, so that the sender of the drag does not wait for the user to answer a question here.
    QMetaObject::invokeMethod(
        this,
        [this, paths = sourcesIn(event->mimeData())] {
            if (std::ranges::all_of(paths, isImagePath) && !isWebAddress(paths.value(0)))
                m_scene->dropImages(paths);
            else
                m_files->open(paths);
        },
        Qt::QueuedConnection);
}

} // namespace shaderscope
