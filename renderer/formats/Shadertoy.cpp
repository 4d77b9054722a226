#include "Shadertoy.h"

#include "Files.h"
#include "ShadertoyMedia.h"
#include "ToyPasses.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shaderscope {
namespace {

QList<QJsonObject> toysIn(const QJsonValue& json)
{
    if (json["renderpass"].isArray())
        return {json.toObject()};
    QList<QJsonObject> toys;
    for (const auto& item : json.isArray() ? json.toArray() : json["shaders"].toArray())
        toys += toysIn(item);
    return json["Shader"].isObject() ? toysIn(json["Shader"]) : toys;
}

Result<QList<QJsonObject>> parseToys(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8(), &error);
    if (error.error != QJsonParseError::NoError)
        return failure(fill(Text::tr("The JSON is damaged at line %1: %2."),
                            text.toUtf8().left(error.offset).count('\n') + 1, error.errorString()));
    if (document["Error"].isString())
        return failure(
            fill(Text::tr("It holds no shader, only Shadertoy's answer \"%1\"."), document["Error"].toString()));
    const QList<QJsonObject> toys = toysIn(document.isArray() ? QJsonValue(document.array()) : document.object());
    if (toys.isEmpty())
        return failure(Text::tr("It holds no Shadertoy shader."));
    return toys;
}

ToyChoice choiceOf(const QJsonObject& toy)
{
    return {toy["info"]["id"].toString(), toy["info"]["name"].toString()};
}

/// Ids, which the API gives as numbers.
QString idText(const QJsonValue& id)
{
    return id.toVariant().toString();
}

std::optional<ToyPass> bufferWithId(const QString& id)
{
    const qsizetype index = QStringList{"257", "258", "259", "260", "4dXGR8", "XsXGR8", "4sXGR8", "XdfGR8"}.indexOf(id);
    return index < 0 ? std::nullopt : std::optional(ToyPass(int(ToyPass::BufferA) + index % 4));
}

class ToyReader {
public:
    Session session = coveredCanvas();

    explicit ToyReader(QString folder) : m_folder(std::move(folder)) { session.canvas.alpha = false; }

    Result<> read(const QJsonObject& toy)
    {
        const ToyChoice about = choiceOf(toy);
        session.title = about.title;
        if (const QString author = toy["info"]["username"].toString(); !author.isEmpty())
            session.credit = fill(
                "\"%1\" by %2, https://www.shadertoy.com/view/%3. CC BY-NC-SA 3.0, unless its code says otherwise.",
                about.title, author, about.id);
        QList<std::pair<ToyPass, QJsonArray>> inputs;
        for (const auto& item : toy["renderpass"].toArray()) {
            const QJsonObject pass = item.toObject();
            const std::optional<ToyPass> kind = kindOf(pass);
            if (!kind || hasPass(session, *kind) || !pass["code"].isString())
                return failure(
                    fill(Text::tr("Its pass %1, of the type \"%2\", has no code or is one more than Shadertoy allows."),
                         inputs.size() + 1, pass["type"].toString()));
            addPass(session, *kind, withLineFeeds(pass["code"].toString()));
            m_buffers.insert(idText(pass["outputs"][0]["id"]) + pass["type"].toString(), nameOf(*kind));
            inputs.append({*kind, pass["inputs"].toArray()});
        }
        if (!hasPass(session, ToyPass::Image))
            return failure(Text::tr("It has no image pass."));
        for (const auto& [pass, channels] : std::as_const(inputs)) {
            for (const auto& input : pass == ToyPass::Common || pass == ToyPass::Sound ? QJsonArray() : channels)
                connect(nameOf(pass), input.toObject());
        }
        return {};
    }

private:
    std::optional<ToyPass> kindOf(const QJsonObject& pass) const
    {
        using enum ToyPass;
        const QString type = pass["type"].toString();
        if (type != "buffer")
            return type == "cubemap" ? CubeA : fromName<ToyPass>(type.left(1).toUpper() + type.mid(1));
        for (const ToyPass letter :
             {bufferWithId(idText(pass["outputs"][0]["id"])).value_or(BufferA), BufferA, BufferB, BufferC, BufferD}) {
            if (!hasPass(session, letter))
                return letter;
        }
        return std::nullopt;
    }

    void connect(const QString& program, const QJsonObject& input)
    {
        const QString type = input["ctype"].toString(input["type"].toString());
        const QString path = input["src"].toString(input["filepath"].toString());
        const QJsonObject sampler = input["sampler"].toObject();
        const auto setting = [&](const char* key) { return sampler[key].toVariant().toString(); };
        const int channel = input["channel"].toInt(-1);
        if (channel < 0 || channel >= toyChannels)
            return;
        ToyFilter filter = setting("filter") == "mipmap"    ? ToyFilter::Mipmap
                           : setting("filter") == "nearest" ? ToyFilter::Nearest
                                                            : ToyFilter::Linear;
        QString texture;
        if (type == "buffer") {
            texture = m_buffers.value(idText(input["id"]) + type);
        } else if (type == "cubemap" && path.contains("previz/cubemap")) {
            texture = hasPass(session, ToyPass::CubeA) ? nameOf(ToyPass::CubeA) : QString();
        } else if (type == "keyboard") {
            texture = shareTexture(session, keyboardTexture());
            filter = std::min(filter, ToyFilter::Linear);
        } else {
            texture = shareTexture(session, toyMedium(type, path, m_folder,
                                                      {setting("vflip") == "true", setting("srgb") == "true"},
                                                      &session.takenIn));
        }
        setChannel(session, program, channel, texture,
                   toySampler(filter, setting("wrap") == "repeat" && type != "cubemap"));
    }

    QString m_folder;
    QHash<QString, QString> m_buffers; ///< By their output's id and their type. The names of passes are not reliable.
};

} // namespace

bool isShadertoyExport(const QString& text)
{
    const QStringView start = QStringView(text).trimmed();
    return (start.startsWith(u'{') || start.startsWith(u'[')) && !text.contains("\"shaderscope\":") &&
           (text.contains("\"renderpass\"") || start.left(64).contains(u"\"Error\""));
}

QList<ToyChoice> shadersIn(const QString& text)
{
    QList<ToyChoice> choices;
    for (const QJsonObject& toy :
         isShadertoyExport(text) ? parseToys(text).value_or(QList<QJsonObject>()) : QList<QJsonObject>())
        choices.append(choiceOf(toy));
    return choices;
}

Result<Session> readShadertoy(const QString& text, const QString& choice, const QString& folder)
{
    const Result<QList<QJsonObject>> toys = parseToys(text);
    if (!toys)
        return failure(toys.error());
    QStringList lines;
    for (const QJsonObject& toy : *toys) {
        const ToyChoice each = choiceOf(toy);
        lines.append(fill("%1  %2  %3", lines.size() + 1, each.id, each.title));
        if (choice.isEmpty() ? toys->size() == 1 : choice == each.id || choice == asText(lines.size())) {
            ToyReader reader(folder);
            return reader.read(toy).map([&] { return reader.session; });
        }
    }
    return failure(fill(Text::tr("Name one of its shaders with # and a number or an id after the file's name:\n%1"),
                        lines.join('\n')));
}

} // namespace shaderscope
