# The settings that every target shares, and the ways to declare one.

add_library(quadrille_settings INTERFACE)
target_include_directories(quadrille_settings INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(quadrille_settings INTERFACE Threads::Threads)
if(MSVC)
    target_compile_options(quadrille_settings INTERFACE
        /W4 /utf-8 $<$<BOOL:${QUADRILLE_WERROR}>:/WX>)
else()
    target_compile_options(quadrille_settings INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
        $<$<BOOL:${QUADRILLE_WERROR}>:-Werror>)
endif()
# Qt wants position-independent code, in which GCC would otherwise inline no public function.
target_compile_options(quadrille_settings INTERFACE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(WIN32)
    target_compile_definitions(quadrille_settings INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
    # The search needs as much stack as other systems give a thread.
    target_link_options(quadrille_settings INTERFACE
        $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC does not align the stack for AVX on Windows.
    target_compile_options(quadrille_settings INTERFACE
        $<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
endif()
if(QUADRILLE_SANITIZE)
    target_compile_options(quadrille_settings INTERFACE
        -g1 -fsanitize=${QUADRILLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    # GCC's manual warns that sanitizers raise false alarms. The plain build keeps every warning.
    target_compile_options(quadrille_settings INTERFACE -w)
    target_compile_definitions(quadrille_settings INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(quadrille_settings INTERFACE -fsanitize=${QUADRILLE_SANITIZE})
    # Optimising doubles the time to compile, which only the libraries without Qt earn back.
    set(computingOptions -O1)
endif()

# quadrille_library(NAME [MOC] [HEADERS set] SOURCES ... USES ...) declares the static library
# quadrille_NAME.
function(quadrille_library name)
    cmake_parse_arguments(ARG "MOC" "HEADERS" "SOURCES;USES" ${ARGN})
    add_library(quadrille_${name} STATIC ${ARG_SOURCES})
    target_link_libraries(quadrille_${name} PUBLIC quadrille_settings ${ARG_USES})
    if(ARG_HEADERS)
        target_precompile_headers(quadrille_${name} REUSE_FROM ${ARG_HEADERS}_headers)
    endif()
    if(ARG_HEADERS STREQUAL standard)
        target_compile_options(quadrille_${name} PRIVATE ${computingOptions})
    endif()
    set_target_properties(quadrille_${name} PROPERTIES
        AUTOMOC ${ARG_MOC} POSITION_INDEPENDENT_CODE ON)
endfunction()

# Most of a file's compile time goes on these headers, so each set is compiled once and shared.
set(standardHeaders <algorithm> <array> <chrono> <cmath> <functional> <map> <memory> <numeric>
    <optional> <random> <span> <sstream> <stop_token> <string> <thread> <variant> <vector>)
set(coreHeaders ${standardHeaders} <future> <QDateTime> <QDir> <QJsonObject> <QObject> <QTimer>)
set(widgetsHeaders ${coreHeaders} <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QKeyEvent>
    <QLabel> <QPainter> <QPushButton> <QVariantAnimation>)

# quadrille_headers(NAME HEADERS ... USES ...) declares a set, for targets that use those libraries.
function(quadrille_headers name)
    cmake_parse_arguments(ARG "" "" "HEADERS;USES" ${ARGN})
    file(CONFIGURE OUTPUT ${name}_headers.cpp CONTENT "")
    add_library(${name}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}_headers.cpp)
    target_link_libraries(${name}_headers PRIVATE quadrille_settings ${ARG_USES})
    target_precompile_headers(${name}_headers PRIVATE ${ARG_HEADERS})
    set_target_properties(${name}_headers PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
endfunction()

quadrille_headers(standard HEADERS ${standardHeaders})
target_compile_options(standard_headers PRIVATE ${computingOptions})
quadrille_headers(core HEADERS ${coreHeaders} USES Qt6::Core)
quadrille_headers(widgets HEADERS ${widgetsHeaders} USES Qt6::Widgets)

# Puts a program that ships into bin/. Windows shows the description as its name.
function(quadrille_program target description)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
    elseif(QUADRILLE_PORTABLE)
        # The older kind of search path also holds for what the libraries and the plugins need.
        # Some file managers take a position-independent program for a library, and will not run it.
        set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
        target_link_options(${target} PRIVATE LINKER:--disable-new-dtags -no-pie)
    endif()
endfunction()

# Compiles resources/FILE into a target that has no Qt resources, as
# std::string_view quadrille::embedded::FUNCTION().
function(quadrille_embed target function file)
    set(input ${PROJECT_SOURCE_DIR}/resources/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${input})
    file(READ ${input} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cpp)
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include <string_view>
namespace quadrille::embedded {
std::string_view @function@() {
    static const unsigned char bytes[] = {@bytes@};
    return {reinterpret_cast<const char*>(bytes), sizeof bytes};
}
}
]])
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
