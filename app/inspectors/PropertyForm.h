// A form for any object of a session, made from the fields that Fields.h gives a meaning.
#pragma once

#include "Form.h"
#include "Objects.h"

namespace shaderscope {

template <class Root>
class PropertyForm : public Form {
public:
    /// `leftOut` are paths of fields that the owner shows by other means.
    PropertyForm(const Session& session, int columns = 1, QStringList leftOut = {})
        : Form(columns), m_session(session), m_leftOut(std::move(leftOut))
    {
    }

    /// With the user's change, when edited() is emitted.
    const Root& value() const { return m_value; }

    void present(const Root& value)
    {
        m_value = value;
        if (m_listChecks.isEmpty() || !std::ranges::all_of(m_listChecks, [](const auto& holds) { return holds(); })) {
            clearRows();
            m_listChecks = {[] { return true; }};
            addFields<Root>({}, [this] { return &m_value; });
        }
        refreshRows();
    }

private:
    /// Null while the value is inside an optional that is not set.
    template <class T>
    using Access = std::function<T*()>;

    struct Spec {
        Row row;
        Range range;
        std::optional<ObjectKind> refers;
        Spec within(const QString& part) const { return {{row.path + '.' + part, row.help}, range, refers}; }
    };

    template <class As, class T>
    static Getter<As> getter(const Access<T>& at)
    {
        return [at] { return at() ? std::optional(As(*at())) : std::nullopt; };
    }

    template <class As, class T>
    static Setter<As> setter(const Access<T>& at)
    {
        return [at](const As& value) {
            if (at())
                *at() = T(value);
        };
    }

    template <class T>
    void addFields(const QString& prefix, const Access<T>& at)
    {
        forEachField<T>([&](const auto& field) { this->addField(prefix, at, field); });
    }

    template <class T, class Value>
    void addField(const QString& prefix, const Access<T>& at, const Field<T, Value>& field)
    {
        const Access<Value> member = [at, pointer = field.member] { return at() ? &(at()->*pointer) : nullptr; };
        if (field.help && !m_leftOut.contains(prefix + field.key))
            add({{prefix + field.key, Text::tr(field.help)}, field.range, field.refers}, member);
    }

    template <class T>
    static constexpr bool isPlain = std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, QString>;

    /// The controls for a value that fits one row; none for others.
    template <class T>
    QList<QWidget*> controls(const Spec& spec, const Access<T>& at, const QString& label = {})
    {
        if constexpr (std::is_same_v<T, bool>) {
            return {checkBox(spec.row, getter<bool>(at), setter<bool>(at))};
        } else if constexpr (std::is_arithmetic_v<T>) {
            constexpr bool whole = std::is_integral_v<T>;
            const double most = whole ? std::numeric_limits<int>::max() : 1e30;
            return {number(spec.row,
                           {label, whole ? 0.1 : 0.01, whole, std::max(spec.range.minimum, -most),
                            std::min(spec.range.maximum, most)},
                           getter<double>(at), setter<double>(at))};
        } else if constexpr (std::is_enum_v<T>) {
            return {choice(
                spec.row, allNames<T>, [at] { return at() ? nameOf(*at()) : QString(); },
                [at](const QString& name) { setter<T>(at)(fromName<T>(name).value_or(T{})); })};
        } else if constexpr (std::is_same_v<T, QString>) {
            const auto names = [this, kind = spec.refers] {
                return QStringList{QString()} + objectNames(m_session, *kind);
            };
            return {spec.refers ? choice(spec.row, names, getter<QString>(at), setter<QString>(at))
                                : text(spec.row, getter<QString>(at), setter<QString>(at))};
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            QList<QWidget*> all;
            for (size_t i = 0; i < std::tuple_size_v<T>; ++i)
                all += controls<typename T::value_type>(spec.within(QString::number(i)),
                                                        [at, i] { return at() ? &(*at())[i] : nullptr; });
            return all;
        } else {
            return {};
        }
    }

    template <class T>
    void addRowFor(const Spec& spec, const QList<QWidget*>& widgets, const Access<T>& at)
    {
        addRow(spec.row, widgets, [at] { return at() != nullptr; });
    }

    template <class T>
    void addMembers(const Spec& spec, const Access<T>& at)
    {
        if constexpr (Described<T>)
            addFields<T>(spec.row.path + '.', at);
    }

    template <class T>
    void add(const Spec& spec, const Access<T>& at)
    {
        addRowFor(spec, controls(spec, at), at);
        addMembers(spec, at);
    }

    template <class T>
    void add(const Spec& spec, const Access<std::optional<T>>& at)
    {
        const Access<T> inner = [at] { return at() && *at() ? &**at() : nullptr; };
        if constexpr (std::is_enum_v<T>) {
            const auto names = [] { return QStringList{QString()} + allNames<T>(); };
            addRowFor(spec,
                      {choice(
                          spec.row, names, [inner] { return inner() ? nameOf(*inner()) : QString(); },
                          [at](const QString& name) { *at() = fromName<T>(name); })},
                      at);
        } else {
            QWidget* box = checkBox(
                spec.row, [inner] { return inner() != nullptr; },
                [this, at](bool on) { *at() = on ? std::optional(startOf<T>()) : std::nullopt; });
            addRowFor(spec, QList{box} + controls(isPlain<T> ? spec.within("value") : spec, inner), at);
            addMembers(spec, inner);
        }
    }

    template <class T>
    void add(const Spec& spec, const Access<QList<T>>& at)
    {
        if constexpr (Described<T> || std::is_same_v<T, QString>) {
            const qsizetype size = at()->size();
            m_listChecks.append([at, size] { return at()->size() == size; });
            addRowFor(spec, {button(spec.within("add").row, "plus", [at] { at()->emplaceBack(); })}, at);
            for (qsizetype i = 0; i < size; ++i) {
                const Spec item = spec.within(QString::number(i));
                const Access<T> element = [at, i] { return i < at()->size() ? &(*at())[i] : nullptr; };
                addRowFor(item,
                          controls(item, element)
                              << button(item.within("remove").row, "close", [at, i] { at()->removeAt(i); }),
                          element);
                addMembers(item, element);
            }
        }
    }

    /// What an optional holds when it is switched on: something that leaves the picture visible.
    template <class T>
    T startOf() const
    {
        if constexpr (std::is_same_v<T, PixelRect>)
            return {0, 0, m_session.canvas.width, m_session.canvas.height};
        else if constexpr (std::is_same_v<T, Rgba>)
            return {0, 0, 0, 1};
        else if constexpr (std::is_same_v<T, double>)
            return 1;
        else if constexpr (std::is_same_v<T, Sampler>)
            return {MinFilter::Linear};
        else
            return {};
    }
    const Session& m_session;
    QStringList m_leftOut;
    Root m_value;
    QList<std::function<bool()>> m_listChecks; ///< The rows fit for as long as all of these hold.
};

} // namespace shaderscope
