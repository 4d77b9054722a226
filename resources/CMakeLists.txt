file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} capture/* examples/* icons/* page/* runtime/* templates/* themes/*)
add_library(resources STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources shaderscope_resources PREFIX / FILES ${files})
