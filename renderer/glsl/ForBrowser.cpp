#include "ForBrowser.h"

#include "Rewriter.h"

#include <spirv_cross/spirv_glsl.hpp>

namespace shaderscope::glsl {
namespace {

class EsCompiler : public spirv_cross::CompilerGLSL {
public:
    explicit EsCompiler(const std::vector<uint32_t>& spirv) : CompilerGLSL(spirv) {}

    QString run()
    {
        Options settings;
        settings.version = 300;
        settings.es = true;
        settings.fragment.default_float_precision = Options::Highp;
        settings.force_zero_initialized_variables = true;
        settings.enable_row_major_load_workaround = false;
        set_common_options(settings);
        // Uniforms are set by calls, and what glslang placed by itself is linked by name.
        ir.for_each_typed_id<spirv_cross::SPIRVariable>([&](uint32_t id, spirv_cross::SPIRVariable& variable) {
            if (variable.storage == spv::StorageClassUniformConstant)
                variable.initializer = 0;
            if (variable.storage != spv::StorageClassOutput)
                unset_decoration(id, spv::DecorationLocation);
        });
        return withoutUserPrefix(QString::fromStdString(compile())).replace("webgl_", "translated_");
    }
};

} // namespace

Result<QString> asEs300(const DebugForm& form)
{
    try {
        const QString code = EsCompiler(form.spirv).run();
        const qsizetype extension = code.indexOf("#extension ");
        if (extension >= 0)
            return failure(
                fill(Text::tr("It would need the extension %1."), code.sliced(extension).section(' ', 1, 1)));
        return code;
    } catch (const std::exception& error) {
        return failure(QString::fromUtf8(error.what()));
    }
}

} // namespace shaderscope::glsl
