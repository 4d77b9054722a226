// Changes the literals in one editor by dragging, by keys or in a popup, with the picture following.
#pragma once

#include "EditedShader.h"

namespace shaderscope {

class Tuner : public QObject {
    Q_OBJECT

public:
    explicit Tuner(const EditedShader& shader);
    ~Tuner() override;

    // These are for the literal at the cursor.
    void adjust();
    /// Up for 1, and down for -1.
    void nudge(int direction);
    void makeUniform();

signals:
    void uniformMade();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A literal as it was before a series of changes.
    struct Hold {
        assist::Tunable literal;
        QString before;
        QString written; ///< With any other text in the editor, the series is over.
        Numbers values;
    };

    std::optional<assist::Tunable> literalAtCursor(bool outermost) const;
    std::optional<assist::Tunable> literalUnder(QPoint point) const;
    std::optional<assist::Tunable> chipUnder(QPoint point) const;
    bool press(const QMouseEvent& mouse);
    bool move(const QMouseEvent& mouse);
    bool release();
    void openPopup(const assist::Tunable& literal);
    void take(const assist::Tunable& literal);
    void write(const Numbers& values);
    void finish();
    void anticipate(const assist::Tunable& literal);

    EditedShader m_shader;
    QPointer<RenderThread> m_thread;
    std::optional<Hold> m_hold;
    std::optional<QPoint> m_pressedAt;
    bool m_isDragging = false;
    QTimer m_rest;
};

} // namespace shaderscope
