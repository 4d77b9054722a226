#include "NumberField.h"

#include "Controls.h"
#include "Elements.h"
#include "Theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace shaderscope {
namespace {

constexpr int padding = 6;

} // namespace

NumberField::NumberField(Options options) : m_options(std::move(options))
{
    setFocusPolicy(Qt::StrongFocus);
    claimKeys(*this, {Qt::Key_F2});
    setCursor(Qt::SizeHorCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(m_options.label);
    setToolTip(tr("Drag sideways, with Shift for fine steps, or click to type."));
}

void NumberField::setValue(double value)
{
    if (std::exchange(m_value, value) != value)
        update();
}

QSize NumberField::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_options.label + " -0.000") + 2 * padding, fontMetrics().height() + 8};
}

QSize NumberField::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("-0.00") + padding, sizeHint().height()};
}

void NumberField::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme.accent : underMouse() ? theme.dimText : theme.border);
    painter.setBrush(theme.base);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

    const QRect inside = rect().adjusted(padding, 0, -padding, 0);
    QString text = QString::number(m_value + 0.0, 'g', 10);
    for (int digits = m_options.whole ? 0 : 5;
         digits >= 2 && (digits == 5 || fontMetrics().horizontalAdvance(text) > inside.width()); --digits)
        text = QString::number(m_value + 0.0, 'g', digits);
    if (m_value == 0 && !m_options.zeroText.isEmpty())
        text = m_options.zeroText;
    painter.setPen(theme.text);
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, text);
    painter.setPen(theme.dimText);
    const int room = inside.width() - fontMetrics().horizontalAdvance(text) - 3;
    painter.drawText(inside, Qt::AlignVCenter, fontMetrics().elidedText(m_options.label, Qt::ElideRight, room));
}

void NumberField::change(double value)
{
    value = std::clamp(m_options.whole ? std::round(value) : value, m_options.minimum, m_options.maximum);
    if (value == m_value)
        return;
    setValue(value);
    emit edited(value);
}

double NumberField::stepped(double from, double steps, Qt::KeyboardModifiers modifiers) const
{
    const double step = m_options.step * (modifiers & Qt::ShiftModifier     ? 0.1
                                          : modifiers & Qt::ControlModifier ? 10
                                                                            : 1);
    // Through decimal text, so that 0.1 + 0.2 is saved as 0.3.
    return QString::number(from + steps * step, 'f', 9).toDouble();
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    m_pressX = event->position().x();
    m_valueAtPress = m_value;
    m_dragging = false;
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    const double moved = std::round(event->position().x() - m_pressX);
    m_dragging |= (event->buttons() & Qt::LeftButton) && std::abs(moved) > 3;
    if (m_dragging)
        change(stepped(m_valueAtPress, moved, event->modifiers()));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    if (std::exchange(m_dragging, false))
        emit finished();
    else if (event->button() == Qt::LeftButton)
        startTyping(numberText(m_value));
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_entry && (enter || key == Qt::Key_Escape)) { // Passed on by the line edit.
        stopTyping(enter);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        change(stepped(m_value, (key == Qt::Key_Up ? 1 : -1) * (m_options.whole ? 1 / m_options.step : 1),
                       event->modifiers()));
    } else if (enter || key == Qt::Key_F2) {
        startTyping(numberText(m_value));
    } else if (!event->text().isEmpty() && QString("0123456789.-").contains(event->text())) {
        startTyping(event->text());
        if (m_entry) // Taking the focus may have ended an edit elsewhere that hides this field.
            m_entry->deselect();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    QWidget::focusOutEvent(event);
    emit finished();
}

// Tab goes on from this field, not from the line edit, which is last in the window's order.
bool NumberField::focusNextPrevChild(bool next)
{
    stopTyping(true);
    return QWidget::focusNextPrevChild(next);
}

// What it stood for may be gone.
void NumberField::hideEvent(QHideEvent* /*event*/)
{
    stopTyping(false);
}

void NumberField::startTyping(const QString& text)
{
    if (m_entry)
        return;
    m_entry = new QLineEdit(text, this);
    m_entry->setAlignment(Qt::AlignRight);
    m_entry->setGeometry(rect());
    m_entry->selectAll();
    m_entry->show();
    connect(qApp, &QApplication::focusChanged, m_entry, [this](const QWidget* from) {
        if (from == m_entry)
            stopTyping(true);
    });
    m_entry->setFocus();
}

void NumberField::stopTyping(bool accept)
{
    QLineEdit* entry = std::exchange(m_entry, nullptr);
    if (!entry)
        return;
    if (entry->hasFocus())
        setFocus();
    entry->hide();
    entry->deleteLater();
    bool good = false;
    const double typed = entry->text().replace(',', '.').toDouble(&good);
    if (accept && good && std::isfinite(typed))
        change(typed);
    else if (accept)
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           plainToolTip(tr("\"%1\" is not a number.").arg(entry->text())), this);
    emit finished();
}

} // namespace shaderscope
