// The floor: a fragment shader drawn at 1280 x 720 with nothing around it.
// "bare_gl SHADER OUT.png" saves one frame without a display.
#include "HeadlessContext.h"
#include "PngFile.h"

#include <QFile>
#include <QImage>
#include <epoxy/gl.h>

int main(int argc, char** argv)
try {
    QFile file(argc == 3 ? argv[1] : "");
    if (!file.open(QIODevice::ReadOnly))
        return 2;
    const auto context = shaderscope::gl::HeadlessContext::create().value();
    QImage image(1280, 720, QImage::Format_RGBX8888);
    const GLuint program = glCreateProgram();
    const QByteArray corners = "#version 300 es\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, "
                               "gl_VertexID == 2 ? 3 : -1, 0, 1); }";
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const QByteArray code = stage == GL_VERTEX_SHADER ? corners : file.readAll();
        const char* text = code.constData();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "u_resolution"), float(image.width()), float(image.height()));

    GLuint array = 0;
    GLuint framebuffer = 0;
    GLuint colors = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenRenderbuffers(1, &colors);
    glBindRenderbuffer(GL_RENDERBUFFER, colors);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, image.width(), image.height());
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors);
    glViewport(0, 0, image.width(), image.height());
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return glGetError() == GL_NO_ERROR && shaderscope::writePng(argv[2], image.mirrored()) ? 0 : 1;
} catch (const std::exception& error) {
    qFatal("%s", error.what());
}
