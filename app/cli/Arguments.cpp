#include "Arguments.h"

#include "Folders.h"
#include "Limits.h"

#include <QFileInfo>

#include <QJsonDocument>

#include <cstdio>

namespace shaderscope::cli {
namespace {

void printLine(std::FILE* stream, const QString& text)
{
    const QByteArray line = text.toUtf8() + '\n';
    std::fwrite(line.constData(), 1, line.size(), stream);
}

} // namespace

void printResult(const QString& text)
{
    printLine(stdout, text);
}

void printMessage(const QString& text)
{
    printLine(stderr, text);
}

void printJson(const QJsonObject& object)
{
    printResult(QString::fromUtf8(QJsonDocument(object).toJson().trimmed()));
}

QString exactText(double value, DataType type)
{
    return QString::fromLatin1(std::isfinite(value) ? elementText(type, value + 0.0) : numberText(value));
}

QJsonArray numbersJson(const Numbers& numbers, DataType type)
{
    QJsonArray array;
    for (const double number : numbers) {
        const QString text = exactText(number, type);
        array.append(std::isfinite(text.toDouble()) && std::isfinite(number) ? QJsonValue(text.toDouble())
                                                                             : QJsonValue(text));
    }
    return array;
}

ExitStatus refuse(const QString& why)
{
    printMessage("shaderscope: error: " + why);
    return Unusable;
}

std::optional<ExitStatus> parse(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    parser.addOption(
        {{"I", "include"}, Text::tr("Look for #include files in this folder too. May be repeated."), "DIR"});
    parser.addOption({"media", Text::tr("Look for Shadertoy's media in this folder too. May be repeated."), "DIR"});
    if (!parser.parse(arguments))
        return refuse(parser.errorText() + ' ' + Text::tr("See --help."));
    for (const auto& [option, kind] : {std::pair("include", FolderKind::Includes), {"media", FolderKind::Media}}) {
        for (const QString& folder : parser.values(option)) {
            if (!QFileInfo(folder).isDir())
                return refuse(fill(Text::tr("--%1: there is no folder %2."), option, folder));
            addFolder(kind, folder);
        }
    }
    if (!parser.isSet("help"))
        return std::nullopt;
    // Qt's first line names only the program; the description has the real usage.
    printResult(parser.helpText().section('\n', 1).trimmed());
    return Done;
}

QCommandLineOption sizeOption()
{
    return {"size", Text::tr("The picture's size in pixels (default: the session's canvas)."), "WxH"};
}

QCommandLineOption outputOption(const QString& description)
{
    return {{"o", "output"}, description, "OUT"};
}

Result<QSize> sizeFrom(const QCommandLineParser& parser, const char* option)
{
    if (!parser.isSet(option))
        return QSize();
    const QStringList sides = parser.value(option).toLower().split('x');
    const QSize size(sides.first().toInt(), sides.last().toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > limits::pictureSide) {
        return failure(fill(Text::tr("--%1 takes a width and a height from 1 to %2, such as 800x600, not \"%3\"."),
                            option, limits::pictureSide, parser.value(option)));
    }
    return size;
}

Result<int> wholeFrom(const QCommandLineParser& parser, const char* option)
{
    bool good = false;
    const int number = parser.value(option).toInt(&good);
    if (!good || number < 0)
        return failure(
            fill(Text::tr("--%1 takes a whole number from 0 up, not \"%2\"."), option, parser.value(option)));
    return number;
}

Result<QString> outputFrom(const QCommandLineParser& parser, const QStringList& suffixes)
{
    const QString path = parser.value("output");
    const QString choices = "OUT" + suffixes.join(", OUT");
    if (path.isEmpty())
        return failure(fill(Text::tr("Name the file to write with -o %1."), choices));
    if (std::ranges::none_of(suffixes,
                             [&](const QString& suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); }))
        return failure(fill(Text::tr("%1 has another ending than this command writes. Use -o %2."), path, choices));
    return path;
}

} // namespace shaderscope::cli
