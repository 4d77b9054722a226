#include "ProblemsPanel.h"

#include "Controls.h"
#include "Theme.h"

namespace shaderscope {

ProblemsPanel::ProblemsPanel(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_list(new QListWidget), m_empty(plainLabel({}, "empty")),
      m_fix(new QPushButton)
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
    m_fix->setObjectName("fix");
    m_fix->hide();
    QBoxLayout* column = makeBox(QBoxLayout::TopToBottom, {m_list, m_empty}, 0, {6, 0, 0, 0});
    column->addLayout(makeBox(QBoxLayout::LeftToRight, {m_fix, nullptr}, 0, {4, 0, 0, 4}));
    setLayout(column);
    connect(m_fix, &QPushButton::clicked, this, &ProblemsPanel::fix);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showFix);
    connect(&preview, &Preview::changed, this, &ProblemsPanel::refresh);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_list, signal, this,
                [this](const QListWidgetItem* item) { emit chosen(m_findings.value(m_list->row(item))); });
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
        return fill("%1:%2:%3", m_document.state().nameOf(finding.shader->within(finding.place.include)),
                    finding.place.line, finding.place.column);
    if (QString script = scriptOf(finding, m_document.session()); !script.isEmpty())
        return script.section('/', -1);
    if (finding.id.startsWith("page-") || finding.id == "unsupported-call")
        return tr("Page");
    const Draw* draw = drawAt(m_document.session(), finding.step.value_or(-1));
    if (!draw && finding.fields.value(0).object.kind == ObjectKind::Textures)
        return tr("Texture");
    return draw ? tr("Draw '%1'").arg(draw->name) : tr("Frame");
}

std::optional<Fix> ProblemsPanel::currentFix() const
{
    if (m_list->currentRow() >= 0)
        return m_findings.value(m_list->currentRow()).fix;
    const auto fixable =
        std::ranges::find_if(m_findings, [](const Finding& finding) { return finding.fix.has_value(); });
    return fixable == m_findings.end() ? std::nullopt : fixable->fix;
}

void ProblemsPanel::fix()
{
    if (const std::optional<Fix> chosenFix = currentFix())
        m_document.apply(*chosenFix);
    else if (m_findings.isEmpty())
        m_preview.unfoldFindings();
}

void ProblemsPanel::showFix()
{
    const std::optional<Fix> offered = currentFix();
    const QString text =
        !offered ? tr("Show the Answer")
                 : fill(m_document.session().page ? tr("Try Here: %1") : tr("Fix: %1"), offered->description);
    m_fix->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideRight, 360)));
    m_fix->setVisible(offered || (m_findings.isEmpty() && m_preview.hasFoldedFindings()));
}

void ProblemsPanel::refresh()
{
    m_empty->setText(m_preview.isHeld() ? tr("The shaders are checked when you press Play.")
                     : m_preview.hasFoldedFindings()
                         ? tr("There is a bug to find. The answer stays folded until you ask.")
                         : tr("No problems. Errors appear here as you type."));
    const Findings findings = m_preview.findings();
    if (std::exchange(m_findings, findings) == findings)
        return showFix();
    m_list->clear();
    showFix();
    const std::array icons{iconOf(Severity::Error), iconOf(Severity::Warning), iconOf(Severity::Note)};
    for (const Finding& finding : findings)
        m_list->addItem(new QListWidgetItem(
            icons[size_t(finding.severity)],
            placeOf(finding.shader ? placedInScript(finding, m_document.session()).value_or(finding) : finding) +
                "   " + finding.message));
    m_list->setVisible(!findings.isEmpty());
    m_empty->setVisible(findings.isEmpty());
    emit countChanged(findings.size());
}

} // namespace shaderscope
