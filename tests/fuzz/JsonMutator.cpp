#include "JsonMutator.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace shaderscope::test {
namespace {

class JsonMutator {
public:
    JsonMutator(QJsonValue whole, unsigned seed) : m_whole(std::move(whole)), m_random(seed) {}

    QJsonValue changed(const QJsonValue& value)
    {
        QJsonArray array = value.toArray();
        QJsonObject object = value.toObject();
        if ((array.isEmpty() && object.isEmpty()) || below(24) == 0)
            return replacementFor(value);
        const qsizetype at = below(array.size() + object.size());
        const qsizetype choice = below(16);
        if (!object.isEmpty()) {
            const QString key = object.keys()[at];
            object.insert(key, choice == 0 ? QJsonValue::Undefined : changed(object.value(key)));
            return object;
        }
        if (choice == 0)
            array.removeAt(at);
        else if (choice == 1)
            array.insert(below(array.size() + 1), QJsonValue(array.at(at)));
        else
            array.replace(at, changed(array.at(at)));
        return array;
    }

private:
    qsizetype below(qsizetype count) { return m_random.bounded(int(count)); }

    QJsonValue anyPartOf(const QJsonValue& value)
    {
        const QJsonArray array = value.toArray();
        const QJsonObject object = value.toObject();
        if ((array.isEmpty() && object.isEmpty()) || below(8) == 0)
            return value;
        return anyPartOf(array.isEmpty() ? object.value(object.keys()[below(object.size())])
                                         : array.at(below(array.size())));
    }

    QJsonValue replacementFor(const QJsonValue& value)
    {
        const QJsonArray edges{0,
                               1,
                               -1,
                               2,
                               3,
                               4,
                               6,
                               16,
                               32,
                               0.5,
                               255,
                               256,
                               16384,
                               65536,
                               2147483647.0,
                               -2147483648.0,
                               4294967296.0,
                               1e300,
                               "",
                               true,
                               QJsonValue(),
                               QJsonArray(),
                               QJsonObject()};
        const qsizetype choice = below(4);
        if (choice == 0 && value.isDouble())
            return value.toDouble() + double(below(9) - 4);
        QJsonValue other = anyPartOf(m_whole);
        for (int tries = 0; tries < 20 && other.type() != value.type(); ++tries)
            other = anyPartOf(m_whole);
        return choice < 2 ? other : edges.at(below(edges.size()));
    }

    QJsonValue m_whole;
    QRandomGenerator m_random;
};

} // namespace

QByteArray mutatedJson(const QByteArray& text, unsigned seed)
{
    const QJsonDocument document = QJsonDocument::fromJson(text);
    const QJsonValue whole = document.isArray() ? QJsonValue(document.array()) : document.object();
    const QJsonValue value = JsonMutator(whole, seed).changed(whole);
    return document.isNull() ? QByteArray()
                             : (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject()))
                                   .toJson(QJsonDocument::Compact);
}

} // namespace shaderscope::test
