#include "SessionFile.h"

#include "Elements.h"
#include "Fields.h"
#include "Files.h"
#include "Transforms.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace shaderscope {
namespace {

/// Reads JSON into session types. The first fault is kept, with the path to it; what is read after it is discarded.
class Reader {
public:
    explicit Reader(const QString& folder) : m_folder(realPath(folder)) {}

    Result<ReadSession> session(const QJsonObject& json)
    {
        Session session;
        read(json, session, {});
        if (!m_error.isEmpty())
            return failure(m_error);
        session.takenIn = m_takenIn;
        return ReadSession{session, m_linked};
    }

private:
    void fail(const QString& why)
    {
        if (m_error.isEmpty())
            m_error = m_path.isEmpty() ? why : fill(Text::tr("At %1: %2"), m_path.join("").sliced(1), why);
    }

    bool expect(bool met, const QString& what)
    {
        if (!met)
            fail(fill(Text::tr("expected %1."), what));
        return met;
    }

    template <class Action>
    void within(const QString& pathPart, Action action)
    {
        m_path.append(pathPart);
        action();
        m_path.removeLast();
    }

    /// Reads a key's value, if it is there, and takes it out of the object.
    template <class T>
    bool take(QJsonObject& object, const QString& key, T& value, Range range = {})
    {
        const QJsonValue json = object.take(key);
        if (!json.isUndefined())
            within('.' + key, [&] { read(json, value, range); });
        return !json.isUndefined();
    }

    /// An unknown key is refused, since it would be dropped at the next save.
    void expectNoMore(const QJsonObject& rest, const QStringList& known)
    {
        if (!rest.isEmpty())
            fail(fill(Text::tr("unknown key \"%1\". The keys here are: %2."), rest.begin().key(), known.join(", ")));
    }

    QJsonObject object(const QJsonValue& json)
    {
        expect(json.isObject(), Text::tr("an object in { }"));
        return json.toObject();
    }

    void read(const QJsonValue& json, bool& value, Range /*range*/)
    {
        expect(json.isBool(), Text::tr("true or false"));
        value = json.toBool();
    }

    void read(const QJsonValue& json, double& value, Range range)
    {
        const qsizetype special =
            json.isString() ? QStringList{"NaN", "Infinity", "-Infinity"}.indexOf(json.toString()) : -1;
        value = special < 0 ? json.toDouble() : std::array{qQNaN(), qInf(), -qInf()}[special];
        if (special >= 0 && (m_path.contains(".value") || m_path.contains(".frames")))
            return;
        if (expect(json.isDouble(), Text::tr("a number")) && (value < range.minimum || value > range.maximum)) {
            fail(fill(Text::tr("%1 is not between %2 and %3."), numberText(value), numberText(range.minimum),
                      numberText(range.maximum)));
        }
    }

    void read(const QJsonValue& json, int& value, Range range)
    {
        using Int = std::numeric_limits<int>;
        double number = 0;
        read(json, number, {std::max<double>(range.minimum, Int::min()), std::min<double>(range.maximum, Int::max())});
        expect(number == std::trunc(number), Text::tr("a whole number"));
        value = json.toInt();
    }

    void read(const QJsonValue& json, QString& value, Range /*range*/)
    {
        expect(json.isString(), Text::tr("text in quotes"));
        value = json.toString();
    }

    template <class Enum>
    requires std::is_enum_v<Enum>
    void read(const QJsonValue& json, Enum& value, Range /*range*/)
    {
        if (const std::optional<Enum> found = fromName<Enum>(json.toString()))
            value = *found;
        else
            fail(fill(Text::tr("expected one of %1."), allNames<Enum>().join(", ")));
    }

    template <class T>
    void read(const QJsonValue& json, std::optional<T>& value, Range range)
    {
        if (!json.isNull())
            read(json, value.emplace(), range);
    }

    template <class T>
    void read(const QJsonValue& json, QList<T>& list, Range range)
    {
        expect(json.isArray(), Text::tr("a list in [ ]"));
        const QJsonArray array = json.toArray();
        QSet<QString> names;
        if (!std::is_arithmetic_v<T> && !std::is_same_v<T, Numbers> && array.size() > limits::objects)
            fail(fill(Text::tr("there are %1, and the limit is %2."), array.size(), limits::objects));
        for (qsizetype i = 0; i < array.size() && m_error.isEmpty(); ++i) {
            within(fill("[%1]", i), [&] {
                read(array[i], list.emplaceBack(), range);
                if constexpr (requires { list.last().name; } && !std::is_same_v<T, Attribute>) {
                    const QString& name = list.last().name;
                    if (expect(!name.isEmpty(), Text::tr("a \"name\"")) && names.contains(name))
                        fail(fill(Text::tr("the name \"%1\" is used twice."), name));
                    names.insert(name);
                }
            });
        }
    }

    template <class T, size_t Size>
    void read(const QJsonValue& json, std::array<T, Size>& values, Range range)
    {
        QList<T> list;
        read(json, list, range);
        if (expect(list.size() == Size, fill(Text::tr("a list of %1 values"), Size)))
            std::ranges::copy(list, values.begin());
    }

    template <class T, class Value>
    void takeField(QJsonObject& rest, T& owner, const Field<T, Value>& field)
    {
        take(rest, field.key, owner.*field.member, field.range);
    }

    /// Numbers mean bytes by their owner's type, which comes before them in the list of fields.
    template <class T>
    void takeField(QJsonObject& rest, T& owner, const Field<T, Blob>& field)
    {
        if (rest.contains(field.key))
            within('.' + QString(field.key), [&] { owner.*field.member = elements(rest.take(field.key), owner.type); });
    }

    template <Described T>
    void read(const QJsonValue& json, T& value, Range /*range*/)
    {
        QJsonObject rest = object(json);
        QStringList known;
        forEachField<T>([&](const auto& field) {
            known << field.key;
            this->takeField(rest, value, field);
        });
        expectNoMore(rest, known);
    }

    void read(const QJsonValue& json, Step& step, Range range)
    {
        if (json.toObject().contains("draw"))
            read(json, step.emplace<Draw>(), range);
        else if (expect(json.toObject().contains("clear"),
                        Text::tr("a step: an object with the key \"draw\" or \"clear\"")))
            read(json, step.emplace<Clear>(), range);
    }

    void read(const QJsonValue& json, Transform& transform, Range /*range*/)
    {
        QJsonObject rest = object(json);
        take(rest, "perSecond", transform.perSecond);
        const std::optional<Operation> operation = fromName<Operation>(rest.keys().value(0));
        if (!expect(operation && rest.size() == 1,
                    fill(Text::tr("one of the keys %1"), allNames<Operation>().join(", "))))
            return;
        transform.operation = *operation;
        take(rest, nameOf(*operation), transform.arguments);
        const qsizetype most = parametersOf(*operation).size();
        expect(transform.arguments.size() <= most && transform.perSecond.size() <= most,
               fill(Text::tr("at most %1 numbers"), most));
    }

    void read(const QJsonValue& json, Uniform& uniform, Range /*range*/)
    {
        QJsonObject rest = object(json);
        take(rest, "name", uniform.name);
        if (rest.contains("builtIn")) {
            take(rest, "builtIn", uniform.source.emplace<BuiltIn>());
        } else if (rest.contains("series")) {
            take(rest, "series", uniform.source.emplace<Series>());
        } else if (rest.contains("textureSize")) {
            take(rest, "textureSize", uniform.source.emplace<TextureSize>().unit, {0, limits::textureUnits - 1});
        } else if (rest.contains("stack")) {
            auto& stack = uniform.source.emplace<TransformStack>();
            take(rest, "stack", stack.transforms);
            take(rest, "planar", stack.planar);
        } else if (rest.value("value").isDouble()) {
            uniform.source = Numbers{rest.take("value").toDouble()};
        } else {
            take(rest, "value", uniform.source.emplace<Numbers>());
        }
        expectNoMore(rest, {"name", Text::tr("and one of value, builtIn, stack (with planar), series, textureSize")});
    }

    void read(const QJsonValue& json, Shader& shader, Range range)
    {
        if (json.isObject()) {
            shader.source = decodeText(link(json, shader.file, limits::shaderBytes));
            return;
        }
        QStringList lines;
        read(json.isString() ? QJsonArray{json} : json, lines, range);
        shader.source = withLineFeeds(lines.join('\n'));
    }

    void read(const QJsonValue& json, Image& image, Range /*range*/)
    {
        image.data = json.toObject().contains("file") ? Blob(link(json, image.file, limits::fileBytes)) : packed(json);
    }

    QString absolute(const QString& name) const { return QDir::cleanPath(m_folder.absoluteFilePath(name)); }

    QByteArray contents(const QString& path, qint64 limit)
    {
        const Result<QByteArray> bytes = m_error.isEmpty() ? readFile(path, limit) : QByteArray();
        if (!bytes)
            fail(bytes.error());
        return bytes.value_or(QByteArray());
    }

    QByteArray link(const QJsonValue& json, QString& path, qint64 limit)
    {
        QJsonObject rest = object(json);
        const bool hasFile = take(rest, "file", path);
        expectNoMore(rest, {"file"});
        expect(hasFile, Text::tr("the key \"file\""));
        path = absolute(path);
        if (!m_linked.contains(path))
            m_linked.insert(path, contents(path, limit));
        return m_linked.value(path);
    }

    Blob packed(const QJsonValue& json)
    {
        QJsonObject rest = object(json);
        QString text;
        QByteArray bytes;
        if (take(rest, "bytesFrom", text)) {
            bytes = contents(m_takenIn.emplaceBack(absolute(text)), limits::fileBytes);
        } else if (take(rest, "base64", text)) {
            auto decoded = QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
            expect(bool(decoded), Text::tr("valid base64"));
            bytes = *decoded;
        }
        expectNoMore(rest, {"base64", "bytesFrom"});
        return Blob(bytes);
    }

    Blob elements(const QJsonValue& json, DataType type)
    {
        if (json.isObject() || !expect(json.isArray(), Text::tr("a list in [ ]")))
            return packed(json);
        const QJsonArray array = json.toArray();
        QByteArray bytes;
        for (qsizetype i = 0; i < array.size(); ++i) {
            const QJsonValue element = array[i];
            const Result<> appended = element.isDouble() ? appendElement(bytes, type, element.toDouble())
                                                         : failure(Text::tr("expected a number."));
            if (!appended) {
                within(fill("[%1]", i), [&] { fail(appended.error()); });
                break;
            }
        }
        return Blob(bytes);
    }

    QDir m_folder;
    QStringList m_path;
    QString m_error;
    FileContents m_linked;
    QStringList m_takenIn;
};

} // namespace

Result<ReadSession> readSession(const QByteArray& bytes, const QString& folder)
{
    const QByteArray utf8 = QStringConverter::encodingForData(bytes) ? decodeText(bytes).toUtf8() : bytes;
    if (QByteArrayView(utf8).trimmed().isEmpty())
        return failure(Text::tr("The file is empty."));
    QJsonParseError error;
    QJsonObject json = QJsonDocument::fromJson(utf8, &error).object();
    if (error.error != QJsonParseError::NoError) {
        const QByteArray before = utf8.left(error.offset);
        const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size();
        return failure(fill(Text::tr("The JSON is damaged at line %1, column %2: %3."), before.count('\n') + 1,
                            std::max<qsizetype>(column, 1), error.errorString()));
    }
    const QJsonValue version = json.take("shaderscope");
    if (version.toDouble() > formatVersion) {
        return failure(fill(Text::tr("It has format version %1, and this Shaderscope reads up to version %2. A newer "
                                     "Shaderscope will open it."),
                            version.toDouble(), formatVersion));
    }
    if (version.toInt() < 1)
        return failure(Text::tr("It is no session: a session starts with its format version, \"shaderscope\": 1."));
    return Reader(folder).session(json);
}

} // namespace shaderscope
