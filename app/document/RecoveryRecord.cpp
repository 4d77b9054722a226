#include "RecoveryRecord.h"

#include "Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace shaderscope {
namespace {

constexpr auto recordName = "document.json";

/// Visits the place where each shader and image keeps its path, which a session that holds everything leaves out.
template <class Visitor>
void forEachOrigin(Session& session, Visitor visit)
{
    forEachShader(session, [&](Shader& shader) { visit(shader.file); });
    for (Texture& texture : session.textures) {
        for (Image& image : texture.images)
            visit(image.file);
    }
}

QJsonObject sessionJson(Session session, const WriteOptions& options)
{
    const QString text = QString::fromUtf8(writeSession(session, options));
    QJsonArray origins;
    forEachOrigin(session, [&](const QString& file) { origins.append(file); });
    return {{"text", text}, {"origins", origins}};
}

Result<Session> sessionFrom(const QJsonValue& json, const QString& folder)
{
    return readSession(json["text"].toString().toUtf8(), folder).map([&](ReadSession read) {
        read.session.takenIn.clear(); // They are the record's own.
        qsizetype next = 0;
        forEachOrigin(read.session, [&](QString& file) { file = json["origins"][next++].toString(); });
        return read.session;
    });
}

} // namespace

bool RecoveryRecord::exists() const
{
    return QDir(m_folder).exists(recordName);
}

Result<> RecoveryRecord::write(const DocumentState& state)
{
    QDir folder(m_folder);
    folder.mkpath(".");
    Result<> outcome;
    QSet<QString> used{recordName};
    const auto store = [&](const Blob& data) {
        QString& name = m_stored.get(data.identity(), [&] { return std::pair(data, QString()); }).second;
        if (name.isEmpty()) {
            const QString fresh = QUuid::createUuid().toString(QUuid::Id128);
            outcome = outcome.and_then([&] { return writeFile(folder.filePath(fresh), data.bytes()); });
            name = outcome ? fresh : QString();
        }
        used.insert(name);
        return name;
    };
    QJsonObject files;
    for (const QString& path : state.files.keys())
        files.insert(path, store(Blob(state.files[path])));
    const WriteOptions options{m_folder, {}, store};
    const QJsonObject record{{"session", sessionJson(state.session, options)},
                             {"saved", sessionJson(state.saved, options)},
                             {"sessionFile", state.sessionFile},
                             {"files", files}};
    outcome = outcome.and_then(
        [&] { return writeFile(folder.filePath(recordName), QJsonDocument(record).toJson(QJsonDocument::Compact)); });
    if (!outcome)
        return outcome;
    m_stored.sweep();
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (!used.contains(name))
            folder.remove(name);
    }
    return {};
}

Result<DocumentState> RecoveryRecord::read() const
{
    const QDir folder(m_folder);
    const Result<QByteArray> bytes = readFile(folder.filePath(recordName));
    if (!bytes)
        return failure(bytes.error());
    const QJsonDocument record = QJsonDocument::fromJson(*bytes);
    const Result<Session> session = sessionFrom(record["session"], m_folder);
    if (!session)
        return failure(session.error());
    DocumentState state{*session, sessionFrom(record["saved"], m_folder).value_or(Session()),
                        record["sessionFile"].toString()};
    const QJsonObject files = record["files"].toObject();
    for (const QString& path : files.keys())
        state.files.insert(path, readFile(folder.filePath(files[path].toString())).value_or(QByteArray()));
    return state;
}

void RecoveryRecord::remove()
{
    QDir(m_folder).remove(recordName); // First, so that a crash now leaves no record without its data.
    QDir(m_folder).removeRecursively();
    m_stored = {};
}

} // namespace shaderscope
