#include "Translator.h"

#include "Rewriter.h"

#include <spirv-tools/optimizer.hpp>
#include <spirv_cross/spirv_glsl.hpp>

namespace shaderscope::glsl {
namespace {

QString withoutPrefix(const std::string& name)
{
    return withoutUserPrefix(QString::fromStdString(name));
}

class CrossCompiler : public spirv_cross::CompilerGLSL {
public:
    explicit CrossCompiler(const Spirv& spirv) : CompilerGLSL(spirv) {}

    Translation run()
    {
        Options settings;
        settings.version = 330;
        settings.enable_420pack_extension = false;
        settings.force_zero_initialized_variables = true;
        settings.enable_row_major_load_workaround = false;
        set_common_options(settings);
        add_header_line("#extension GL_ARB_shading_language_packing : enable");
        add_header_line("//runtime");

        auto active = get_active_interface_variables();
        Translation translation;
        for (const spirv_cross::VariableID id : active)
            describe(id, translation);
        std::ranges::sort(translation.blocks, {}, &UniformBlock::name);
        renameTypes();
        for (uint32_t id = 1; id < get_current_id_bound(); ++id) {
            // Other names are dropped: none can then clash, and renaming a local leaves the code as it was.
            if (active.contains(id))
                set_name(id, renamed(get_name(id)));
            else if (ir.ids[id].get_type() != spirv_cross::TypeType && !get_name(id).empty() &&
                     !get_name(id).starts_with(hookPrefix.data()))
                set_name(id, "");
        }
        set_enabled_interface_variables(std::move(active));
        translation.pattern = {QByteArray::fromStdString(compile()), m_literals};
        return translation;
    }

private:
    std::string constant_expression_vector(const spirv_cross::SPIRConstant& constant, uint32_t column) override
    {
        using Type = spirv_cross::SPIRType;
        Type type = get_type(constant.constant_type);
        if (type.basetype != Type::Float && type.basetype != Type::Int && type.basetype != Type::UInt)
            return CompilerGLSL::constant_expression_vector(constant, column);
        std::string marks;
        for (uint32_t row = 0; row < constant.vector_size(); ++row) {
            const uint32_t bits = constant.scalar(column, row);
            Literal literal{Scalar::Uint, bits, QByteArray::number(bits) + 'u'};
            if (type.basetype == Type::Float)
                literal = {Scalar::Float, bits,
                           QByteArray::fromStdString(convert_float_to_string(constant, column, row))};
            else if (type.basetype == Type::Int)
                literal = {Scalar::Int, bits, int(bits) < 0 ? "int(" + literal.text + ')' : QByteArray::number(bits)};
            if (literal.text.startsWith('-'))
                literal.text = '(' + literal.text + ')';
            marks += (row ? ", " : "") + (CodePattern::mark + std::to_string(m_literals.size()));
            m_literals.append(literal);
        }
        type.columns = 1;
        return constant.vector_size() > 1 ? type_to_glsl(type) + '(' + marks + ')' : marks;
    }

    static std::string renamed(const std::string& name)
    {
        return name.starts_with("gl_") ? name : driverName(withoutPrefix(name)).toStdString();
    }

    void describe(spirv_cross::VariableID id, Translation& translation) const
    {
        const spirv_cross::SPIRType& type = get_type_from_variable(id);
        const bool isBlock = has_decoration(type.self, spv::DecorationBlock);
        const QString name = withoutPrefix(get_name(isBlock ? uint32_t(type.self) : uint32_t(id)));
        translation.active.insert(name);
        if (!isBlock || type.storage != spv::StorageClassUniform)
            return;
        const int size = int(get_declared_struct_size(get_type(type.self)) + 15) / 16 * 16;
        QStringList offsets;
        for (uint32_t i = 0; i < get_type(type.self).member_types.size(); ++i)
            offsets.append(fill("%1 %2", withoutPrefix(get_member_name(type.self, i)),
                                type_struct_member_offset(get_type(type.self), i)));
        if (type.array.empty())
            translation.blocks.append({name, size, offsets.join(", ")});
        for (uint32_t i = 0; !type.array.empty() && i < std::min(type.array[0], 256U); ++i)
            translation.blocks.append({fill("%1[%2]", name, i), size, offsets.join(", ")});
    }

    /// Both stages must give a shared struct the same name, also one that the user left unnamed.
    void renameTypes()
    {
        ir.for_each_typed_id<spirv_cross::SPIRType>([&](uint32_t id, const spirv_cross::SPIRType& type) {
            if (type.self != id || type.member_types.empty())
                return;
            set_name(id, get_name(id).empty() ? "s" + renamed(get_member_name(id, 0)) : renamed(get_name(id)));
            for (uint32_t i = 0; i < type.member_types.size(); ++i)
                set_member_name(id, i, renamed(get_member_name(id, i)));
        });
    }

    QList<Literal> m_literals;
};

/// Its pattern's shape still has an index after each mark.
Result<Translation> crossCompile(const Spirv& spirv)
{
    try {
        return CrossCompiler(spirv).run();
    } catch (const std::exception& error) {
        return failure(QString::fromUtf8(error.what()));
    }
}

bool optimize(Spirv& spirv, const std::function<void(spvtools::Optimizer&)>& addPasses)
{
    spvtools::Optimizer optimizer(SPV_ENV_UNIVERSAL_1_0);
    optimizer.SetMessageConsumer([](auto&&...) {});
    addPasses(optimizer);
    spvtools::OptimizerOptions options;
    options.set_run_validator(false);
    Spirv output;
    if (!optimizer.Run(spirv.data(), spirv.size(), &output, options))
        return false;
    spirv = std::move(output);
    return true;
}

} // namespace

Result<Spirv> withIndicesClamped(Spirv spirv)
{
    if (!optimize(spirv, [](auto& passes) { passes.RegisterPass(spvtools::CreateGraphicsRobustAccessPass()); }))
        return failure(Text::tr("its array indices cannot be kept in range"));
    return spirv;
}

Result<Translation> translate(const Module& module, Stage stage, Runtime runtime)
{
    Spirv spirv = module.assembled();
    Result<Translation> translation = crossCompile(spirv);
    // SPIRV-Cross gives up on some nests of loops and comma expressions that it manages once they are optimised.
    if (!translation && optimize(spirv, [](auto& passes) { passes.RegisterPerformancePasses(); }))
        translation = crossCompile(spirv);
    if (translation) {
        CodePattern& pattern = translation->pattern;
        pattern = CodePattern::of(withRuntime(pattern.shape, stage, runtime), pattern.literals);
        translation->code = pattern.code();
    }
    return translation;
}

QByteArray driverName(const QString& name)
{
    // No keyword starts with "u_", and no double underscore remains for SPIRV-Cross to remove.
    return name.isEmpty() ? QByteArray() : "u_u" + name.toLatin1().replace('_', "_u").replace('.', ".u_u");
}

} // namespace shaderscope::glsl
