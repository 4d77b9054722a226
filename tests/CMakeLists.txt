find_package(Qt6 REQUIRED COMPONENTS Test Network)

# One program for the layers that need no display and one for those that do. CTest runs each class by itself.
function(shaderscope_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 tests "ON_SCREEN" "PCH" "FOLDERS;SUPPORT;USES")
    list(TRANSFORM tests_FOLDERS APPEND /*Test.cpp)
    file(GLOB classes CONFIGURE_DEPENDS ${tests_FOLDERS})
    add_executable(${name} ${classes} ${tests_SUPPORT} support/Harness.cpp support/Sessions.cpp
                   support/GeneratedScenes.cpp)
    target_include_directories(${name} PRIVATE support)
    target_link_libraries(${name} PRIVATE Qt6::Test resources ${tests_USES})
    target_compile_definitions(${name} PRIVATE SHADERSCOPE_PROGRAM="$<TARGET_FILE:shaderscope>"
                               SHADERSCOPE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
    target_precompile_headers(${name} PRIVATE ${tests_PCH} <QTest> <glm/glm.hpp> <tl/expected.hpp>)
    shaderscope_use_moc(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    foreach(file IN LISTS classes)
        cmake_path(GET file STEM class)
        add_test(NAME ${class} COMMAND ${name} ${class})
        if(tests_ON_SCREEN) # Two at once would take the keyboard focus from each other.
            set_tests_properties(${class} PROPERTIES RESOURCE_LOCK screen)
        endif()
    endforeach()
endfunction()

shaderscope_tests(headless_tests PCH <QProcess> FOLDERS session glsl scene calls gl edits assist inspect formats exports capture cli
                  SUPPORT support/HeadlessMain.cpp support/Painter.cpp support/PassSessions.cpp
                  USES exports capture formats edits assist inspect calls Qt6::Network PkgConfig::Epoxy)
shaderscope_tests(window_tests ON_SCREEN PCH <QApplication>
                  FOLDERS document editor viewport inspectors data vertices diagram state pixels debugger window
                  SUPPORT support/WindowMain.cpp support/WindowDriver.cpp support/ContextLoss.cpp
                  USES window translations PkgConfig::Epoxy)

# It names functions of Qt 6.4.
if(Qt6_VERSION VERSION_LESS 6.5)
    add_library(qt_hand_overs OBJECT support/QtHandOvers.cpp)
    target_link_libraries(qt_hand_overs PRIVATE Qt6::Core)
endif()
if(TARGET qt_hand_overs AND CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=thread")
    file(READ support/QtHandOvers.cpp hand_overs)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9_]+" symbols "${hand_overs}")
    list(TRANSFORM symbols PREPEND "LINKER:--wrap=")
    target_link_options(window_tests PRIVATE ${symbols})
    target_link_libraries(window_tests PRIVATE qt_hand_overs)
endif()

add_executable(open_model_bench EXCLUDE_FROM_ALL bench/OpenModel.cpp)
target_link_libraries(open_model_bench PRIVATE formats resources PkgConfig::Assimp)

# What clang-tidy needs generated before it can read the sources.
add_custom_target(moc DEPENDS headless_tests_autogen window_tests_autogen)

add_executable(window_bench EXCLUDE_FROM_ALL bench/WindowBench.cpp bench/VertexTable.cpp bench/Inspectors.cpp bench/Editing.cpp
               support/WindowDriver.cpp support/Sessions.cpp support/GeneratedScenes.cpp)
target_include_directories(window_bench PRIVATE support)
target_link_libraries(window_bench PRIVATE window resources Qt6::OpenGL Qt6::Test)

add_executable(bare_gl EXCLUDE_FROM_ALL bench/BareGl.cpp)
target_link_libraries(bare_gl PRIVATE gl formats PkgConfig::Epoxy)

add_executable(debugger_bench EXCLUDE_FROM_ALL bench/Debugger.cpp support/Painter.cpp)
target_include_directories(debugger_bench PRIVATE support)
target_link_libraries(debugger_bench PRIVATE formats inspect resources)

# Without libFuzzer it is only compiled, so that it stays in step with the readers.
if(SHADERSCOPE_FUZZ)
    add_executable(fuzz_readers fuzz/Readers.cpp fuzz/JsonMutator.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/Readers.cpp fuzz/JsonMutator.cpp)
endif()
target_compile_definitions(fuzz_readers PRIVATE SHADERSCOPE_TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(fuzz_readers PRIVATE assist calls capture formats resources)

add_test(NAME Installs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
