#include "TunePopup.h"

#include "Chips.h"
#include "Controls.h"
#include "NumberField.h"
#include "Pad.h"
#include "Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QSlider>

namespace shaderscope {
namespace {

constexpr int padSide = 212;

double roundedTo(double value, double step)
{
    return std::round(value / step) * step;
}

/// A round number that leaves the values room on both sides.
double reachOf(const assist::Tunable& literal)
{
    double size = 0;
    for (const double value : literal.values)
        size = std::max(size, std::abs(value));
    return size == 0 ? literal.step() * 100 : std::ceil(size * 2 / literal.step() / 10) * literal.step() * 10;
}

} // namespace

TunePopup::TunePopup(const assist::Tunable& literal, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_literal(literal), m_values(literal.values)
{
    setObjectName("tuner");
    setProperty("role", "popup");
    setAttribute(Qt::WA_DeleteOnClose);
    setLayout(makeBox(QBoxLayout::TopToBottom, {}, 6, {8, 8, 8, 8}));
    switch (literal.kind) {
    case assist::Tunable::Kind::Number: addSlider(); break;
    case assist::Tunable::Kind::Pair: addPad(); break;
    case assist::Tunable::Kind::Color: addColorPicker(); break;
    }
    addFields();
    auto* uniform = new QPushButton(tr("Make a Uniform of It…"));
    layout()->addWidget(uniform);
    connect(uniform, &QPushButton::clicked, this, [this] {
        close();
        emit uniformWanted();
    });
    for (const Pad* pad : findChildren<Pad*>())
        connect(pad, &Pad::finished, this, &TunePopup::finished);
    change(m_values);
    layout()->itemAt(0)->widget()->setFocus();
}

void TunePopup::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Undo))
        return QFrame::keyPressEvent(event);
    close();
    emit undoWanted();
}

void TunePopup::change(const Numbers& values)
{
    const bool differs = m_values != values;
    m_values = values;
    for (const std::function<void()>& refresh : std::as_const(m_refreshers))
        refresh();
    if (differs)
        emit edited(m_values);
}

void TunePopup::addSlider()
{
    auto* slider = new QSlider(Qt::Horizontal);
    const double step = m_literal.step();
    const int steps = int(std::min(reachOf(m_literal) / step, 1e9));
    slider->setAccessibleName(tr("Value"));
    slider->setMinimumWidth(padSide);
    slider->setRange(m_values[0] > 0 || m_literal.type == "uint" ? 0 : -steps, steps);
    layout()->addWidget(slider);
    m_refreshers << [this, slider, step] {
        const QSignalBlocker quiet(slider);
        slider->setValue(int(std::clamp(std::round(m_values[0] / step), -1e9, 1e9)));
    };
    connect(slider, &QSlider::valueChanged, this, [this, step](int value) { change({value * step}); });
    connect(slider, &QSlider::sliderReleased, this, &TunePopup::finished);
}

void TunePopup::addPad()
{
    const double reach = std::max(reachOf(m_literal), 1.0);
    auto* pad = new Pad(tr("Point"), {padSide, padSide}, [reach](QPainter& painter, const QRectF& box) {
        const Theme& theme = currentTheme();
        painter.fillRect(box, theme.base);
        for (const double share : {0.25, 0.75, 0.5}) {
            const QPointF at = box.topLeft() + QPointF(box.width(), box.height()) * share;
            painter.setPen(share == 0.5 ? theme.dimText : theme.border);
            painter.drawLines(
                QList<QLineF>{{at.x(), box.top(), at.x(), box.bottom()}, {box.left(), at.y(), box.right(), at.y()}});
        }
        painter.drawText(box.adjusted(4, 2, -4, -2), Qt::AlignTop | Qt::AlignRight, fill("%1, %1", reach));
        painter.drawText(box.adjusted(4, 2, -4, -2), Qt::AlignBottom | Qt::AlignLeft, fill("%1, %1", -reach));
    });
    layout()->addWidget(pad);
    m_refreshers <<
        [this, pad, reach] { pad->setPoint(QPointF(m_values[0], m_values[1]) / reach / 2 + QPointF(0.5, 0.5)); };
    connect(pad, &Pad::moved, this, [this, reach](QPointF point) {
        const auto value = [&](double share) { return roundedTo((2 * share - 1) * reach, m_literal.step()); };
        change({value(point.x()), value(point.y())});
    });
}

void TunePopup::addColorPicker()
{
    const auto blend = [](QPainter& painter, const QRectF& box, QPointF to, const QList<QColor>& colors) {
        QLinearGradient gradient(box.topLeft(), to);
        for (qsizetype i = 0; i < colors.size(); ++i)
            gradient.setColorAt(double(i) / double(colors.size() - 1), colors[i]);
        painter.fillRect(box, gradient);
    };
    auto* shade = new Pad(tr("Saturation and brightness"), {padSide, padSide * 2 / 3},
                          [this, blend](QPainter& painter, const QRectF& box) {
                              blend(painter, box, box.topRight(), {Qt::white, QColor::fromHsvF(m_hsv[0], 1, 1)});
                              blend(painter, box, box.bottomLeft(), {QColor(0, 0, 0, 0), Qt::black});
                          });
    auto* hue = new Pad(tr("Hue"), {padSide, 24}, [blend](QPainter& painter, const QRectF& box) {
        blend(painter, box, box.topRight(), {Qt::red, Qt::yellow, Qt::green, Qt::cyan, Qt::blue, Qt::magenta, Qt::red});
    });
    layout()->addWidget(shade);
    layout()->addWidget(hue);
    const auto picked = [this] {
        const QColor color = QColor::fromHsvF(m_hsv[0], m_hsv[1], m_hsv[2]);
        const auto level = [&](double share) { return roundedTo(share * m_literal.white, m_literal.step()); };
        return Numbers{level(color.redF()), level(color.greenF()), level(color.blueF())} + m_values.mid(3);
    };
    m_refreshers << [this, shade, hue, picked] {
        if (const QColor color = colorOf(m_values, m_literal.white); picked() != m_values)
            m_hsv = {color.hueF() < 0 ? m_hsv[0] : color.hueF(), color.saturationF(), color.valueF()};
        shade->setPoint({m_hsv[1], m_hsv[2]});
        hue->setPoint({m_hsv[0], 0.5});
    };
    const auto within = [](double share) { return float(std::clamp(share, 0.0, 1.0)); };
    connect(shade, &Pad::moved, this, [this, picked, within](QPointF point) {
        m_hsv = {m_hsv[0], within(point.x()), within(point.y())};
        change(picked());
    });
    connect(hue, &Pad::moved, this, [this, picked, within](QPointF point) {
        m_hsv[0] = within(point.x());
        change(picked());
    });
}

void TunePopup::addFields()
{
    auto* row = new QWidget;
    row->setLayout(makeBox(QBoxLayout::LeftToRight, {}, 4));
    layout()->addWidget(row);
    const bool isColor = m_literal.kind == assist::Tunable::Kind::Color;
    for (qsizetype i = 0; i < m_values.size(); ++i) {
        const QString label = m_values.size() == 1 ? QString() : QString(QChar((isColor ? "rgba" : "xy")[i]));
        auto* field = new NumberField({label, m_literal.step(), m_literal.isWhole()});
        field->setAccessibleName(label.isEmpty() ? tr("Number") : label);
        row->layout()->addWidget(field);
        m_refreshers << [this, field, i] { field->setValue(m_values[i]); };
        connect(field, &NumberField::finished, this, &TunePopup::finished);
        connect(field, &NumberField::edited, this, [this, i](double value) {
            Numbers values = m_values;
            values[i] = value;
            change(values);
        });
    }
}

} // namespace shaderscope
