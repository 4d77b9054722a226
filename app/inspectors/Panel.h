// An inspector, which follows the document, its scene and the selection, and does no work while it is hidden.
#pragma once

#include "Preview.h"
#include "Selection.h"

#include <QWidget>

namespace shaderscope {

struct Workbench {
    Document& document;
    Preview& preview;
    Selection& selection;

    const Session& session() const { return document.session(); }
    /// The selected draw's, as it last linked; or null.
    ProgramPtr program() const
    {
        return selection.draw() && preview.scene() ? preview.scene()->programs.value(selection.draw()->program)
                                                   : ProgramPtr();
    }
};

class Panel : public QWidget {
    Q_OBJECT

public:
    explicit Panel(const Workbench& bench);

signals:
    /// What it shows, for its title.
    void subjectChanged(const QString& subject);

protected:
    virtual void refresh() = 0;
    /// Lets go of the large data that it last showed. It is called once hidden, and at each edit from then on.
    virtual void release() {}
    void showEvent(QShowEvent* event) override;

    Workbench m_bench;
};

} // namespace shaderscope
