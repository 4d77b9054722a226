// The result type for expected failures, and the means to word their messages.
#pragma once

#include <QCoreApplication>
#include <QString>
#include <tl/expected.hpp>

#include <type_traits>

namespace shaderscope {

/// A value, or a whole sentence for the user.
template <class T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString message)
{
    return tl::unexpected<QString>(std::move(message));
}

/// The translation context of code outside a QObject.
class Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

template <class T>
QString asText(const T& value)
{
    if constexpr (std::is_arithmetic_v<T>)
        return QString::number(value);
    else
        return QString(value);
}

/// Fills %1, %2... in one pass, so that a "%1" in a user's name stays as it is. Numbers ignore the locale.
template <class... Values>
QString fill(const QString& pattern, const Values&... values)
{
    return pattern.arg(asText(values)...);
}

/// The cases of a std::visit.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace shaderscope
