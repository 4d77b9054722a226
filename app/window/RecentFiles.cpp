#include "RecentFiles.h"

#include <QSettings>

namespace shaderscope::recentFiles {
namespace {

constexpr auto listKey = "files/recent";
constexpr auto resumeKey = "files/resume";
constexpr qsizetype mostEntries = 12;

} // namespace

QList<QStringList> all()
{
    QList<QStringList> entries;
    for (const QVariant& entry : QSettings().value(listKey).toList())
        entries.append(entry.toStringList());
    return entries;
}

void add(const QStringList& sources)
{
    if (sources.isEmpty())
        return;
    QVariantList entries{QVariant(sources)};
    for (const QStringList& entry : all()) {
        if (entry != sources && entries.size() < mostEntries)
            entries.append(QVariant(entry));
    }
    QSettings().setValue(listKey, entries);
}

void clear()
{
    QSettings().remove(listKey);
}

void setResume(const QStringList& sources)
{
    QSettings().setValue(resumeKey, sources);
}

QStringList takeResume()
{
    QSettings settings;
    QStringList sources = settings.value(resumeKey).toStringList();
    settings.remove(resumeKey);
    return sources;
}

} // namespace shaderscope::recentFiles
