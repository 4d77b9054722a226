#include "Commands.h"
#include "Compiler.h"
#include "Dialogs.h"
#include "FileCommands.h"
#include "Languages.h"
#include "Limits.h"
#include "Model.h"
#include "ModelProcess.h"
#include "Preferences.h"
#include "Report.h"
#include "Startup.h"
#include "Theme.h"
#include "ViewWindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QIcon>
#include <QImageReader>
#include <QLoggingCategory>
#include <QRegularExpression>

#include <clocale>
#include <future>

using namespace shaderscope;

namespace {

QString usage()
{
    return Text::tr("Usage: shaderscope [FILE]                      open the window\n"
                    "       shaderscope --view FILE [--size WxH]    show the picture alone, and follow the file\n"
                    "       shaderscope examples                    list the examples\n"
                    "       shaderscope render FILE -o OUT.png      save a picture; also .mp4, .webm, .gif, ####.png\n"
                    "       shaderscope check FILE... [--json]      report what is wrong\n"
                    "       shaderscope vertices FILE [--draw N]    list a draw's vertices\n"
                    "       shaderscope state FILE [--draw N]       print or draw its WebGL state\n"
                    "       shaderscope pixel FILE --at X,Y         list what happened to a pixel\n"
                    "       shaderscope trace FILE --at X,Y         print each step of its shader\n"
                    "       shaderscope capture PAGE -o OUT         save a frame of a WebGL page as a session\n"
                    "       shaderscope convert FILE -o OUT         save a .shaderscope session or an .html page\n\n"
                    "FILE is a session, a Shadertoy export, a model, a fragment shader, a vertex and a\nfragment "
                    "shader, or example:NAME.\n"
                    "Each command has its own --help. Only the two windows need a display.");
}

/// Qt gives the C library the user's locale when the first application is made, and libraries print numbers with that.
void keepDecimalPoints()
{
    std::setlocale(LC_NUMERIC, "C");
}

/// Qt aborts when it finds no display or no GLX. That is the user's to mend, so it gets a message and a status.
void refuseInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    cli::printMessage(message);
    if (type == QtFatalMsg)
        std::_Exit(
            cli::refuse(Text::tr("The window needs a display with OpenGL 3.3. The commands under --help need none.")));
}

int refuseInWindow(const QString& why)
{
    cli::refuse(why);
    showError(nullptr, Text::tr("Shaderscope cannot start."), why);
    return cli::Unusable;
}

/// Nothing when the context was lost; `state` is then the document's.
std::optional<int> runView(const QStringList& names, DocumentState& state, QSize size, bool held)
{
    constexpr int lost = -1;
    Result<std::unique_ptr<RenderThread>> thread = RenderThread::create();
    if (!thread)
        return cli::refuse(thread.error());
    ViewWindow window(std::move(*thread), state, size, held);
    Findings printed;
    QObject::connect(&window.preview(), &Preview::changed, &window, [&] {
        Findings findings = window.preview().findings();
        findings.removeIf([](const Finding& finding) { return finding.severity == Severity::Note; });
        if (std::exchange(printed, findings) != findings)
            cli::Report(names, window.document().session()).print(findings);
    });
    QObject::connect(&window.document(), &Document::diskTrouble, &window, cli::printMessage);
    QObject::connect(&window.preview().renderThread(), &RenderThread::contextLost, &window,
                     [] { QApplication::exit(lost); });
    window.show();
    qInstallMessageHandler(nullptr);
    const int status = QApplication::exec();
    state = window.document().state();
    return status == lost ? std::nullopt : std::optional(status);
}

int runViews(const QStringList& names, DocumentState state, QSize size)
{
    for (bool held = false;; held = true) {
        if (const std::optional<int> status = runView(names, state, size, held))
            return *status;
        cli::printMessage(Text::tr("The graphics driver was reset. Press Space to draw again."));
        RenderThread::renewSharedContext();
    }
}

int runWindow(int& argc, char** argv, const QStringList& arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(usage());
    parser.addOptions({{{"v", "version"}, Text::tr("Show the version.")},
                       {"view", Text::tr("Show the picture alone.")},
                       cli::sizeOption()});

    {
        const QCoreApplication forHelpText(argc, argv);
        keepDecimalPoints();
        if (const auto status = cli::parse(parser, arguments))
            return *status;
    }
    if (parser.isSet("version")) {
        cli::printResult("Shaderscope " SHADERSCOPE_VERSION);
        return cli::Done;
    }
    const QStringList names = parser.positionalArguments();
    if (!names.isEmpty() && !names.first().contains(QRegularExpression("[./:]")) && !QFileInfo::exists(names.first()))
        return cli::refuse(fill(Text::tr("\"%1\" is neither a command nor a file. See --help."), names.first()));
    const Result<QSize> size = cli::sizeFrom(parser);
    if (!size)
        return cli::refuse(size.error());
    const bool viewOnly = parser.isSet("view");
    if (size->isValid() && !viewOnly)
        return cli::refuse(Text::tr("--size goes with --view, or with a command."));

    // glslang's tables are built, and the file is read, while Qt and the driver start.
    const QString language = viewOnly ? "en" : chosenLanguage();
    std::promise<void> translated;
    const std::future<void> translation = translated.get_future();
    const std::shared_future opening = std::async(std::launch::async, [&] {
                                           if (language != "en") // Its notes and errors are worded as they come up.
                                               translation.wait();
                                           return openSources(names);
                                       }).share();
    const auto warming = std::async(std::launch::async, [opening] {
        glsl::warmUp();
        if (const Result<Opened>& opened = opening.get(); opened && !opened->session.programs.isEmpty())
            SceneBuilder().programsOf({.programs = opened->session.programs.first(1)});
    });
    RenderThread::prepareApplication();
    qInstallMessageHandler(refuseInsteadOfAborting);
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Shaderscope");
    QApplication::setDesktopFileName("shaderscope");
    installLanguage(language);
    translated.set_value();
    const Result<Opened>& opened = opening.get();
    if (viewOnly)
        return opened ? runViews(names, DocumentState::of(*opened), *size) : cli::refuse(opened.error());
    if (!opened && !names.isEmpty() && !isPage(names.first()))
        cli::refuse(opened.error());

    applySavedTheme();
    QApplication::setWindowIcon(themedIcon("shaderscope"));
    Result<MainWindows> windows = openWindows(opened ? std::optional(*opened) : std::nullopt);
    if (!windows)
        return refuseInWindow(windows.error());
    rebuildOnContextLoss(*windows);
    qInstallMessageHandler(nullptr);
    if (!opened && isModelPath(names.value(0)))
        showError(windows->back().get(), Text::tr("Nothing was opened."), opened.error());
    else if (!opened && !names.isEmpty())
        windows->back()->files().open(names); // It says why not, asks which shader of several, or captures a page.
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("shaderscope");
    QCoreApplication::setOrganizationName("shaderscope");
    QLoggingCategory::setFilterRules("qt.gui.imageio.info=false"); // libpng's, about harmless color profiles.
    QImageReader::setAllocationLimit(int(limits::textureBytes >> 20));
    if (isModelRequest(argc, argv)) {
        const QCoreApplication application(argc, argv);
        keepDecimalPoints();
        installLanguage(installedLanguage());
        serveModelRequest(argv);
    }
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments.append(QString::fromUtf8(argv[i]));

    for (const cli::Command& command : cli::commands) {
        if (arguments.value(1) == command.name) {
            QLoggingCategory::setFilterRules(
                "default.warning=false\nqt.gui.imageio.info=false"); // Qt's, about a desktop that is not needed.
            qputenv("QT_QPA_PLATFORM", "offscreen");
            qputenv("LC_ALL", "C.UTF-8");      // What a command writes is the same for everyone.
            qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would want its display.
            const std::unique_ptr<QCoreApplication> application = command.needsFonts
                                                                      ? std::make_unique<QGuiApplication>(argc, argv)
                                                                      : std::make_unique<QCoreApplication>(argc, argv);
            return command.run(arguments.mid(1));
        }
    }
    return runWindow(argc, argv, arguments);
}
