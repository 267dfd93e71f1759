cmake_minimum_required(VERSION 3.22)
project(Quadrille VERSION 0.2.0 DESCRIPTION "Naval battle, morpion and Pente" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests and the benchmarks" ON)
option(QUADRILLE_WERROR "Treat compiler warnings as errors" OFF)
option(QUADRILLE_PORTABLE "Link for the Linux download, whose libraries are in lib/ beside the programs" OFF)
set(QUADRILLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets LinguistTools)
if(WIN32)
    enable_language(RC)
endif()
include(GNUInstallDirs)
include(scripts/cmake/Targets.cmake)

# Each game has a folder of this name under core/ and ui/.
set(QUADRILLE_GAMES naval morpion pente)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app/cli)
add_subdirectory(app/desktop)
add_subdirectory(app/speaker)
add_subdirectory(app/train)
include(scripts/cmake/Install.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
