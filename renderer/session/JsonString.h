// For writers that make their JSON text themselves.
#pragma once

#include <QJsonArray>
#include <QJsonDocument>

namespace shaderscope {

/// With its quotes, in UTF-8.
inline QByteArray jsonString(const QString& text)
{
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

} // namespace shaderscope
