#include "NumbersEditor.h"

#include "Conventions.h"
#include "Limits.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPainter>

namespace shaderscope {
namespace {

constexpr int sliderTicks = 1000;

} // namespace

NumbersEditor::NumbersEditor(const glsl::Variable& uniform)
    : m_uniform(uniform), m_numbers(uniform.shape().components())
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int first = 0;
    if (uniform.arraySize > 1) {
        auto* index = new NumberField({tr("index"), 0.1, true, 0, uniform.arraySize - 1.0});
        connect(index, &NumberField::edited, this, [this](double element) {
            m_element = int(element);
            refresh();
        });
        grid->addWidget(index, 0, first++);
    }
    if (canPickColor() && isColorName(uniform.name)) {
        m_swatch = new QToolButton;
        m_swatch->setObjectName("swatch");
        m_swatch->setAccessibleName(tr("Pick a color"));
        m_swatch->setToolTip(m_swatch->accessibleName());
        m_swatch->setIconSize({34, 16});
        connect(m_swatch, &QToolButton::clicked, this, &NumbersEditor::pickColor);
        grid->addWidget(m_swatch, 0, first++);
    } else if (perElement() == 1 && uniform.scalar != glsl::Scalar::Bool && !uniform.sampler) {
        grid->setColumnStretch(first, 3);
        grid->setColumnStretch(first + 1, 1);
        grid->addWidget(makeSlider(), 0, first++);
    }
    for (int component = 0; component < perElement(); ++component) {
        if (uniform.columns > 1)
            addComponent(component, grid, component % uniform.rows, first + component / uniform.rows);
        else
            addComponent(component, grid, 0, first + component);
    }
}

void NumbersEditor::addComponent(int component, QGridLayout* grid, int row, int column)
{
    const bool isVector = m_uniform.rows > 1 && m_uniform.columns == 1;
    const QString label = m_uniform.sampler ? tr("texture unit")
                          : isVector        ? QString((m_swatch ? "rgba" : "xyzw")[component])
                                            : QString();
    if (m_uniform.scalar == glsl::Scalar::Bool) {
        auto* box = new QCheckBox(label);
        box->setAccessibleName(m_uniform.name + ' ' + label);
        connect(box, &QCheckBox::clicked, this, [this, component](bool checked) {
            change(component, checked ? 1 : 0);
            emit finished();
        });
        m_setters.append([box](double value) { box->setChecked(value != 0); });
        grid->addWidget(box, row, column, Qt::AlignLeft);
        return;
    }
    NumberField::Options options{label};
    if (m_uniform.sampler)
        options = {label, 0.05, true, 0, limits::textureUnits - 1};
    else if (m_uniform.scalar == glsl::Scalar::Int)
        options = {label, 0.1, true, std::numeric_limits<qint32>::min(), std::numeric_limits<qint32>::max()};
    else if (m_uniform.scalar == glsl::Scalar::Uint)
        options = {label, 0.1, true, 0, std::numeric_limits<quint32>::max()};
    auto* field = new NumberField(options);
    field->setAccessibleName(m_uniform.name + ' ' + label);
    connect(field, &NumberField::edited, this, [this, component](double value) { change(component, value); });
    connect(field, &NumberField::finished, this, &SourceEditor::finished);
    m_setters.append([field](double value) { field->setValue(value); });
    grid->addWidget(field, row, column);
}

QWidget* NumbersEditor::makeSlider()
{
    const bool whole = m_uniform.scalar != glsl::Scalar::Float;
    m_sliderHigh = whole ? 10 : 1;
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setAccessibleName(m_uniform.name);
    m_slider->setRange(0, sliderTicks);
    m_slider->setSingleStep(sliderTicks / (whole ? 10 : 100));
    m_slider->setPageStep(sliderTicks / 10);
    connect(m_slider, &QSlider::valueChanged, this, [this, whole](int tick) {
        const double value = (m_sliderLow * (sliderTicks - tick) + m_sliderHigh * tick) / sliderTicks;
        change(0, whole ? std::round(value) : value);
    });
    connect(m_slider, &QSlider::sliderPressed, this, &SourceEditor::finished);
    connect(m_slider, &QSlider::sliderReleased, this, &SourceEditor::finished);
    return m_slider;
}

bool NumbersEditor::present(const UniformSource& source)
{
    const auto* numbers = std::get_if<Numbers>(&source);
    if (numbers) {
        m_numbers = *numbers;
        m_numbers.resize(m_uniform.shape().components());
        refresh();
    }
    return numbers;
}

void NumbersEditor::change(int component, double value)
{
    at(component) = value;
    emit edited(m_numbers);
}

void NumbersEditor::refresh()
{
    for (int component = 0; component < perElement(); ++component)
        m_setters[component](at(component));
    if (m_swatch) {
        QPixmap chip(m_swatch->iconSize());
        chip.fill(color().rgb());
        QPainter(&chip).drawRect(chip.rect().adjusted(0, 0, -1, -1));
        m_swatch->setIcon(chip);
    }
    if (m_slider && !m_slider->isSliderDown()) { // Its range grows to take in a value that was typed.
        while (m_sliderHigh < std::min(std::abs(at(0)), 1e30))
            m_sliderHigh *= 10;
        m_sliderLow = at(0) < 0 || m_sliderLow < 0 ? -m_sliderHigh : 0;
        const QSignalBlocker blocker(m_slider);
        m_slider->setValue(
            qRound(std::clamp((at(0) - m_sliderLow) / (m_sliderHigh - m_sliderLow), 0.0, 1.0) * sliderTicks));
        m_slider->setToolTip(
            tr("From %1 to %2. Type a value beyond that to widen it.").arg(m_sliderLow).arg(m_sliderHigh));
    }
}

bool NumbersEditor::canPickColor() const
{
    return m_uniform.scalar == glsl::Scalar::Float && m_uniform.columns == 1 && m_uniform.rows >= 3;
}

QColor NumbersEditor::color()
{
    const auto channel = [this](int component) {
        return component < perElement() ? float(std::clamp(at(component), 0.0, 1.0)) : 1.0F;
    };
    return QColor::fromRgbF(channel(0), channel(1), channel(2), channel(3));
}

void NumbersEditor::pickColor()
{
    QColor initial = color();
    if (initial.rgba() == 0) // A color that was never set would stay invisible.
        initial.setAlpha(255);
    auto* dialog = new QColorDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(m_uniform.name);
    dialog->setOption(QColorDialog::ShowAlphaChannel, perElement() == 4);
    dialog->setCurrentColor(initial);
    emit finished();
    connect(dialog, &QColorDialog::currentColorChanged, this, [this](const QColor& picked) {
        const std::array channels{picked.redF(), picked.greenF(), picked.blueF(), picked.alphaF()};
        for (int component = 0; component < perElement(); ++component)
            at(component) = std::round(channels[component] * 1000.0) / 1000;
        emit edited(m_numbers);
    });
    connect(dialog, &QDialog::finished, this, [this, before = m_numbers](int result) {
        if (result == QDialog::Rejected && before != m_numbers)
            emit edited(before);
        emit finished();
    });
    dialog->open();
}

} // namespace shaderscope
