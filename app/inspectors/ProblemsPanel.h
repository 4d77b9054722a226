// The list of findings. Choosing one leads to its line or its draw.
#pragma once

#include "Preview.h"

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace shaderscope {

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Preview& preview);

    /// Chooses the finding after the current one.
    void chooseNext();
    /// Applies the current finding's fix, or the first that there is; for a puzzle, shows its findings.
    void fix();
    QSize sizeHint() const override { return {400, 90}; }

signals:
    void chosen(const shaderscope::Finding& finding);
    void countChanged(qsizetype count);

private:
    void refresh();
    void showFix();
    std::optional<Fix> currentFix() const;
    QString placeOf(const Finding& finding) const;

    Document& m_document;
    Preview& m_preview;
    QListWidget* m_list;
    QLabel* m_empty;
    QPushButton* m_fix;
    Findings m_findings;
};

} // namespace shaderscope
