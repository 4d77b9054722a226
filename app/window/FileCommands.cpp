#include "FileCommands.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "Examples.h"
#include "ExportCommands.h"
#include "Files.h"
#include "Gallery.h"
#include "IncludeFiles.h"
#include "Model.h"
#include "PageCommands.h"
#include "RecentFiles.h"
#include "Shadertoy.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace shaderscope {
namespace {

constexpr auto diskNotice = "disk";
constexpr auto importNotice = "import";
constexpr auto unsavedNotice = "unsavedSettings";

} // namespace

FileCommands::FileCommands(Document& document, PageCommands& pages, NoticeBar& notices, QWidget* window)
    : QObject(window), m_document(document), m_pages(pages), m_notices(notices), m_window(window)
{
    connect(&pages, &PageCommands::addressGiven, this, [this](const QString& address) { open({address}); });
    connect(&document, &Document::statusChanged, this, &FileCommands::showConflicts);
    connect(&document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened) {
            m_notices.withdraw(importNotice);
            m_allowedOutside.clear();
        }
    });
    connect(&document, &Document::diskTrouble, this, [this](const QString& why) {
        m_notices.post(diskNotice, Severity::Warning,
                       tr("%1 Your version is still here, and Save writes it again.").arg(why));
    });
}

void FileCommands::fillMenu(QMenu* menu)
{
    const auto startNew = [this](Dialect dialect) {
        if (!mayDiscard())
            return;
        m_document.reset(DocumentState::of({newSession(dialect)}));
        emit codeWanted();
    };
    menu->addAction(makeAction(this, {"new", tr("&New Fragment Shader"), {QKeySequence::New}},
                               [startNew] { startNew(Dialect::Fragment); }));
    menu->addAction(
        makeAction(this, {"newToy", tr("New Shader&toy"), {}}, [startNew] { startNew(Dialect::Shadertoy); }));
    menu->addAction(makeAction(this, {"newMesh", tr("New &Mesh Shaders"), {Qt::CTRL | Qt::SHIFT | Qt::Key_N}},
                               [startNew] { startNew(Dialect::WebGl); }));
    menu->addAction(makeAction(this, {"newEmpty", tr("New Empt&y Session"), {}}, [this] {
        if (mayDiscard())
            m_document.reset({});
    }));
    menu->addAction(makeAction(this,
                               {"newFromClipboard", tr("New from &Clipboard"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                               [this] { openPasted(QApplication::clipboard()->text()); }));
    menu->addSeparator();
    menu->addAction(makeAction(this, {"open", tr("&Open…"), {QKeySequence::Open}}, [this] { chooseAndOpen(); }));
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(recent); });
    m_pages.fillMenu(menu->addMenu(tr("&Web Page")));
    const auto addExamples = [&](const QString& title, const char* id, QStringList (*names)()) {
        QMenu* examples = menu->addMenu(title);
        examples->setObjectName(id);
        connect(examples, &QMenu::aboutToShow, this, [=, this] {
            examples->clear();
            for (const QString& name : names())
                examples->addAction(name + '\t' + translatedExampleText(openExample(name).value().title), this,
                                    [this, name] { open({examplePrefix + name}); });
        });
    };
    menu->addAction(makeAction(this, {"gallery", tr("Example &Gallery…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_X}},
                               [this] { openFromGallery(); }));
    addExamples(tr("&Examples"), "examplesMenu", exampleNames);
    addExamples(tr("Find the &Bug"), "puzzlesMenu", puzzleNames);
    menu->addSeparator();
    menu->addAction(makeAction(this, {"save", tr("&Save"), {QKeySequence::Save}}, [this] { save(); }));
    menu->addAction(
        makeAction(this, {"saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { saveAs(); }));
}

void FileCommands::openFromGallery()
{
    if (const std::optional<QString> name = askForExample(m_window, m_thumbnails))
        open({examplePrefix + *name});
}

void FileCommands::fillRecent(QMenu* menu)
{
    menu->clear();
    for (const QStringList& sources : recentFiles::all())
        menu->addAction(withoutMnemonics(sources.join(" + ")), this, [this, sources] { open(sources); });
    const bool any = !menu->isEmpty();
    menu->addSeparator();
    menu->addAction(any ? tr("Clear This List") : tr("No Recent Files"), this, recentFiles::clear)->setEnabled(any);
}

QString FileCommands::folder() const
{
    const QString near = (m_document.state().sources() + recentFiles::all().value(0)).value(0);
    return near.isEmpty() || isWebAddress(near) ? QDir::homePath() : QFileInfo(near).path();
}

void FileCommands::chooseAndOpen()
{
    const QString patterns = '*' + sessionSuffix.toString() + " *." +
                             (shaderSuffixes() + modelSuffixes() + QStringList{"json"} + pageSuffixes()).join(" *.");
    const QStringList paths = QFileDialog::getOpenFileNames(
        m_window, tr("Open a Session, a Model, a Shadertoy Export, a Page, or Shaders"), folder(),
        tr("Sessions, shaders, models and pages (%1)").arg(patterns) + ";;" + tr("All files (*)"));
    if (!paths.isEmpty())
        open(paths);
}

std::optional<QString> FileCommands::chooseShader(const std::function<QString()>& text)
{
    const auto choices =
        resultInBackground(m_window, tr("Opening…"), Cancel::Allowed, [text] { return shadersIn(text()); });
    if (!choices || choices->size() < 2)
        return choices ? std::optional(QString()) : std::nullopt;
    QStringList rows;
    for (const ToyChoice& choice : *choices)
        rows.append(fill("%1  (%2)", choice.title, choice.id));
    const std::optional<int> row = askWithList(m_window, tr("This export has %1 shaders. Which one?").arg(rows.size()),
                                               rows, QDialogButtonBox::Open);
    return row ? std::optional(asText(*row + 1)) : std::nullopt;
}

void FileCommands::openPasted(const QString& text)
{
    const std::optional<QString> choice = chooseShader([text] { return text; });
    const auto opened = choice ? resultInBackground(m_window, tr("Opening…"), Cancel::Allowed,
                                                    [text, choice] { return openText(text, *choice); })
                               : std::nullopt;
    if (opened && !*opened)
        showError(m_window, tr("Nothing was opened."), opened->error());
    if (!opened || !*opened || !mayDiscard())
        return;
    m_document.reset({(*opened)->session, {}, {}, (*opened)->files}); // It is in no file, so it counts as unsaved.
    showNotes((*opened)->notes);
    emit codeWanted();
}

bool FileCommands::open(QStringList sources)
{
    commitTyping();
    if (sources.size() == 1 && isPage(sources.first())) {
        const bool isOpen = m_pages.open(sources.first(), [this] { return mayDiscard(); });
        recentFiles::add(isOpen ? m_document.state().sources() : QStringList());
        return isOpen;
    }
    if (const QString path = sources.value(0); sources.size() == 1 && path.endsWith(".json", Qt::CaseInsensitive)) {
        const std::optional<QString> choice =
            chooseShader([path] { return readFile(path).map(decodeText).value_or(QString()); });
        if (!choice)
            return false;
        sources.first() += choice->isEmpty() ? QString() : '#' + *choice;
    }
    const auto read = [&] {
        return resultInBackground(m_window, tr("Opening %1…").arg(sources.join(", ")), Cancel::Allowed,
                                  [sources] { return openSources(sources); });
    };
    auto opened = read();
    // The question comes once the file is known to be good. Answering it may save to that very file.
    if (opened && *opened && m_document.isModified()) {
        if (!mayDiscard())
            return false;
        if (!m_document.isModified())
            opened = read();
    }
    if (opened && !*opened)
        showError(m_window, tr("Nothing was opened."), opened->error());
    if (!opened || !*opened)
        return false;
    m_document.reset(DocumentState::of(**opened));
    showNotes((*opened)->notes);
    const bool isImport = m_document.state().sources().isEmpty() && !sources.first().startsWith(examplePrefix);
    recentFiles::add(isImport ? sources : m_document.state().sources());
    return true;
}

void FileCommands::showNotes(const Findings& notes)
{
    constexpr qsizetype mostShown = 4;
    QStringList lines;
    for (const Finding& note : notes.mid(0, mostShown))
        lines.append(note.message);
    if (notes.size() > mostShown)
        lines.append(tr("\"shaderscope check\" lists all %1.").arg(notes.size()));
    if (!notes.isEmpty())
        m_notices.post(importNotice, Severity::Note, lines.join('\n'));
}

bool FileCommands::mayDiscard()
{
    commitTyping();
    if (!m_document.isModified())
        return true;
    const auto answer =
        ask(m_window, tr("Save the changes to \"%1\"?").arg(m_document.state().displayName()),
            tr("They are lost if you discard them."), QMessageBox::Save | QMessageBox::Discard, QMessageBox::Save);
    if (answer == QMessageBox::Save)
        return save() && (!m_document.isModified() || saveAs(true));
    return answer == QMessageBox::Discard;
}

bool FileCommands::save()
{
    commitTyping();
    const DocumentState& now = m_document.state();
    const auto isUnedited = [&](const Include& file) { return isAsOnDisk(file, now.files); };
    if (now.sources().isEmpty() ||
        (now.session.page && now.sessionFile.isEmpty() && std::ranges::all_of(now.session.page->files, isUnedited)))
        return saveAs();
    if (!now.sessionFile.isEmpty() && !mayTakeIn(m_window, now.session.takenIn, now.sessionFile))
        return false;
    return write([state = m_document.state()] { return planSave(state); });
}

bool FileCommands::saveAs(bool sessionOnly)
{
    commitTyping();
    const DocumentState& state = m_document.state();
    const QString suffix = sessionSuffix.sliced(1).toString();
    QList<FileType> types{{tr("Session, all in one file (*.%1)").arg(suffix), suffix}};
    QList<SaveForm> forms{SaveForm::Whole};
    if (!state.session.page && state.files.size() > (state.sessionFile.isEmpty() ? 0 : 1)) {
        types.append({tr("Session that links to its files (*.%1)").arg(suffix), suffix});
        forms.append(SaveForm::Linked);
    }
    const bool lone = state.session.programs.size() == 1 && state.session.programs.first().dialect != Dialect::WebGl;
    if (lone && !sessionOnly) {
        types.append({tr("Fragment shader alone (*.frag)"), "frag"});
        forms.append(SaveForm::Shader);
    }
    const QString stem =
        QFileInfo(state.sources().value(0, state.session.credit.isEmpty()
                                               ? (named(state.session.programs, "Image")
                                                      ? QString("shadertoy")
                                                      : state.session.programs.value(0, Program{"session"}).name)
                                               : QString(state.session.title).replace('/', ' ')))
            .baseName();
    const std::optional<SaveChoice> choice = askWhereToSave(m_window, tr("Save As"), folder() + '/' + stem, types);
    if (!choice)
        return false;

    // A typed ending outranks the chosen type, so that a file holds what its name says.
    const bool namedAsShader = shaderSuffixes().contains(QFileInfo(choice->path).suffix().toLower());
    if (namedAsShader && !forms.contains(SaveForm::Shader)) {
        showError(m_window, tr("Nothing was saved."),
                  tr("This is more than one shader can hold. Choose a name that ends in .%1.").arg(suffix));
        return false;
    }
    SaveForm form = namedAsShader ? SaveForm::Shader : forms[choice->type];
    if (form == SaveForm::Shader && isSessionPath(choice->path))
        form = SaveForm::Whole;
    if (form != SaveForm::Shader &&
        !mayTakeIn(m_window, form == SaveForm::Whole ? othersTakenIn(state) : state.session.takenIn, choice->path))
        return false;
    return write([now = m_document.state(), path = choice->path, form] { return planSaveAs(now, path, form); });
}

/// A session or a shader from someone else may link to any file.
bool FileCommands::mayWriteOutside(const SavePlan& plan)
{
    const QStringList chosen = plan.after.sources();
    QStringList linked = plan.writes.keys();
    linked.removeIf([&](const QString& path) { return chosen.contains(path); });
    const QString home = plan.after.session.page ? plan.after.session.page->root : QFileInfo(chosen.value(0)).path();
    QStringList outside = filesOutside(home, linked);
    outside.removeIf([this](const QString& path) { return m_allowedOutside.contains(path); });
    if (!outside.isEmpty() && !askWithList(m_window, tr("Saving replaces these files, which are outside %1.").arg(home),
                                           outside, QDialogButtonBox::Save))
        return false;
    m_allowedOutside += outside;
    return true;
}

bool FileCommands::write(const std::function<Result<SavePlan>()>& makePlan)
{
    const Session planned = m_document.session();
    const auto prepared =
        resultInBackground(m_window, tr("Saving…"), Cancel::Allowed, [makePlan, known = m_document.state().files] {
            return makePlan().map([&](const SavePlan& plan) { return std::pair(plan, changedOnDisk(plan, known)); });
        });
    if (!prepared)
        return false;
    const Result<> written = prepared->and_then([&](const std::pair<SavePlan, QStringList>& both) -> Result<> {
        if (!both.second.isEmpty() && ask(m_window, tr("Another program changed %1.").arg(both.second.join(", ")),
                                          tr("Save anyway, and replace its changes with yours?"), QMessageBox::Save,
                                          QMessageBox::Cancel) != QMessageBox::Save)
            return failure({});
        if (!mayWriteOutside(both.first))
            return failure({});
        return resultInBackground(m_window, tr("Saving…"), Cancel::Never, [&] { return carryOut(both.first); }).value();
    });
    if (!written) {
        if (!written.error().isEmpty())
            showError(m_window, tr("Your work was not saved. It is still open here."), written.error());
        return false;
    }
    m_document.markSaved(planned, (*prepared)->first.after);
    recentFiles::add(m_document.state().sources());
    emit reported(
        tr("Saved %1")
            .arg(((*prepared)->first.writes.isEmpty() ? m_document.state().sources() : (*prepared)->first.writes.keys())
                     .join(", ")));
    if (m_document.isModified() && !m_document.session().page) {
        m_notices.post(unsavedNotice, Severity::Note,
                       tr("The code is saved. Uniform values, the camera and the canvas need a session file."),
                       {{tr("Save Session…"), [this] { saveAs(true); }},
                        {tr("Not Now"), [this] { m_notices.withdraw(unsavedNotice); }}});
    }
    return true;
}

void FileCommands::showConflicts()
{
    if (!m_document.isModified()) {
        m_notices.withdraw(diskNotice);
        m_notices.withdraw(unsavedNotice);
    }
    const QStringList conflicts = m_document.conflicts();
    for (const QString& path : std::exchange(m_shownConflicts, conflicts)) {
        if (!conflicts.contains(path))
            m_notices.withdraw(path);
    }
    for (const QString& path : conflicts) {
        m_notices.post(path, Severity::Warning,
                       tr("%1 was changed by another program, and here too.").arg(QFileInfo(path).fileName()),
                       {{tr("Load Theirs"), [this, path] { m_document.resolveConflict(path, true); }},
                        {tr("Keep Mine"), [this, path] { m_document.resolveConflict(path, false); }}});
    }
}

} // namespace shaderscope
