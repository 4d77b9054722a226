// Controls for a constant: a slider, a vector, a color, a matrix or check boxes, one array element at a time.
#pragma once

#include "NumberField.h"
#include "SourceEditor.h"

#include <QGridLayout>
#include <QSlider>
#include <QToolButton>

namespace shaderscope {

class NumbersEditor : public SourceEditor {
    Q_OBJECT

public:
    explicit NumbersEditor(const glsl::Variable& uniform);

    bool present(const UniformSource& source) override;
    bool canPickColor() const;
    void pickColor();

private:
    void addComponent(int component, QGridLayout* grid, int row, int column);
    QWidget* makeSlider();
    int perElement() const { return m_uniform.rows * m_uniform.columns; }
    double& at(int component) { return m_numbers[m_element * perElement() + component]; }
    void change(int component, double value);
    QColor color();
    void refresh();

    glsl::Variable m_uniform;
    Numbers m_numbers;
    int m_element = 0;
    QList<std::function<void(double)>> m_setters; ///< One for each component.
    QSlider* m_slider = nullptr;
    double m_sliderLow = 0;
    double m_sliderHigh = 1;
    QToolButton* m_swatch = nullptr;
};

} // namespace shaderscope
