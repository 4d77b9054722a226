#include "Visit.h"

#include "Files.h"
#include "Open.h"

#include <QJsonDocument>
#include <QMimeDatabase>

namespace shaderscope::capture {
namespace {

constexpr qint64 longestLoadMilliseconds = 10'000; // Some requests never end.
constexpr qint64 lateDrawMilliseconds = 2000;
constexpr qint64 shortRestMilliseconds = 300; // After an error.
constexpr qint64 mediaStartMilliseconds = 700;
constexpr qint64 slowFrameMilliseconds = 150;
constexpr qsizetype mostErrors = 20;

QString recorderScript()
{
    return "(() => {\n" + decodeText(readFile(":/capture/clock.js").value()) +
           decodeText(readFile(":/capture/recorder.js").value()) + "})();";
}

QJsonObject objectIn(const QJsonValue& text)
{
    return QJsonDocument::fromJson(text.toString().toUtf8()).object();
}

QString contentTypeOf(const QString& name, const QByteArray& bytes)
{
    const QString type = name.endsWith(".mjs", Qt::CaseInsensitive) ? "text/javascript"
                         : isPage(name)                             ? "text/html"
                                        : QMimeDatabase().mimeTypeForFile(name, QMimeDatabase::MatchExtension).name();
    return type == "text/html" && bytes.isValidUtf8() ? type + "; charset=utf-8" : type;
}

} // namespace

Visit::Visit(Browser& browser, PageFolder& folder) : m_browser(browser), m_folder(folder)
{
    browser.onEvent = std::bind_front(&Visit::onEvent, this);
}

Visit::~Visit()
{
    m_browser.onEvent = {};
}

void Visit::answer(const QJsonObject& request)
{
    const QUrl address(request["request"]["url"].toString());
    const QString method = request["request"]["method"].toString();
    const Result<QByteArray> bytes = method == "GET" || method == "HEAD" ? m_folder.serve(address) : failure({});
    const QByteArray body = bytes.value_or(QByteArray());
    const QJsonObject type{{"name", "Content-Type"}, {"value", contentTypeOf(m_folder.nameOf(address), body)}};
    m_browser.send("Fetch.fulfillRequest", {{"requestId", request["requestId"]},
                                            {"responseCode", bytes ? 200 : 404},
                                            {"responseHeaders", QJsonArray{type}},
                                            {"body", QString::fromLatin1(body.toBase64())}});
}

void Visit::onException(const QJsonValue& details)
{
    const QJsonValue exception = details["exception"];
    const QString said = exception["description"].toString(exception["value"].toVariant().toString());
    Thrown error{(said.isEmpty() ? details["text"].toString() : said.section("\n    at ", 0, 0)).left(600),
                 details["url"].toString(), details["lineNumber"].toInt() + 1};
    for (const auto& frame : details["stackTrace"]["callFrames"].toArray()) { // The first that is not the recorder's.
        const QJsonObject place = frame.toObject();
        if (error.script.isEmpty())
            error = {error.message, place["url"].toString(), place["lineNumber"].toInt() + 1};
    }
    if (thrown.size() < mostErrors && std::ranges::count(thrown, error.message, &Thrown::message) == 0)
        thrown.append(error);
}

void Visit::onEvent(const QString& method, const QJsonObject& event, const QString& session)
{
    const QString request = event["requestId"].toString();
    const auto lose = [&] {
        const QUrl address = m_requests.value(request);
        const bool isIcon = event["type"] == "Other" && isImagePath(address.path()); // Of the tab.
        if (!address.isEmpty() && !isIcon && !missing.contains(address))
            missing.append(address);
    };
    if (method == "Fetch.requestPaused") {
        answer(event);
    } else if (method == "Page.javascriptDialogOpening") {
        m_browser.send("Page.handleJavaScriptDialog", {{"accept", true}}, session);
    } else if (method == "Page.loadEventFired") {
        m_loaded = true;
        ++m_activity;
    } else if (method == "Inspector.targetCrashed") {
        m_crashed = true;
    } else if (method == "Runtime.executionContextCreated" && event["context"]["auxData"]["isDefault"].toBool()) {
        m_contexts.append(event["context"]["id"].toInt());
    } else if (method == "Runtime.executionContextDestroyed") {
        m_contexts.removeAll(event["executionContextId"].toInt());
    } else if (method == "Runtime.executionContextsCleared") {
        m_contexts.clear();
        m_loaded = false;
    } else if (method == "Runtime.exceptionThrown") {
        onException(event["exceptionDetails"]);
    } else if (method == "Log.entryAdded" && event["entry"]["source"] == "rendering") {
        refusals.append(event["entry"]["text"].toString());
    } else if (method == "Network.requestWillBeSent") {
        m_playsMedia |= event["type"] == "Media";
        // A worker's script and a stream do not report their end here.
        if (!QStringList{"Media", "EventSource", "Other"}.contains(event["type"].toString()))
            m_requests.insert(request, event["request"]["url"].toString().left(2000));
    } else if (method == "Network.responseReceived" && event["response"]["status"].toInt() >= 400) {
        m_requests.insert(request, event["response"]["url"].toString());
        lose();
        m_requests.remove(request);
    } else if (method == "Network.loadingFinished" || method == "Network.loadingFailed") {
        if (method.endsWith("Failed") && !event["canceled"].toBool())
            lose();
        m_activity += m_requests.remove(request) ? 1 : 0;
    }
}

Result<QJsonValue> Visit::ask(int context, const QString& call)
{
    if (m_crashed)
        return failure(Text::tr("The page crashed the browser's tab."));
    const QJsonObject question{{"expression", "window[Symbol.for('shaderscope')]." + call},
                               {"contextId", context},
                               {"returnByValue", true},
                               {"awaitPromise", true}};
    return m_browser.call("Runtime.evaluate", question, m_tab)
        .and_then([](const QJsonObject& said) -> Result<QJsonValue> {
            if (said.contains("exceptionDetails"))
                return failure(
                    fill(Text::tr("The page could not be recorded: %1"),
                         said["exceptionDetails"]["exception"]["description"].toString().section('\n', 0, 0)));
            return said["result"]["value"];
        });
}

Result<QList<SeenCanvas>> Visit::canvases()
{
    QList<SeenCanvas> all;
    for (const int context : QList(m_contexts)) {
        const Result<QJsonValue> status = ask(context, "status()");
        if (!status && (m_browser.isOver() || m_crashed)) // Else it is an iframe that has gone.
            return failure(status.error());
        const QJsonObject said = status.value_or(QJsonValue()).toObject();
        if (context == m_contexts.value(0))
            m_ticks = said["ticks"].toInt();
        unknownContext = said["unknownContext"].toString(unknownContext).left(40);
        const QJsonArray list = said["canvases"].toArray();
        for (int index = 0; index < list.size(); ++index) {
            const QJsonValue canvas = list[index];
            all.append({canvas["name"].toString(),
                        {canvas["width"].toInt(), canvas["height"].toInt()},
                        canvas["frames"].toInt(),
                        canvas["shown"].toBool(),
                        context,
                        index,
                        canvas["hasDraws"].toBool()});
        }
    }
    return all;
}

Result<> Visit::settle()
{
    QElapsedTimer sinceStart;
    QElapsedTimer sinceActive;
    sinceStart.start();
    for (int activity = -1, ticks = 0;;) {
        const Result<QList<SeenCanvas>> seen = m_browser.waitFor(1).and_then([&] { return canvases(); });
        if (!seen)
            return failure(seen.error());
        if (std::exchange(activity, m_activity) != m_activity || !m_loaded || !m_requests.isEmpty()) {
            ticks = m_ticks;
            sinceActive.start();
        }
        const qint64 rest = m_playsMedia                                        ? mediaStartMilliseconds
                            : std::ranges::any_of(*seen, &SeenCanvas::hasDraws) ? 0
                            : !thrown.isEmpty() || !missing.isEmpty()           ? shortRestMilliseconds
                                                                                : lateDrawMilliseconds;
        const int frames = sinceActive.hasExpired(slowFrameMilliseconds) ? 1 : 2;
        if ((m_ticks >= ticks + frames && sinceActive.elapsed() >= rest) ||
            sinceStart.hasExpired(longestLoadMilliseconds))
            return {};
    }
}

Result<> Visit::open(const QUrl& address, QSize window)
{
    if (!m_folder.root().isEmpty())
        m_browser.send("Fetch.enable",
                       {{"patterns", QJsonArray{QJsonObject{{"urlPattern", PageFolder::origin + QString("*")}}}}});
    m_browser.send("Browser.setDownloadBehavior", {{"behavior", "deny"}});
    const Result<QJsonObject> tab =
        m_browser.call("Target.createTarget", {{"url", "about:blank"}}).and_then([&](const QJsonObject& made) {
            return m_browser.call("Target.attachToTarget", {{"targetId", made["targetId"]}, {"flatten", true}});
        });
    if (!tab)
        return failure(tab.error());
    m_tab = (*tab)["sessionId"].toString();
    for (const char* domain : {"Page", "Runtime", "Log", "Network", "Inspector"})
        m_browser.send(domain + QString(".enable"), {}, m_tab);
    m_browser.send(
        "Emulation.setDeviceMetricsOverride",
        {{"width", window.width()}, {"height", window.height()}, {"deviceScaleFactor", 1}, {"mobile", false}}, m_tab);
    return m_browser.call("Page.addScriptToEvaluateOnNewDocument", {{"source", recorderScript()}}, m_tab)
        .and_then([&](const QJsonObject&) {
            m_loaded = false;
            return m_browser.call("Page.navigate", {{"url", address.toString(QUrl::FullyEncoded)}}, m_tab);
        })
        .and_then([&](const QJsonObject& went) -> Result<> {
            if (went.contains("errorText"))
                return failure(fill(Text::tr("The browser could not load it: %1."), went["errorText"].toString()));
            return settle();
        });
}

Result<QJsonObject> Visit::take(const SeenCanvas& canvas)
{
    return ask(canvas.context, fill("take(%1)", canvas.index)).map(objectIn);
}

Result<QJsonObject> Visit::step(const SeenCanvas& canvas, int count)
{
    return ask(canvas.context, fill("step(%1, %2)", canvas.index, count)).map(objectIn);
}

QJsonArray Visit::texelsOf(const SeenCanvas& canvas, const QJsonObject& wanted)
{
    const QString argument = QString::fromUtf8(QJsonDocument(wanted).toJson(QJsonDocument::Compact));
    return ask(canvas.context, fill("texelsOf(%1, %2)", canvas.index, argument)).value_or(QJsonValue()).toArray();
}

} // namespace shaderscope::capture
