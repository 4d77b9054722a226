// Conversion between an enum and its names. An enum joins in by having a namesOf() overload beside it.
#pragma once

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

namespace shaderscope {

template <class Enum>
struct Named {
    Enum value;
    const char* name;
};

template <class Enum>
QString nameOf(Enum value)
{
    for (const auto& entry : namesOf(value)) {
        if (entry.value == value)
            return QString::fromLatin1(entry.name);
    }
    return {};
}

template <class Enum>
std::optional<Enum> fromName(QStringView name)
{
    for (const auto& entry : namesOf(Enum{})) {
        if (name == QLatin1StringView(entry.name))
            return entry.value;
    }
    return std::nullopt;
}

template <class Enum>
QStringList allNames()
{
    QStringList names;
    for (const auto& entry : namesOf(Enum{}))
        names << QString::fromLatin1(entry.name);
    return names;
}

/// The number that GL takes for one of the constants in GlEnums.h.
template <class Enum>
constexpr unsigned toGl(Enum value)
{
    return static_cast<unsigned>(value);
}

} // namespace shaderscope
