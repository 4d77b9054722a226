#include "ModelProcess.h"

#include "Files.h"
#include "Mesh.h"
#include "Model.h"

#include <QProcess>
#include <QTemporaryDir>

#include <QDeadlineTimer>
#include <csignal>
#include <sys/prctl.h>

namespace shaderscope {
namespace {

constexpr QByteArrayView requestFlag = "--import-model";

/// The answer is a session on standard output, whose data is in files of a folder. Its remarks are the import's notes.
Result<Session> askApart(const char* form, const QString& path)
{
    const auto refuse = [&](const QString& why) { return failure(fill(Text::tr("Cannot open %1. %2"), path, why)); };
    const bool hadApplication = QCoreApplication::instance(); // It waits for its jobs when it ends.
    const QTemporaryDir folder;
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Assimp allocates each face by itself, and with small pages the system's share of that is half the time.
    environment.insert("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=33554432");
    process.setProcessEnvironment(environment);
    process.start("/proc/self/exe", {requestFlag.toByteArray(), form, path, folder.path()});
    if (!folder.isValid() || !process.waitForStarted())
        return refuse(folder.isValid() ? process.errorString() : folder.errorString());
    for (const QDeadlineTimer end(limits::modelSeconds * 1000LL);
         !process.waitForFinished(100) && process.state() != QProcess::NotRunning;) {
        if (end.hasExpired() || (hadApplication && !QCoreApplication::instance()))
            return refuse(fill(Text::tr("Reading it takes longer than the limit of %1 s."), limits::modelSeconds));
    }
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() > 2)
        return refuse(Text::tr(
            "The model library, Assimp, crashed on it. The file is damaged, or needs more memory than there is."));
    const QByteArray answer = process.readAllStandardOutput();
    if (process.exitCode() != 0)
        return failure(QString::fromUtf8(answer));
    Result<ReadSession> read = readSession(answer, folder.path());
    if (!read)
        return refuse(read.error());
    read->session.takenIn.clear();
    return read->session;
}

[[noreturn]] void answerAndEnd(const Result<Session>& session, const QString& folder)
{
    Result<> outcome = session.map([](const Session&) {});
    int stored = 0;
    const auto store = [&](const Blob& data) {
        QFile file(fill("%1/%2", folder, ++stored));
        if (!file.open(QIODevice::WriteOnly) || file.write(data.bytes()) != data.size() || !file.flush())
            outcome = failure(fill(Text::tr("Cannot write %1: %2."), file.fileName(), file.errorString()));
        return asText(stored);
    };
    const QByteArray text = session ? writeSession(*session, {folder, {}, store}) : QByteArray();
    const QByteArray answer = outcome ? text : outcome.error().toUtf8();
    std::fwrite(answer.constData(), 1, answer.size(), stdout);
    std::fflush(stdout);
    std::_Exit(outcome ? 0 : 2);
}

} // namespace

Result<Opened> openModel(const QString& path)
{
    return askApart("session", path).map([](const Session& session) {
        Opened opened{session};
        for (const Remark& remark : std::exchange(opened.session.remarks, {}))
            opened.notes.append({remark.id, Severity::Note, remark.message});
        return opened;
    });
}

Result<Geometry> readModelGeometry(const QString& path)
{
    return askApart("geometry", path).map([](const Session& session) {
        const Draw& draw = std::get<Draw>(session.steps.first());
        return Geometry{session.buffers, session.vertexArrays.first(), draw.mode, draw.count, draw.indexType};
    });
}

bool isModelRequest(int argc, char** argv)
{
    return argc == 5 && QByteArrayView(argv[1]) == requestFlag;
}

void serveModelRequest(char** argv)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const QString path = QString::fromUtf8(argv[3]);
    const auto withNotes = [](Opened opened) {
        for (const Finding& note : std::as_const(opened.notes))
            opened.session.remarks.append({note.id, note.message});
        return opened.session;
    };
    const auto asSession = [](const Geometry& geometry) {
        Session session;
        session.steps = {addMeshTo(session, geometry)};
        return session;
    };
    answerAndEnd(QByteArrayView(argv[2]) == "session" ? importSession(path).map(withNotes)
                                                      : importGeometry(path).map(asSession),
                 QString::fromUtf8(argv[4]));
}

} // namespace shaderscope
