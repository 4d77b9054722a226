# Each source folder is one static library whose headers only the layers that name it under USES can include.

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${SHADERSCOPE_WERROR}>:-Werror>)
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        SHADERSCOPE_VERSION="${PROJECT_VERSION}")

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5) # What takes the place of later deprecations is not in 6.4.
    add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
endif()

# Two precompiled headers serve the whole tree: one below the widgets and one for them.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
set(core_headers <QCoreApplication> <QHash> <QImage> <QSet> <glm/glm.hpp> <tl/expected.hpp>
                 <algorithm> <functional> <memory> <optional> <variant>)
set(widget_headers <QAction> <QApplication> <QBoxLayout> <QLabel> <QMenu> <QPainter> <QToolButton> <QtGui/qevent.h>)

add_library(core_pch OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(core_pch PRIVATE Qt6::Gui glm::glm tl::expected)
target_precompile_headers(core_pch PRIVATE ${core_headers})

add_library(widgets_pch OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(widgets_pch PRIVATE Qt6::Widgets glm::glm tl::expected)
target_precompile_headers(widgets_pch PRIVATE ${core_headers} ${widget_headers})

# CMake 3.25 does not run moc again when a glob finds a new file, so moc is made to depend on the list of files.
function(shaderscope_use_moc target)
    get_target_property(sources ${target} SOURCES)
    file(CONFIGURE OUTPUT ${target}_sources.txt CONTENT "${sources}")
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
                          AUTOGEN_TARGET_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}_sources.txt)
endfunction()

# shaderscope_layer(FOLDER [WIDGETS] [MOC] [USES public...] [PRIVATE private...])
function(shaderscope_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 layer "WIDGETS;MOC" "" "USES;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${folder} STATIC ${sources})
    target_include_directories(${folder} PUBLIC ${folder})
    target_link_libraries(${folder} PUBLIC ${layer_USES} PRIVATE ${layer_PRIVATE})
    if(layer_MOC)
        shaderscope_use_moc(${folder})
    endif()
    if(layer_WIDGETS)
        target_link_libraries(${folder} PUBLIC Qt6::Widgets)
        target_precompile_headers(${folder} REUSE_FROM widgets_pch)
    else()
        target_precompile_headers(${folder} REUSE_FROM core_pch)
    endif()
endfunction()
