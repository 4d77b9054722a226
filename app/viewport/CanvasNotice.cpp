#include "CanvasNotice.h"

#include "Controls.h"
#include "Examples.h"
#include "Theme.h"

namespace shaderscope {

CanvasNotice::CanvasNotice(Document& document, Preview& preview, QWidget* viewport)
    : QFrame(viewport), m_document(document), m_preview(preview), m_text(plainLabel()), m_action(new QPushButton),
      m_close(iconButton("close", tr("Dismiss")))
{
    setProperty("role", "overPicture");
    m_text->setObjectName("badge");
    m_text->setWordWrap(true);
    m_action->setObjectName("badgeAction");
    QBoxLayout* row = makeBox(QBoxLayout::LeftToRight, {m_text, m_action, m_close}, 6, {8, 4, 4, 4});
    row->setStretch(0, 1);
    setLayout(row);
    connect(m_action, &QPushButton::clicked, this, [this] {
        if (const std::optional<Fix> fix = m_fix)
            m_document.apply(*fix);
        else
            m_preview.unfoldFindings();
    });
    connect(m_close, &QToolButton::clicked, this, [this] {
        m_dismissed = m_text->text();
        hide();
    });
    connect(&preview, &Preview::changed, this, &CanvasNotice::refresh);
    refresh();
}

void CanvasNotice::refresh()
{
    const Findings all = m_preview.findings();
    const Finding first = all.value(0, {{}, Severity::Note});
    const bool isError = first.severity == Severity::Error;
    const bool isPage = m_document.session().page.has_value();
    QString text;
    m_fix.reset();
    if (m_preview.isHeld()) {
        text = tr("Paused. Press Play to draw.");
    } else if (isError && m_preview.isStale() && first.id != "runaway-loop") {
        text = tr("Stale: this is the last picture that worked.");
    } else if (!isError && m_preview.hasPendingText()) {
        text = tr("Stale: the latest edits are not compiled yet.");
    } else if (first.severity != Severity::Note) {
        const QString place =
            first.shader ? fill("%1:%2: ", m_document.state().nameOf(first.shader->within(first.place.include)),
                                first.place.line)
                         : QString();
        text = isError ? tr("Not drawn. %1").arg(place + first.message) : place + first.message;
        // A page's own slip often leads to the refusal of its draw.
        if (const auto slip = std::ranges::find(all, "page-error", &Finding::id);
            isError && !first.shader && slip != all.end())
            text += '\n' + slip->message;
        m_fix = first.fix;
        text += m_fix ? '\n' + fill(isPage ? tr("Try it here, without changing the page: %1.") : tr("Fix: %1."),
                                    m_fix->description)
                      : QString();
    }
    const bool asks = text.isEmpty() && m_preview.hasFoldedFindings();
    m_text->setText(asks ? translatedExampleText(m_document.session().puzzle) : text);
    m_action->setText(asks ? tr("Show the Answer") : isPage ? tr("Try") : tr("Fix"));
    m_action->setToolTip(m_fix ? plainToolTip(m_fix->description) : QString());
    m_action->setVisible(asks || m_fix);
    if (m_text->text() != m_dismissed)
        m_dismissed.clear();
    setVisible(m_text->text() != m_dismissed);
    if (isHidden())
        return;
    constexpr int margin = 10;
    const int buttons = (m_action->isHidden() ? 0 : m_action->sizeHint().width()) + m_close->sizeHint().width();
    const int wanted = std::min(m_text->fontMetrics().size(0, m_text->text()).width() + buttons + 3 * margin,
                                parentWidget()->width() - 2 * margin);
    setGeometry(margin, margin, wanted, std::max(heightForWidth(wanted), minimumSizeHint().height()));
}

} // namespace shaderscope
