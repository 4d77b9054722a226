// Writes JSON text directly, since Qt's writer sorts keys and gives every number a line of its own.
#include "SessionFile.h"

#include "Elements.h"
#include "Fields.h"
#include "Files.h"
#include "JsonString.h"

#include <QDir>

#include <cmath>

namespace shaderscope {
namespace {

constexpr qsizetype inlineWidth = 96;
constexpr qsizetype mostReadableElements = 4096;

enum class Layout { Fitting, Lines };

QByteArray enclose(char open, const QByteArrayList& items, char close, Layout layout = Layout::Fitting)
{
    qsizetype width = 0;
    for (const QByteArray& item : items)
        width += item.size() + 2;
    if (layout == Layout::Fitting && width <= inlineWidth) {
        const QByteArray line = items.join(", ");
        if (!line.contains('\n'))
            return open + line + close;
    }
    QByteArray text = open + ('\n' + items.join(",\n"));
    return text.replace('\n', "\n  ") + '\n' + close;
}

QByteArray member(const QByteArray& key, const QByteArray& value)
{
    return '"' + key + "\": " + value;
}

/// Nothing when the numbers would not read back as the same bytes: a stray byte, NaN, infinity or -0.
std::optional<QByteArray> numberRows(const Blob& data, DataType type, qsizetype columns)
{
    const int size = sizeOf(type);
    if (data.size() % size != 0 || data.size() / size > mostReadableElements)
        return std::nullopt;
    QByteArrayList rows;
    QByteArray readBack;
    for (qsizetype i = 0; i < data.size() / size; ++i) {
        const double value = readElement(type, data.bytes().constData() + i * size);
        const QByteArray text = elementText(type, value);
        if (!std::isfinite(value) || !appendElement(readBack, type, text.toDouble() + 0.0))
            return std::nullopt;
        if (i % columns == 0)
            rows.append(text);
        else
            rows.last() += ", " + text;
    }
    if (readBack != data.bytes())
        return std::nullopt;
    return enclose('[', rows, ']');
}

class Writer {
public:
    Writer(const Session& session, const WriteOptions& options) : m_options(options)
    {
        for (const VertexArray& array : session.vertexArrays) {
            for (const Attribute& attribute : array.attributes)
                m_rowBytes[attribute.buffer] = attribute.step();
        }
    }

    /// The first field identifies an object in a list, so it is written even when it has its default.
    template <Described T>
    QByteArrayList members(const T& value, bool keepFirst = false) const
    {
        static const T defaults;
        QByteArrayList items;
        forEachField<T>([&](const auto& field) {
            if (std::exchange(keepFirst, false) || value.*field.member != defaults.*field.member)
                items.append(member(field.key, this->fieldText(value, value.*field.member)));
        });
        return items;
    }

private:
    template <class T, class Value>
    QByteArray fieldText(const T& /*owner*/, const Value& value) const
    {
        return write(value);
    }

    template <class T>
    QByteArray fieldText(const T& owner, const Blob& data) const
    {
        return elements(data, owner.type, owner.name);
    }

    static QByteArray write(bool value) { return value ? "true" : "false"; }
    static QByteArray write(int value) { return QByteArray::number(value); }
    static QByteArray write(double value)
    {
        return std::isfinite(value) ? numberText(value) : jsonString(numberText(value));
    }
    static QByteArray write(const QString& value) { return jsonString(value); }

    template <class Enum>
    requires std::is_enum_v<Enum>
    static QByteArray write(Enum value) { return jsonString(nameOf(value)); }

    template <class T>
    QByteArray write(const std::optional<T>& value) const
    {
        return value ? write(*value) : "null";
    }

    template <Described T>
    QByteArray write(const T& value) const
    {
        return enclose('{', members(value), '}');
    }

    template <std::ranges::range List>
    QByteArray write(const List& list) const
    {
        QByteArrayList items;
        for (const auto& item : list)
            items.append(write(item));
        return enclose('[', items, ']');
    }

    QByteArray write(const Step& step) const
    {
        return std::visit([&](const auto& kind) { return enclose('{', members(kind, true), '}'); }, step);
    }

    QByteArray write(const Transform& transform) const
    {
        QByteArrayList items{member(nameOf(transform.operation).toLatin1(), write(transform.arguments))};
        if (!transform.perSecond.isEmpty())
            items.append(member("perSecond", write(transform.perSecond)));
        return enclose('{', items, '}');
    }

    QByteArray write(const Uniform& uniform) const
    {
        QByteArrayList items{member("name", write(uniform.name))};
        std::visit(Overloaded{[&](const Numbers& numbers) { items.append(member("value", write(numbers))); },
                              [&](BuiltIn builtIn) { items.append(member("builtIn", write(builtIn))); },
                              [&](const Series& series) { items.append(member("series", write(series))); },
                              [&](const TextureSize& size) { items.append(member("textureSize", write(size.unit))); },
                              [&](const TransformStack& stack) {
                                  if (stack.planar)
                                      items.append(member("planar", write(true)));
                                  items.append(member("stack", write(stack.transforms)));
                              }},
                   uniform.source);
        return enclose('{', items, '}');
    }

    QByteArray write(const Shader& shader) const
    {
        if (m_options.linked.contains(shader.file))
            return link(shader.file);
        QByteArrayList lines;
        for (const QString& line : shader.source.split('\n'))
            lines.append(jsonString(line));
        return enclose('[', lines, ']', Layout::Lines);
    }

    QByteArray write(const Image& image) const
    {
        return m_options.linked.contains(image.file) ? link(image.file) : packed(image.data);
    }

    QByteArray link(const QString& path) const
    {
        return '{' +
               member("file", jsonString(QDir(realPath(m_options.folder))
                                             .relativeFilePath(realPath(QFileInfo(path).path()) + '/' +
                                                               QFileInfo(path).fileName()))) +
               '}';
    }

    QByteArray packed(const Blob& data) const
    {
        if (const QString name = m_options.store ? m_options.store(data) : QString(); !name.isEmpty())
            return '{' + member("bytesFrom", jsonString(name)) + '}';
        return "{\"base64\": \"" + data.bytes().toBase64() + "\"}";
    }

    /// A row for each vertex, where an attribute says how long one is.
    QByteArray elements(const Blob& data, DataType type, const QString& name) const
    {
        const int columns = m_rowBytes.value(name) / sizeOf(type);
        const std::optional<QByteArray> rows = numberRows(data, type, columns > 0 ? columns : 12);
        return rows ? *rows : packed(data);
    }

    const WriteOptions& m_options;
    QHash<QString, int> m_rowBytes;
};

} // namespace

QByteArray writeSession(const Session& session, const WriteOptions& options)
{
    QByteArrayList members = Writer(session, options).members(session);
    members.prepend(member("shaderscope", QByteArray::number(formatVersion)));
    return enclose('{', members, '}', Layout::Lines) + '\n';
}

} // namespace shaderscope
