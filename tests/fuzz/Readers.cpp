// libFuzzer's way into the readers. The variable READER names one.
#include "Files.h"
#include "Help.h"
#include "JsonMutator.h"
#include "NumberText.h"
#include "PageFolder.h"
#include "ReadBack.h"
#include "Remarks.h"
#include "Shadertoy.h"

#include <QJsonDocument>

#include <map>

using namespace shaderscope;

// NOLINTBEGIN(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace {

/// Whatever a reader makes must survive a save.
void saveAndOpen(const Session& session)
{
    const QByteArray text = writeSession(session);
    const Result<ReadSession> again = readSession(text, {});
    if (!again || writeSession(again->session) != text)
        qFatal("It does not open as it was saved: %s", qPrintable(again ? QString() : again.error()));
}

void fuzzSession(const QByteArray& bytes)
{
    readSession(bytes, SHADERSCOPE_TESTS "/session/format-1").map([](const ReadSession& read) {
        saveAndOpen(read.session);
    });
}

void fuzzNumbers(const QByteArray& bytes)
{
    const Result<NumberTable> table = parseNumbers(decodeText(bytes));
    if (table && table->columns > 0 && table->values.size() % table->columns != 0)
        qFatal("The numbers do not fill their rows");
}

/// Form feeds part the shader from its includes, which are named a, b/c, b/d and Common.
void fuzzIncludes(const QByteArray& bytes)
{
    QStringList texts = decodeText(bytes).split('\f');
    const Dialect dialect = texts.size() > 4 ? Dialect::Shadertoy : Dialect::Fragment;
    Session session{.programs = {{"p", dialect, {}, {texts.takeFirst()}}}};
    for (const char* name : {"a", "b/c", "b/d", commonInclude})
        session.includes.append({name, {texts.value(session.includes.size())}});
    const assist::CodeIndex index(session, {"p"});
    for (int line = 1; line <= index.assembly.text.count('\n'); ++line) {
        if (const SourcePlace place = index.assembly.traced(line);
            place.line > 0 && index.assembly.lineOf(place.include, place.line) == 0)
            qFatal("Line %d has no way back", line);
    }
    const int offset = int(qHash(bytes) % size_t(index.assembly.text.size() + 1));
    assist::completionsAt(index, offset);
    assist::callAt(index, offset);
    assist::describe(index, offset);
}

void fuzzShadertoy(const QByteArray& bytes)
{
    const QString text = decodeText(bytes);
    readShadertoy(text, shadersIn(text).size() > 1 ? "2" : "", {}).map(saveAndOpen);
}

/// A list of the log's parts.
void fuzzLog(const QByteArray& bytes)
{
    const QJsonArray parts = QJsonDocument::fromJson(bytes).array();
    const capture::PageFolder folder;
    capture::Replay replay(parts.at(0).toObject(), folder);
    if (!replay.play(parts.at(0).toObject()))
        return;
    const qsizetype first = replay.frames.size();
    const QSize size = replay.frames.value(first - 1).size;
    replay.addLastResize();
    capture::KeptFrame kept = capture::keepLastFrameReadingBack(
        replay, [&](const QJsonObject&) { return parts.at(2).toArray(); }, [] { return true; });
    if (!kept.steps.isEmpty() && replay.play(parts.at(1).toObject()))
        capture::addSeries(kept, replay, first, capture::framesAlike(kept, replay, first), 60);
    capture::MadeSession made = capture::sessionOf(kept, replay, size);
    capture::remarkOnCalls(made, kept, replay, {});
    saveAndOpen(made.session);
}

} // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed)
{
    const QByteArray json =
        seed % 4 ? test::mutatedJson({reinterpret_cast<const char*>(data), qsizetype(size)}, seed) : QByteArray();
    if (json.isEmpty() || size_t(json.size()) > room)
        return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(json, data);
    return json.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    static const auto reader =
        std::map<QByteArray, void (*)(const QByteArray&)>{{"session", fuzzSession},     {"numbers", fuzzNumbers},
                                                          {"csv", fuzzNumbers},         {"includes", fuzzIncludes},
                                                          {"shadertoy", fuzzShadertoy}, {"log", fuzzLog}}
            .at(qgetenv("READER"));
    reader({reinterpret_cast<const char*>(data), qsizetype(size)});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
