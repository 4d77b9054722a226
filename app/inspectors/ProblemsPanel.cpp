#include "ProblemsPanel.h"

#include "Controls.h"
#include "Theme.h"

namespace shaderscope {

ProblemsPanel::ProblemsPanel(const Document& document, const Preview& preview)
    : m_document(document), m_preview(preview), m_list(new QListWidget), m_empty(plainLabel({}, "empty"))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setIconSize({16, 16});
    m_list->setResizeMode(QListView::Adjust);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setMinimumHeight(1);
    m_list->hide();
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_list, m_empty}, 0, {6, 0, 0, 0}));
    connect(&preview, &Preview::changed, this, &ProblemsPanel::refresh);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this,
                [this](const QListWidgetItem* item) { emit chosen(m_findings[m_list->row(item)]); });
}

void ProblemsPanel::chooseNext()
{
    if (m_findings.isEmpty())
        return;
    m_list->setCurrentRow((m_list->currentRow() + 1) % m_list->count());
    emit chosen(m_findings[m_list->currentRow()]);
}

QString ProblemsPanel::placeOf(const Finding& finding) const
{
    if (finding.shader)
        return fill("%1:%2:%3", m_document.state().nameOf(*finding.shader), finding.place.line, finding.place.column);
    const Draw* draw = drawAt(m_document.session(), finding.step.value_or(-1));
    return draw ? tr("Draw '%1'").arg(draw->name) : tr("Frame");
}

void ProblemsPanel::refresh()
{
    m_empty->setText(m_preview.isHeld() ? tr("The shaders are checked when you press Play.")
                                        : tr("No problems. Errors appear here as you type."));
    const Findings findings = m_preview.findings();
    if (findings == m_findings)
        return;
    m_findings = findings;
    m_list->clear();
    const std::array icons{iconOf(Severity::Error), iconOf(Severity::Warning), iconOf(Severity::Note)};
    for (const Finding& finding : findings)
        m_list->addItem(
            new QListWidgetItem(icons[size_t(finding.severity)], placeOf(finding) + "   " + finding.message));
    m_list->setVisible(!findings.isEmpty());
    m_empty->setVisible(findings.isEmpty());
    emit summaryChanged(findings.isEmpty() ? QString() : tr("%n problem(s)", nullptr, int(findings.size())));
}

} // namespace shaderscope
