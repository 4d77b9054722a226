// Shadertoy exports of our own, in both of the site's forms.
#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace shaderscope::test {

/// As the browser's export has it; apiForm() makes the other.
inline QJsonObject toyInput(int channel, const QString& type, const QString& id, const QString& path = {},
                            bool flipped = true)
{
    return {{"channel", channel},
            {"type", type},
            {"id", id},
            {"filepath", path},
            {"sampler", QJsonObject{{"filter", "nearest"}, {"wrap", "repeat"}, {"vflip", flipped ? "true" : "false"}}}};
}

inline QJsonObject toyPass(const QString& type, const QString& code, const QJsonArray& inputs = {},
                           const QString& output = {})
{
    return {{"type", type},
            {"name", "not to be trusted"},
            {"code", code},
            {"inputs", inputs},
            {"outputs", QJsonArray{QJsonObject{{"id", output}}}}};
}

inline QString imageCode(const QString& color)
{
    return "void mainImage(out vec4 c, vec2 p) {\n  c = vec4(" + color + ");\n}";
}

inline QJsonObject toyOf(const QJsonArray& passes, const QString& id = "abc123")
{
    return {{"info", QJsonObject{{"id", id}, {"name", "Toy <" + id + '>'}, {"username", "author"}}},
            {"renderpass", passes}};
}

inline QByteArray jsonOf(const QJsonObject& toy)
{
    return QJsonDocument(toy).toJson();
}

inline QByteArray apiForm(const QJsonObject& toy)
{
    return jsonOf({{"Shader", toy}})
        .replace("\"filepath\"", "\"src\"")
        .replace("\"type\": \"buffer\",", "\"ctype\": \"buffer\",")
        .replace("\"4dXGR8\"", "257")
        .replace("\"XsXGR8\"", "258");
}

/// Buffer A counts the frames, B doubles A, and the image shows both with a constant from Common.
inline QJsonObject countingToy()
{
    const QJsonObject a = toyInput(0, "buffer", "4dXGR8");
    return toyOf({toyPass("image", imageCode("at(iChannel0), at(iChannel3), K, 0) / vec4(255"),
                          {a, toyInput(3, "buffer", "XsXGR8")}),
                  toyPass("buffer", imageCode("at(iChannel0) + 1."), {a}, "4dXGR8"),
                  toyPass("buffer", imageCode("at(iChannel0) * 2."), {a}, "XsXGR8"),
                  toyPass("common", "#define K 77\r\n#define at(s) texture(s, vec2(0.5)).r")});
}

} // namespace shaderscope::test
