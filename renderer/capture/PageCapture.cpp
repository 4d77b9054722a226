#include "PageCapture.h"

#include "Files.h"
#include "Lints.h"
#include "Open.h"
#include "ReadBack.h"
#include "Remarks.h"
#include "ScriptTags.h"

#include <QDir>

namespace shaderscope {
namespace {

using namespace capture;

constexpr int stepsPerSecond = 60;

QString wordsForCanvas(const SeenCanvas& canvas)
{
    const QString words = fill("%1 × %2", canvas.size.width(), canvas.size.height()) +
                          (canvas.name.isEmpty() ? QString() : ", #" + canvas.name.left(40));
    return canvas.frames ? words : fill(Text::tr("%1, never drawn"), words);
}

/// Returns a sentence on how that went. The frame is good whatever becomes of the page meanwhile.
QString recordUniforms(KeptFrame& kept, Replay& replay, Visit& visit, const SeenCanvas& canvas, double seconds)
{
    constexpr int firstLook = 9;
    constexpr int fewestFrames = 30; // Of a recording that other changes cut short.
    const qsizetype first = replay.frames.size();
    qsizetype alike = 0;
    const int wanted = kept.steps.isEmpty() ? 0 : qRound(seconds * stepsPerSecond) - 1;
    for (int stepped = 0; stepped < wanted;) {
        const int count = std::min(stepped ? stepsPerSecond : firstLook, wanted - stepped);
        const qsizetype before = alike;
        if (visit.step(canvas, count).and_then([&](const QJsonObject& part) { return replay.play(part); }))
            alike += framesAlike(kept, replay, first + alike);
        if (alike == before || first + alike < replay.frames.size() || kept.buildsUp)
            break;
        stepped += count;
    }
    const qsizetype drawn = replay.frames.size() - first;
    if (drawn > 0 && (kept.buildsUp || (alike < drawn && alike < fewestFrames)))
        return Text::tr("This is one frame: the next ones differ in more than uniforms.");
    const double ticks = alike > 1 ? double(replay.frames[first + alike - 1].tick) - replay.frames[first].tick : 0;
    const double fps =
        ticks > 0 ? std::clamp(std::round(double(alike - 1) * stepsPerSecond / ticks), 1.0, 1000.0) : stepsPerSecond;
    return addSeries(kept, replay, first, alike, fps) ? fill(Text::tr("The page's uniforms are recorded for %1 s."),
                                                             QString::number(double(alike + 1) / fps, 'g', 3))
                                                      : Text::tr("This is one frame.");
}

Result<> captureCanvas(Captured& captured, Visit& visit, const PageFolder& folder, const SeenCanvas& canvas,
                       double seconds)
{
    const Result<QJsonObject> log = visit.take(canvas);
    if (!log)
        return failure(log.error());
    Replay replay(*log, folder);
    if (Result<> played = replay.play(*log); !played)
        return played;
    const QSize size = replay.frames.value(replay.frames.size() - 1).size;
    const bool isWiped = replay.addLastResize();
    KeptFrame kept = keepLastFrameReadingBack(
        replay, [&](const QJsonObject& wanted) { return visit.texelsOf(canvas, wanted); },
        [&] { return visit.goesOn().has_value(); });
    if (Result<> alive = visit.goesOn(); !alive)
        return alive;
    const QString summary = recordUniforms(kept, replay, visit, canvas, isWiped ? 0 : seconds);
    MadeSession made = sessionOf(kept, replay, size);
    Session& session = made.session;
    session.remarks = remarksOn(visit, folder);
    remarkOnCalls(made, kept, replay, visit.refusals);
    if (!hasDraws(session) && !session.programs.isEmpty() && !session.buffers.isEmpty())
        session.remarks.append(remarkOnNoDraw(visit, folder));
    captured.session = session;
    captured.summary = session.steps.isEmpty() ? Text::tr("The page has drawn nothing.") : summary;
    if (!isWiped) // Or the picture may be from before that.
        captured.picture = SourceImage{size, arrayIn((*log)["picture"]).data.bytes()}.image().mirrored();
    captured.picture.reinterpretAsFormat(QImage::Format_RGBX8888);
    return {};
}

/// The page first, and then its scripts and shaders.
void addPageFiles(Captured& captured, const PageFolder& folder, const QString& page, const QString& address)
{
    const QStringList suffixes = shaderSuffixes() + pageSuffixes() + scriptSuffixes();
    CapturedPage& source = captured.session.page.emplace(CapturedPage{address, folder.root()});
    for (auto file = folder.served().cbegin(); file != folder.served().cend(); ++file) {
        const bool isOwn = suffixes.contains(QFileInfo(file.key()).suffix().toLower()) && !folder.isLibrary(file.key());
        if ((!isOwn && file.key() != page) || file->size() > limits::shaderBytes)
            continue;
        const QString path = QDir(folder.root()).filePath(file.key());
        source.files.insert(file.key() == page ? 0 : source.files.size(), {file.key(), {decodeText(*file), path}});
        captured.files.insert(path, *file);
    }
}

Result<Captured> visitPage(const CaptureRequest& request, const QUrl& address, Browser& browser, PageFolder& folder)
{
    Visit visit(browser, folder);
    const Result<QList<SeenCanvas>> canvases = visit.open(address, request.window)
                                                   .and_then([&] { return browser.waitFor(int(request.wait * 1000)); })
                                                   .and_then([&] { return visit.canvases(); });
    if (!canvases)
        return failure(canvases.error());
    Captured captured;
    std::ranges::transform(*canvases, std::back_inserter(captured.canvases), wordsForCanvas);
    for (const QUrl& missing : std::as_const(visit.missing)) {
        const QString wider = folder.widerRootFor(missing);
        if (captured.widerRoot.isEmpty() || (!wider.isEmpty() && wider.size() < captured.widerRoot.size()))
            captured.widerRoot = wider;
    }
    if (canvases->isEmpty()) {
        captured.session.remarks = remarksOn(visit, folder);
        captured.summary = Text::tr("The page makes no WebGL canvas.");
        if (captured.session.remarks.isEmpty())
            return failure(captured.summary + ' ' + Text::tr("If it makes one later, wait longer."));
        if (!visit.missing.isEmpty())
            captured.session.remarks.prepend(remarkOnNoDraw(visit, folder));

        return captured;
    }
    const auto rank = [](const SeenCanvas& canvas) {
        return std::tuple(canvas.frames > 0, canvas.isShown, qint64(canvas.size.width()) * canvas.size.height());
    };
    captured.canvas =
        request.canvas >= 0 ? request.canvas : int(std::ranges::max_element(*canvases, {}, rank) - canvases->begin());
    if (captured.canvas >= canvases->size())
        return failure(fill(Text::tr("There is no canvas %1. They count from 0, and the page has %2."), captured.canvas,
                            canvases->size()));
    return captureCanvas(captured, visit, folder, (*canvases)[captured.canvas], request.record).map([&] {
        return captured;
    });
}

Result<Captured> withoutBrowser(const QString& html)
{
    const QString lack =
        Text::tr("Running a page needs Chromium, Chrome or Edge, and none was found. On Debian, install one "
                 "with \"sudo apt install chromium\".");
    const std::optional<Session> session = sessionOfScriptTags(html);
    if (!session)
        return failure(lack);
    return Captured{.session = *session,
                    .summary = lack + ' ' + Text::tr("These are only the shaders in its script tags.")};
}

Result<Captured> captureFrom(const CaptureRequest& request, const std::function<bool(double)>& proceed)
{
    const bool isLocal = !isWebAddress(request.page);
    const QFileInfo file(request.page);
    const Result<QByteArray> html = isLocal ? readFile(request.page, limits::pageFileBytes) : QByteArray();
    PageFolder folder(!isLocal ? QString() : request.root.isEmpty() ? file.canonicalPath() : request.root);
    const Result<QUrl> address =
        html.and_then([&](const QByteArray&) { return isLocal ? folder.addressOf(request.page) : QUrl(request.page); });
    if (!address)
        return failure(address.error());
    const QString program = findBrowser();
    if (program.isEmpty())
        return withoutBrowser(decodeText(*html));

    const double allowed = limits::captureSeconds + request.wait + request.record;
    QElapsedTimer clock;
    clock.start();
    Browser browser(program, request.window, [&]() -> Result<> {
        const double seconds = double(clock.elapsed()) / 1000;
        if (seconds > allowed)
            return failure(
                fill(Text::tr("The page did not answer within %1 s. Does a loop in it never end?"), qRound(allowed)));
        return proceed(seconds / (seconds + 1 + request.wait / 4)) ? Result<>() : failure(Text::tr("Cancelled."));
    });
    const Result<Captured> visited = visitPage(request, *address, browser, folder);
    if (!proceed(1))
        return failure(Text::tr("Cancelled."));
    return visited.map([&](Captured captured) {
        captured.session.title = isLocal                         ? file.fileName()
                                 : address->fileName().isEmpty() ? address->host()
                                                                 : address->fileName();
        addPageFiles(captured, folder, folder.nameOf(*address), isLocal ? file.canonicalFilePath() : request.page);
        return captured;
    });
}

} // namespace

Result<Captured> capturePage(const CaptureRequest& request, const std::function<bool(double share)>& proceed)
{
    return captureFrom(request, proceed).map_error([&](const QString& why) {
        return why.contains(request.page) ? why : fill(Text::tr("Cannot capture %1. %2"), request.page, why);
    });
}

} // namespace shaderscope
