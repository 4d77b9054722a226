// The variable under the editor's cursor, and the pinned ones, each as a picture of the whole frame.
#pragma once

#include "ChoiceBox.h"
#include "EditorPanel.h"
#include "NumberField.h"
#include "PictureViews.h"

#include <QListWidget>
#include <QPushButton>

namespace shaderscope {

class ProbePanel : public Panel {
    Q_OBJECT

public:
    /// The chosen probe stands in for the picture while the panel is visible.
    ProbePanel(const Workbench& bench, EditorPanel& editor, PictureViews& views);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    struct Entry {
        Probe probe;
        QString source; ///< The text that the probe's offset is in.
        int id = 0;

        Entry movedTo(const QString& text) const;
    };

    void refresh() override { followCursor(); }
    void followCursor();
    void pin();
    void markChoice();
    void onChosen();
    RenderThread::Inspection prepare(bool chosen);
    void deliver(const Entry& entry, const Result<Viewed>& viewed, const QImage& thumbnail);
    Entry& current() { return m_entries[std::max(m_list->currentRow(), 0)]; }

    EditorPanel& m_editor;
    PictureViews& m_views;
    QListWidget* m_list;
    QPushButton* m_pin;
    NumberField* m_turn;
    ChoiceBox* m_part;
    QList<Entry> m_entries{Entry{}}; ///< The first is at the cursor.
    int m_ids = 0;
    std::optional<Output> m_shownBefore; ///< Set once a probe has turned the viewport to another picture.
    Inspector m_chosen;
    Inspector m_others;
};

} // namespace shaderscope
