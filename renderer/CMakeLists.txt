shaderscope_layer(session USES Qt6::Gui glm::glm tl::expected)
shaderscope_layer(glsl USES session
    PRIVATE glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits SPIRV-Tools-opt
            ${SPIRV_CROSS_GLSL} ${SPIRV_CROSS_CORE})
target_compile_definitions(glsl PUBLIC SPV_ENABLE_UTILITY_CODE)
shaderscope_layer(instrument USES glsl)
shaderscope_layer(scene USES session glsl)
shaderscope_layer(theme USES session)
shaderscope_layer(calls USES scene)
shaderscope_layer(gl USES scene PRIVATE PkgConfig::Epoxy)
shaderscope_layer(edits USES scene)
shaderscope_layer(inspect USES gl instrument)
shaderscope_layer(formats USES session PRIVATE glsl PkgConfig::Assimp)
shaderscope_layer(diagram USES calls inspect theme PRIVATE formats Qt6::Svg)
