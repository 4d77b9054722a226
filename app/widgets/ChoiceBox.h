// A drop-down of names. It leaves the wheel to the panel that it scrolls in.
#pragma once

#include <QComboBox>

namespace shaderscope {

class ChoiceBox : public QComboBox {
    Q_OBJECT

public:
    explicit ChoiceBox(const QString& name);

    /// An empty name shows as "none". A current one that is not among the options is added. Emits nothing.
    void present(QStringList options, const QString& current);
    QString choice() const { return m_options.value(currentIndex()); }

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QStringList m_options;
};

} // namespace shaderscope
