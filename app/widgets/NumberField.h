// A number that is dragged sideways, stepped with the arrow keys, or clicked and typed.
#pragma once

#include <QLineEdit>

namespace shaderscope {

class NumberField : public QWidget {
    Q_OBJECT

public:
    struct Options {
        QString label;
        double step = 0.01; ///< For each pixel dragged.
        bool whole = false;
        double minimum = -1e30;
        double maximum = 1e30;
        QString zeroText; ///< Shown for 0, where that has a meaning of its own.
    };

    explicit NumberField(Options options);

    double value() const { return m_value; }
    /// Emits nothing.
    void setValue(double value);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void edited(double value);
    /// A drag or an entry is over.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void hideEvent(QHideEvent* event) override;

private:
    void change(double value);
    double stepped(double from, double steps, Qt::KeyboardModifiers modifiers) const;
    void startTyping(const QString& text);
    void stopTyping(bool accept);

    Options m_options;
    double m_value = 0;
    double m_valueAtPress = 0;
    double m_pressX = 0;
    bool m_dragging = false;
    QLineEdit* m_entry = nullptr;
};

} // namespace shaderscope
