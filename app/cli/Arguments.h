// What the commands share: parsing their arguments, and speaking to the terminal.
#pragma once

#include "Open.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonObject>
#include <QSize>

namespace shaderscope::cli {

enum ExitStatus { Done = 0, SceneError = 1, Unusable = 2 };

void printResult(const QString& text);
void printMessage(const QString& text);

void printJson(const QJsonObject& object);

/// The shortest that reads back the same, or NaN, Infinity or -Infinity.
QString exactText(double value, DataType type);
/// Those three are strings.
QJsonArray numbersJson(const Numbers& numbers, DataType type = DataType::Float);

/// Prints why the call or the file is unusable.
ExitStatus refuse(const QString& why);

/// Parses a command's arguments, and answers --help. A status means that the command is over.
std::optional<ExitStatus> parse(QCommandLineParser& parser, const QStringList& arguments);

QCommandLineOption sizeOption();
QCommandLineOption outputOption(const QString& description);

/// From --size; an invalid size when it was not given.
Result<QSize> sizeFrom(const QCommandLineParser& parser, const char* option = "size");
Result<int> wholeFrom(const QCommandLineParser& parser, const char* option);

/// From -o, which must have one of these endings.
Result<QString> outputFrom(const QCommandLineParser& parser, const QStringList& suffixes);

} // namespace shaderscope::cli
