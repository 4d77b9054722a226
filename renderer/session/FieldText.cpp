#include "FieldText.h"

#include "Fields.h"

#include <QRegularExpression>

namespace shaderscope {
namespace {

QStringList wordsIn(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;\[\]()]+)");
    return text.split(separators, Qt::SkipEmptyParts);
}

/// Follows a path to a value, notes it as text, and then stores `replacement` there if there is one.
class FieldWalker {
public:
    std::optional<QString> replacement;
    std::optional<FieldText> found;
    QString refusal;

    template <class T>
    void walk(T& value, const QString& path)
    {
        const QString key = path.section('.', 0, 0);
        const QString rest = path.section('.', 1);
        if constexpr (std::is_same_v<T, Step>) {
            std::visit([&](auto& any) { this->walk(any, path); }, value);
        } else if constexpr (std::is_same_v<T, Shader>) {
            walk(value.source, path);
        } else if constexpr (std::is_same_v<T, QList<Uniform>>) {
            visitUniform(value, path);
        } else if constexpr (Described<T>) {
            if constexpr (std::is_same_v<T, Buffer>) {
                if (key == "data")
                    return visitElements(value, rest.section('.', 0, 0).toLongLong(), rest.section('.', 1).toInt());
            }
            forEachField<T>([&](const auto& field) {
                if (key != QLatin1StringView(field.key))
                    return;
                m_range = field.range;
                m_about = {{}, field.help ? Text::tr(field.help) : QString(), {}, field.refers};
                this->walk(value.*field.member, rest);
            });
        } else if constexpr (requires { value.has_value(); }) {
            visitOptional(value, path);
        } else if constexpr (requires { value.emplaceBack(); }) {
            const qsizetype index = key.toLongLong();
            using Item = typename T::value_type;
            if ((Described<Item> || (std::is_same_v<Item, QString> && !key.isEmpty())) && index >= 0 &&
                index <= value.size())
                walk(index < value.size() ? value[index] : value.emplaceBack(), rest);
        } else if constexpr (isLeaf<T>) {
            found = m_about;
            found->text = textOf(value);
            found->choices = choicesOf<T>();
            if (replacement)
                parse(*replacement, value);
        }
    }

private:
    template <class T>
    static constexpr bool isLeaf =
        std::is_arithmetic_v<T> || std::is_enum_v<T> || std::is_same_v<T, QString> || requires
    {
        std::tuple_size<T>::value;
    };

    template <class T>
    static QStringList choicesOf()
    {
        if constexpr (std::is_enum_v<T>)
            return allNames<T>();
        else
            return std::is_same_v<T, bool> ? QStringList{"false", "true"} : QStringList();
    }

    template <class T>
    static QString textOf(const T& value)
    {
        if constexpr (std::is_same_v<T, bool>) {
            return value ? "true" : "false";
        } else if constexpr (std::is_arithmetic_v<T>) {
            return std::is_integral_v<T> ? asText(value) : QString::fromLatin1(numberText(value));
        } else if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (std::is_same_v<T, QString>) {
            return value;
        } else {
            QStringList texts;
            for (const auto& item : value)
                texts.append(textOf(item));
            return texts.join(", ");
        }
    }

    template <class T>
    void parse(const QString& text, T& value)
    {
        if constexpr (std::is_same_v<T, QString>) {
            value = text;
        } else if constexpr (std::is_same_v<T, bool> || std::is_enum_v<T>) {
            if (!choicesOf<T>().contains(text))
                refusal = fill(Text::tr("\"%1\" is none of %2."), text, choicesOf<T>().join(", "));
            else if constexpr (std::is_enum_v<T>)
                value = fromName<T>(text).value_or(value);
            else
                value = text == "true";
        } else if constexpr (std::is_arithmetic_v<T>) {
            bool good = false;
            const double number = text.toDouble(&good);
            const double least = std::max<double>(m_range.minimum, std::numeric_limits<T>::lowest());
            const double most = std::min<double>(m_range.maximum, std::numeric_limits<T>::max());
            if (!good || !std::isfinite(number))
                refusal = fill(Text::tr("\"%1\" is not a number."), text);
            else if (number < least || number > most || double(T(number)) != number)
                refusal = fill(Text::tr("%1 is not a whole number from %2 to %3."), text, textOf(least), textOf(most));
            else
                value = T(number);
        } else {
            const QStringList words = wordsIn(text);
            if (words.size() != qsizetype(value.size()))
                refusal = fill(Text::tr("This takes %1 values, not %2."), value.size(), words.size());
            for (qsizetype i = 0; refusal.isEmpty() && i < words.size(); ++i)
                parse(words[i], value[i]);
        }
    }

    template <class T>
    void visitOptional(std::optional<T>& optional, const QString& path)
    {
        const bool unsets = path.isEmpty() && replacement && replacement->trimmed().isEmpty();
        const bool wasSet = optional.has_value();
        if (unsets)
            replacement.reset();
        walk(wasSet ? *optional : optional.emplace(), path);
        if (found && path.isEmpty() && !wasSet)
            found->text.clear();
        if (found && path.isEmpty() && !found->choices.isEmpty())
            found->choices.prepend({});
        if (unsets)
            optional.reset();
    }

    Numbers typedNumbers()
    {
        const QString text = replacement.value_or(QString()).replace("true", "1").replace("false", "0");
        Numbers numbers(wordsIn(text).size());
        parse(text, numbers);
        return numbers;
    }

    void visitUniform(QList<Uniform>& uniforms, const QString& name)
    {
        Uniform* entry = named(uniforms, name);
        const auto* numbers = entry ? std::get_if<Numbers>(&entry->source) : nullptr;
        found = {numbers ? textOf(*numbers) : QString()};
        if (replacement)
            (entry ? *entry : uniforms.emplaceBack(Uniform{name})).source = typedNumbers();
    }

    void visitElements(Buffer& buffer, qsizetype first, int count)
    {
        const int size = sizeOf(buffer.type);
        if (first < 0 || count < 1 || (first + count) * size > buffer.data.size())
            return;
        Numbers values(count);
        for (int i = 0; i < count; ++i)
            values[i] = readElement(buffer.type, buffer.data.bytes().constData() + (first + i) * size);
        found = {elementsText(buffer.type, values)};
        if (!replacement)
            return;
        parse(*replacement, values);
        if (const Result<QByteArray> bytes = packElements(buffer.type, values); !bytes)
            refusal = bytes.error();
        else
            buffer.data = Blob(buffer.data.editable().replace(first * size, bytes->size(), *bytes));
    }

    Range m_range;
    FieldText m_about;
};

/// On a copy of the object, so that reading detaches none of the session's lists. Returns what stores the copy.
std::function<void(Session&)> walkCopy(const Session& session, const FieldRef& field, FieldWalker& walker)
{
    const ObjectRef ref = field.object;
    if (ref.index < 0) {
        Session copy = session;
        walker.walk(copy, field.path);
        return [copy](Session& into) { into = copy; };
    }
    return withList(session, ref.kind, [&]<class T>(const QList<T>& list) -> std::function<void(Session&)> {
        T copy = list.value(ref.index);
        if (ref.index < list.size())
            walker.walk(copy, field.path);
        return [copy, ref](Session& into) {
            withList(into, ref.kind, [&]<class U>(QList<U>& same) {
                if constexpr (std::is_same_v<T, U>)
                    same[ref.index] = copy;
            });
        };
    });
}

} // namespace

std::optional<FieldText> readField(const Session& session, const FieldRef& field)
{
    FieldWalker walker;
    walkCopy(session, field, walker);
    return walker.found;
}

template <class T>
FieldText fieldOf(T object, const QString& path)
{
    FieldWalker walker;
    walker.walk(object, path);
    return walker.found.value_or(FieldText());
}
template FieldText fieldOf(Draw, const QString&);
template FieldText fieldOf(Clear, const QString&);
template FieldText fieldOf(Attribute, const QString&);
template FieldText fieldOf(Sampler, const QString&);

Result<> writeField(Session& session, const FieldRef& field, const QString& text)
{
    FieldWalker walker;
    walker.replacement = text;
    const auto store = walkCopy(session, field, walker);
    if (!walker.found || !walker.refusal.isEmpty())
        return failure(walker.found ? walker.refusal : fill(Text::tr("There is no field %1."), field.path));
    store(session);
    return {};
}

Fix makeFix(const Session& session, const QString& description, const QList<std::pair<FieldRef, QString>>& values)
{
    Fix fix{description};
    for (const auto& [field, text] : values)
        fix.edits.append({field, readField(session, field).value_or(FieldText()).text, text});
    return fix;
}

Result<Session> withFix(Session session, const Fix& fix)
{
    for (const FieldEdit& edit : fix.edits) {
        if (readField(session, edit.field).value_or(FieldText()).text != edit.from)
            return failure(Text::tr("The session has changed since this fix was worked out."));
    }
    for (const FieldEdit& edit : fix.edits) {
        if (const Result<> written = writeField(session, edit.field, edit.to); !written)
            return failure(written.error());
    }
    return session;
}

} // namespace shaderscope
