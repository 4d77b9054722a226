# The update_translations target brings the catalogues up to date with the sources.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../app/*.cpp ../app/*.h ../renderer/*.cpp ../renderer/*.h)
add_library(translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations catalogues PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# English is the source language, so its catalogue holds only the plural forms.
qt_add_lupdate(translations TS_FILES shaderscope_en.ts SOURCES ${sources} OPTIONS -pluralonly -locations none -no-obsolete)
