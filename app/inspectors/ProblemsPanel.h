// The list of findings. Choosing one leads to its line or its draw.
#pragma once

#include "Preview.h"

#include <QLabel>
#include <QListWidget>

namespace shaderscope {

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(const Document& document, const Preview& preview);

    /// Chooses the finding after the current one.
    void chooseNext();
    QSize sizeHint() const override { return {400, 90}; }

signals:
    void chosen(const shaderscope::Finding& finding);
    void summaryChanged(const QString& summary);

private:
    void refresh();
    QString placeOf(const Finding& finding) const;

    const Document& m_document;
    const Preview& m_preview;
    QListWidget* m_list;
    QLabel* m_empty;
    Findings m_findings;
};

} // namespace shaderscope
