// Steps through the shader's run for the selected pixel or vertex, and shows its values in the editor.
#pragma once

#include "ChoiceBox.h"
#include "EditorPanel.h"
#include "Panel.h"
#include "PixelMarker.h"
#include "TurnPlot.h"
#include "VariableTree.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QSlider>
#include <QSplitter>

namespace shaderscope {

class TracePanel : public Panel {
    Q_OBJECT

public:
    TracePanel(const Workbench& bench, EditorPanel& editor, Viewport& viewport);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Traced {
        Result<TracePtr> trace;
        QString subject;
        Session session; ///< Only the texts that were traced.
        QList<NamedValue> uniforms;
        std::optional<QPoint> pixel;
    };

    QBoxLayout* makeToolRow();
    void refresh() override {}
    void follow(Stage stage);
    RenderThread::Inspection prepare();
    void deliver(const Traced& traced);
    void goTo(int position);
    void showStep();
    void showVariables();
    void showPlot();
    void showNotes();
    void clearNotes();

    QPointer<EditorPanel> m_editor;
    QList<QPointer<CodeEditor>> m_noted;
    QPointer<PixelMarker> m_marker;
    ChoiceBox* m_target;
    QSlider* m_slider;
    QLabel* m_count;
    VariableTree* m_variables;
    QListWidget* m_stack;
    TurnPlot* m_plot;
    QSplitter* m_body;
    QLabel* m_empty;
    Traced m_traced;
    TracePtr m_trace;
    int m_position = 0;
    struct {
        QString name;
        QString function;
        int part = 0;
    } m_plotted;
    Inspector m_inspector;
};

} // namespace shaderscope
