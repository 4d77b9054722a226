// A row for each uniform that the selected draw's program declares.
#pragma once

#include "Preview.h"
#include "Selection.h"
#include "UniformRow.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace shaderscope {

class UniformsPanel : public QScrollArea {
    Q_OBJECT

public:
    UniformsPanel(Document& document, const Preview& preview, const Selection& selection);

    QSize sizeHint() const override { return {420, 240}; }

signals:
    /// The selected draw's name.
    void subjectChanged(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    const Draw* draw() const { return drawAt(m_document.session(), m_selection.step()); }
    void refresh();
    void matchRows(const QList<glsl::Variable>& uniforms);
    UniformRow* makeRow(const glsl::Variable& uniform);
    QString emptyText() const;

    Document& m_document;
    const Preview& m_preview;
    const Selection& m_selection;
    QLabel* m_note;
    QBoxLayout* m_column;
    QList<UniformRow*> m_rows;
};

} // namespace shaderscope
