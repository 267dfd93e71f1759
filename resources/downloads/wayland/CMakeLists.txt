# Debian installs none of Qt Wayland's private headers, so QT_WAYLAND_SOURCE names its source.
cmake_minimum_required(VERSION 3.22)
project(TitleBars LANGUAGES CXX)

find_package(Qt6 REQUIRED COMPONENTS Core WaylandClient)
add_library(title-bars MODULE title_bars.cpp)
set_target_properties(title-bars PROPERTIES AUTOMOC ON)
target_include_directories(title-bars SYSTEM PRIVATE ${QT_WAYLAND_SOURCE}/src/client/hardwareintegration)
target_link_libraries(title-bars PRIVATE Qt6::CorePrivate Qt6::WaylandClient)
