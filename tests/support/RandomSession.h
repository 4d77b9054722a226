// Sessions with a random value in every field, right or wrong.
#pragma once

#include "Fields.h"
#include "Transforms.h"

#include <QRandomGenerator>

namespace shaderscope::test {

class RandomSession {
public:
    explicit RandomSession(quint32 seed) : m_random(seed) {}

    Session next()
    {
        Session session;
        scramble(session, {});
        return session;
    }

    /// Gives one field of an object a random value.
    template <Described T>
    void scrambleOneField(T& value)
    {
        int chosen = below(int(std::tuple_size_v<decltype(fieldsOf(Of<T>{}))>));
        forEachField<T>([&](const auto& field) {
            if (chosen-- == 0)
                this->scramble(value.*field.member, field.range);
        });
    }

    int below(int bound) { return m_random.bounded(bound); }

private:
    void scramble(bool& value, Range /*range*/) { value = below(2); }

    void scramble(double& value, Range range)
    {
        value =
            std::clamp((m_random.generateDouble() - 0.5) * std::pow(10, below(12) - 4), range.minimum, range.maximum);
    }

    void scramble(int& value, Range range)
    {
        const std::array choices{below(5), below(40), below(300), -below(9),
                                 std::numeric_limits<int>::max() - below(3)};
        value = int(std::clamp<double>(choices[below(choices.size())], range.minimum, range.maximum));
    }

    void scramble(QString& value, Range /*range*/)
    {
        const QStringList pieces{
            "a", " ", "\"", "\\", "\n", "\t", "é", "色", "😀", "%1", "<b>", QString(QChar(0x2028)), QString(QChar(1))};
        value = QString::number(++m_names);
        for (int i = below(4); i > 0; --i)
            value += pieces[below(int(pieces.size()))];
    }

    void scramble(Blob& value, Range /*range*/)
    {
        QByteArray bytes;
        for (int i = below(2) ? 4 * below(12) : below(40); i > 0; --i)
            bytes.append(char(below(3) ? below(256) : 0x80 * below(2)));
        value = Blob(bytes);
    }

    void scramble(Shader& value, Range range) { scramble(value.source, range); }
    void scramble(Image& value, Range range) { scramble(value.data, range); }

    void scramble(Uniform& value, Range range)
    {
        scramble(value.name, range);
        scramble(value.source, range);
    }

    void scramble(TextureSize& value, Range /*range*/) { value.unit = below(limits::textureUnits); }
    void scramble(TransformStack& value, Range range)
    {
        scramble(value.planar, range);
        scramble(value.transforms, range);
    }

    void scramble(Transform& value, Range range)
    {
        scramble(value.operation, range);
        for (Numbers* numbers : {&value.arguments, &value.perSecond}) {
            scramble(*numbers, range);
            *numbers = numbers->mid(0, parametersOf(value.operation).size());
        }
    }

    template <class Enum>
    requires std::is_enum_v<Enum>
    void scramble(Enum& value, Range /*range*/) { value = namesOf(value)[below(namesOf(value).size())].value; }

    template <class T>
    void scramble(std::optional<T>& value, Range range)
    {
        value.reset();
        if (below(2))
            scramble(value.emplace(), range);
    }

    template <class... Kinds>
    void scramble(std::variant<Kinds...>& value, Range range)
    {
        const std::array<std::variant<Kinds...>, sizeof...(Kinds)> kinds{Kinds()...};
        value = kinds[below(kinds.size())];
        std::visit([&](auto& kind) { this->scramble(kind, range); }, value);
    }

    template <std::ranges::range List>
    void scramble(List& list, Range range)
    {
        if constexpr (requires { list.resize(0); })
            list.resize(below(4));
        for (auto& item : list)
            scramble(item, range);
    }

    template <Described T>
    void scramble(T& value, Range /*range*/)
    {
        forEachField<T>([&](const auto& field) {
            if (below(4) || QByteArray(field.key) == "name")
                this->scramble(value.*field.member, field.range);
        });
    }

    QRandomGenerator m_random;
    int m_names = 0;
};

} // namespace shaderscope::test
