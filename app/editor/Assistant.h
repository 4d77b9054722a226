// Completion, signature help and descriptions for one editor. The code is read on a worker, so no key waits for it.
#pragma once

#include "ChoiceList.h"
#include "EditedShader.h"
#include "Help.h"

#include <QLabel>

namespace shaderscope {

class Assistant : public QObject {
    Q_OBJECT

public:
    explicit Assistant(const EditedShader& shader);
    ~Assistant() override;

    // These are for the place of the cursor.
    void complete();
    /// The name there, else the call around it.
    void explain();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Question = std::function<std::function<void()>(const assist::CodeIndex&, int offset)>;

    /// The question runs on the worker, and what it returns on the GUI thread.
    void ask(LatestJob& job, const QTextCursor& at, const Question& question);
    QTextCursor wordBeforeCursor() const;
    void onTyped(const QString& text);
    void onCursorMoved();
    bool onKey(QKeyEvent* key);
    bool onHover(const QHelpEvent& hover);
    void showCompletions();
    void accept();
    void followCall();
    void showTip(const QString& text);
    void place(QWidget* box, const QTextCursor& at, bool above) const;
    void closeCompletions();
    void closeAll();

    EditedShader m_shader;
    int m_wordStart = -1; ///< Of the word that is being completed.
    QList<assist::Completion> m_candidates;
    QList<assist::Completion> m_shown;
    bool m_followsCall = false;
    QPointer<QFrame> m_box;
    ChoiceList* m_list = nullptr;
    QLabel* m_description = nullptr;
    QPointer<QLabel> m_tip;
    LatestJob m_completing;
    LatestJob m_explaining;
};

} // namespace shaderscope
