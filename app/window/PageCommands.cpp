#include "PageCommands.h"

#include "Background.h"
#include "Controls.h"
#include "Dialogs.h"
#include "NoticeBar.h"
#include "PageDialogs.h"
#include "Subject.h"

#include <QInputDialog>
#include <QScopedValueRollback>

namespace shaderscope {
namespace {

constexpr auto pageNotice = "page";
constexpr auto rootNotice = "pageRoot";
constexpr double usualRecording = 4;

} // namespace

PageCommands::PageCommands(Document& document, Preview& preview, NoticeBar& notices, QWidget* window)
    : QObject(window), m_document(document), m_preview(preview), m_notices(notices), m_window(window)
{
    connect(&document, &Document::changed, this, [this](Document::Cause cause) {
        if (cause == Document::Cause::Opened) {
            m_request.reset();
            m_comparing.reset();
            m_earlier.clear();
            m_captured = {};
            m_likeness.reset();
            showNotices();
        } else if (m_likeness && m_differs != differsFromCapture()) {
            m_differs = !m_differs;
            showNotices();
        }
    });
    const auto resume = [this] { // Of recovered work.
        if (m_document.session().page && !m_request && !m_isBusy)
            captureAgain(currentRequest());
    };
    connect(&document, &Document::saved, this, resume, Qt::QueuedConnection);
    connect(&document, &Document::statusChanged, this, &PageCommands::onFilesChanged, Qt::QueuedConnection);
}

void PageCommands::fillMenu(QMenu* menu)
{
    menu->addAction(
        makeAction(this, {"openAddress", tr("Open an &Address…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}}, [this] {
            const QString address =
                QInputDialog::getText(m_window, tr("Open an Address"), tr("The address of a page that uses WebGL:"))
                    .trimmed();
            if (!address.isEmpty())
                emit addressGiven(isWebAddress(address) ? address
                                                        : QUrl::fromUserInput(address).toString(QUrl::PreferLocalFile));
        }));
    m_pageActions = {
        makeAction(this, {"captureAgain", tr("&Capture Again"), {Qt::CTRL | Qt::Key_F5}},
                   [this] { captureAgain(currentRequest()); }),
        makeAction(this, {"captureOptions", tr("Capture with &Options…"), {}}, [this] { chooseOptions(); }),
        makeAction(this, {"comparePage", tr("Compare with the &Browser…"), {}},
                   [this] { showComparison(m_window, m_captured.picture, m_ours, m_likeness.value_or(Likeness())); })};
    menu->addActions(m_pageActions);
}

CaptureRequest PageCommands::currentRequest() const
{
    const CapturedPage page = m_document.session().page.value_or(CapturedPage());
    return m_request.value_or(CaptureRequest{.page = page.address, .root = page.root, .record = usualRecording});
}

std::optional<Captured> PageCommands::capture(const CaptureRequest& request)
{
    const auto abandoned = std::make_shared<std::atomic_bool>(false);
    const auto result = resultInBackground(m_window, tr("Running %1 in a browser…").arg(request.page), Cancel::Allowed,
                                           [=] { return capturePage(request, [&](double) { return !*abandoned; }); });
    *abandoned = true;
    if (result && !*result)
        showError(m_window, tr("Nothing was captured."), result->error());
    return result && *result ? std::optional(**result) : std::nullopt;
}

bool PageCommands::open(const QString& page, const std::function<bool()>& mayDiscard)
{
    const QScopedValueRollback busy(m_isBusy, true);
    const CaptureRequest request{.page = page, .record = usualRecording};
    const std::optional<Captured> captured = capture(request);
    if (!captured || !mayDiscard())
        return false;
    m_document.reset({captured->session, captured->session, {}, captured->files});
    adopt(request, *captured);
    return true;
}

void PageCommands::onFilesChanged()
{
    const DocumentState& state = m_document.state();
    if (!state.session.page) // It has been saved as a session.
        m_request.reset();
    for (QAction* action : std::as_const(m_pageActions))
        action->setEnabled(action == m_pageActions.last() ? m_likeness.has_value() : state.session.page.has_value());
    const auto hasChanged = [&](const QString& path) { return state.files.value(path) != m_captured.files[path]; };
    if (!m_request || m_isBusy || std::ranges::none_of(m_captured.files.keys(), hasChanged))
        return;
    if (isAnyWaitUnderWay())
        return QTimer::singleShot(200, this, &PageCommands::onFilesChanged);
    for (const QString& path : m_captured.files.keys())
        m_captured.files[path] = state.files.value(path);
    captureAgain(*m_request);
}

void PageCommands::captureAgain(const CaptureRequest& request)
{
    const QScopedValueRollback busy(m_isBusy, true);
    commitTyping();
    const bool hasEdits =
        !(m_earlier + QList{withoutPage(m_document.state().saved)}).contains(withoutPage(m_document.session()));
    if (hasEdits && ask(m_window, tr("Capture the page again?"),
                        tr("That replaces your edits to its session. Undo brings them back."),
                        QMessageBox::Yes | QMessageBox::No, QMessageBox::No) != QMessageBox::Yes)
        return;
    const std::optional<Captured> captured = capture(request);
    if (!captured || !captured->session.page)
        return;
    m_earlier.append(withoutPage(m_document.state().saved));
    m_document.replacePage({captured->session, captured->session, {}, captured->files});
    adopt(request, *captured);
}

void PageCommands::adopt(const CaptureRequest& request, const Captured& captured)
{
    m_request = request;
    m_captured = captured;
    m_likeness.reset();
    m_comparing.reset();
    if (!captured.picture.isNull())
        m_comparing.emplace(m_preview, Inspector::Pace{}, [this] { return comparison(); }).request();
    showNotices();
}

RenderThread::Inspection PageCommands::comparison()
{
    const ScenePtr scene = m_preview.scene();
    if (m_likeness || !scene || withoutPage(scene->session) != withoutPage(m_captured.session))
        return {};
    return [this, scene, theirs = m_captured.picture](gl::Lab& lab) {
        const QImage ours = Subject(*scene, {theirs.size()}, lab).paint();
        return [this, theirs, ours, likeness = likenessOf(ours, theirs)] {
            if (theirs.cacheKey() != m_captured.picture.cacheKey())
                return;
            m_ours = ours;
            m_likeness = likeness;
            showNotices();
        };
    };
}

void PageCommands::chooseOptions()
{
    if (const std::optional<CaptureRequest> request = askCaptureOptions(m_window, currentRequest(), m_captured))
        captureAgain(*request);
}

bool PageCommands::differsFromCapture() const
{
    return m_document.session().page && withoutPage(m_document.session()) != withoutPage(m_captured.session);
}

void PageCommands::showNotices()
{
    onFilesChanged();
    m_notices.withdraw(pageNotice);
    m_notices.withdraw(rootNotice);
    if (!m_captured.widerRoot.isEmpty()) {
        const auto widen = [this] {
            CaptureRequest request = currentRequest();
            request.root = m_captured.widerRoot;
            captureAgain(request);
        };
        m_notices.post(rootNotice, Severity::Warning,
                       tr("The page asks for files above its folder. May it read all of %1?").arg(m_captured.widerRoot),
                       {{tr("Allow"), widen}, {tr("No"), [this] { m_notices.withdraw(rootNotice); }}});
    }
    if (m_document.session().page && !m_request)
        return m_notices.post(pageNotice, Severity::Note, tr("The page is not run again until you save it or ask."),
                              {{tr("Capture Again"), [this] { m_pageActions.first()->trigger(); }}, {}});
    QStringList sentences{m_captured.summary, m_likeness ? m_likeness->words() : QString()};
    if (m_likeness && differsFromCapture())
        sentences = {tr("The session now has changes that the page lacks. To mend the page, edit its own tab.")};
    if (m_captured.canvases.size() > 1)
        sentences.prepend(fill(tr("Canvas %1 of %2."), m_captured.canvas + 1, m_captured.canvases.size()));
    QList<NoticeBar::Choice> choices;
    if (m_likeness)
        choices.append({tr("Compare…"), [this] { m_pageActions.last()->trigger(); }});
    if (m_document.session().page)
        choices.append({tr("Options…"), [this] { chooseOptions(); }});
    if (!m_captured.summary.isEmpty())
        m_notices.post(pageNotice, !m_likeness || m_likeness->matches() ? Severity::Note : Severity::Warning,
                       sentences.join(' ').trimmed(), choices << NoticeBar::Choice{});
}

} // namespace shaderscope
