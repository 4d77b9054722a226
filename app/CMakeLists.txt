shaderscope_layer(cli USES formats PRIVATE gl)
add_executable(shaderscope main.cpp)
target_link_libraries(shaderscope PRIVATE cli resources)
