// One uniform: its name and type, a menu of what can feed it, and the controls for that.
#pragma once

#include "SourceEditor.h"

#include <QFrame>
#include <QLabel>
#include <QToolButton>

namespace shaderscope {

class UniformRow : public QFrame {
    Q_OBJECT

public:
    /// `currentValue` gives the numbers that the uniform holds in the frame on screen.
    UniformRow(const glsl::Variable& uniform, std::function<Numbers()> currentValue);

    const glsl::Variable& uniform() const { return m_uniform; }
    /// `note` stands after the type.
    void present(const UniformSource& source, const QString& note, const Finding* fault);

signals:
    void edited(const shaderscope::UniformSource& source);
    void finished();
    void imagesWanted(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fillMenu();
    void choose(const UniformSource& source);

    glsl::Variable m_uniform;
    std::function<Numbers()> m_currentValue;
    std::optional<UniformSource> m_source;
    QLabel* m_name;
    QLabel* m_type;
    QToolButton* m_sourceButton;
    SourceEditor* m_editor = nullptr;
};

} // namespace shaderscope
