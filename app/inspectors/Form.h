// Labelled controls that are bound to values by pointer. PropertyForm.h makes them from a type's fields.
#pragma once

#include "Finding.h"
#include "NumberField.h"

#include <QGridLayout>
#include <QLabel>

#include <functional>

namespace shaderscope {

class Form : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString path; ///< "depth.func": the control's accessible name. The label is its last part.
        QString help;
    };

    /// With several `columns`, that many labelled controls stand side by side.
    explicit Form(int columns);

    /// Marks the rows that findings blame. The form shows the fields of `object` whose paths start with `prefix`.
    void markFaults(const Findings& findings, ObjectRef object, const QString& prefix = {});

    /// Null when no row has that path.
    QWidget* labelOf(const QString& path) const;

signals:
    void edited(const QString& path);
    void finished();

protected:
    // A getter gives nothing while its value is inside an optional that is not set; the row is then hidden.
    template <class T>
    using Getter = std::function<std::optional<T>()>;
    template <class T>
    using Setter = std::function<void(const T&)>;

    QWidget* checkBox(const Row& row, const Getter<bool>& get, const Setter<bool>& set);
    QWidget* number(const Row& row, const NumberField::Options& options, const Getter<double>& get,
                    const Setter<double>& set);
    QWidget* choice(const Row& row, const std::function<QStringList()>& options, const Getter<QString>& get,
                    const Setter<QString>& set);
    QWidget* text(const Row& row, const Getter<QString>& get, const Setter<QString>& set);
    QWidget* button(const Row& row, const char* icon, const std::function<void()>& run);

    void addRow(const Row& row, const QList<QWidget*>& controls, const std::function<bool()>& shown);
    void clearRows();
    void refreshRows();

private:
    void commit(const Row& row, bool finishes);

    int m_columns;
    int m_cells = 0;
    QWidget* m_body = nullptr;
    QGridLayout* m_grid = nullptr;
    QList<std::function<void()>> m_refreshers;
    QList<std::pair<Row, QLabel*>> m_labels;
};

} // namespace shaderscope
