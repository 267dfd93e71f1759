find_package(Qt6 REQUIRED COMPONENTS Test)

quadrille_headers(core_test HEADERS ${coreHeaders} <QTest> USES Qt6::Network Qt6::Test)
quadrille_headers(widgets_test HEADERS ${widgetsHeaders} <QTest> USES Qt6::Network Qt6::Test Qt6::Widgets)

quadrille_library(test_support HEADERS core_test
    SOURCES support/games.cpp support/loopback.cpp support/tcp_proxy.cpp
    USES quadrille_cli quadrille_net quadrille_training Qt6::Test)
target_compile_definitions(quadrille_test_support PUBLIC
    QUADRILLE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
quadrille_library(test_window HEADERS widgets_test
    SOURCES support/window_driver.cpp USES quadrille_test_support quadrille_desktop)

add_custom_target(thread_tests)

# Wine hands a program Qt's variables only under this prefix.
if(CMAKE_CROSSCOMPILING_EMULATOR STREQUAL wine)
    set(prefix WINE)
endif()
set(environment ${prefix}QT_QPA_PLATFORM=offscreen QTEST_FUNCTION_TIMEOUT=900000 LC_ALL=C.UTF-8
    LANGUAGE= DBUS_SESSION_BUS_ADDRESS=)

# Every tst_*.cpp is one program. Those that test the window get the widgets.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} tst_*.cpp)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
if(APPLE OR WIN32 OR NOT TARGET Qt6::DBus)
    list(FILTER sources EXCLUDE REGEX desktop_portal)
endif()
# The relay is started by a shell script.
if(WIN32)
    list(FILTER sources EXCLUDE REGEX tst_relays)
endif()
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    set(headers core_test)
    if(source MATCHES "^(core|app/cli|fuzz)/")
        target_link_libraries(${name} PRIVATE quadrille_test_support)
    elseif(source MATCHES "^app/train/")
        target_link_libraries(${name} PRIVATE quadrille_train Qt6::Network Qt6::Test)
    else()
        target_link_libraries(${name} PRIVATE quadrille_test_window)
        set(headers widgets_test)
    endif()
    target_precompile_headers(${name} REUSE_FROM ${headers}_headers)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${environment}")
    # ThreadSanitizer aborts on the way that QProcess starts a program. Outside engines need no
    # thread of ours.
    if(source MATCHES "^core/(library|play|statistics|storage)/|threads" AND NOT name MATCHES engine_player)
        set_tests_properties(${name} PROPERTIES LABELS threads)
        add_dependencies(thread_tests ${name})
    endif()
endforeach()

if(TARGET tst_desktop_portal)
    target_link_libraries(tst_desktop_portal PRIVATE Qt6::DBus)
endif()
if(TARGET quadrille-speaker)
    # The helper is looked for beside the program that runs.
    set_target_properties(tst_look_and_sound PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:quadrille-speaker>)
    add_dependencies(tst_look_and_sound quadrille-speaker)
endif()
add_dependencies(tst_cli quadrille-cli)
target_compile_definitions(tst_cli PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:quadrille-cli>")
add_executable(network_player tools/network_player.cpp)
target_link_libraries(network_player PRIVATE quadrille_test_support)
add_dependencies(tst_two_processes network_player)
target_compile_definitions(tst_two_processes PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:network_player>")
add_dependencies(tst_gomocup_server pbrain-quadrille)
target_compile_definitions(tst_gomocup_server PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:pbrain-quadrille>")
add_executable(scripted_engine tools/scripted_engine.cpp)
target_link_libraries(scripted_engine PRIVATE quadrille_settings Qt6::Core)
foreach(name tst_engine_player tst_gomoku_page)
    add_dependencies(${name} quadrille-cli scripted_engine)
    target_compile_definitions(${name} PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:quadrille-cli>"
        QUADRILLE_SCRIPTED_ENGINE="$<TARGET_FILE:scripted_engine>")
endforeach()
add_dependencies(tst_program quadrille)
target_compile_definitions(tst_program PRIVATE QUADRILLE_PROGRAM="$<TARGET_FILE:quadrille>")

foreach(scale 1.25 1.5)
    add_test(NAME tst_boards_at_${scale} COMMAND tst_boards)
    set_tests_properties(tst_boards_at_${scale} PROPERTIES
        ENVIRONMENT "${environment};${prefix}QT_SCALE_FACTOR=${scale}")
endforeach()

quadrille_library(fuzz_targets HEADERS core SOURCES fuzz/targets.cpp USES quadrille_cli quadrille_net)
target_link_libraries(tst_fuzz_corpus PRIVATE quadrille_fuzz_targets)
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE quadrille_fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)


# Run by hand, so a sanitized build has no use for them.
if(NOT QUADRILLE_SANITIZE)
    foreach(source benchmarks/bench_files.cpp benchmarks/bench_library.cpp benchmarks/bench_network.cpp
            benchmarks/bench_solitaire.cpp benchmarks/bench_window.cpp tools/screenshots.cpp)
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE quadrille_test_window)
        target_precompile_headers(${name} REUSE_FROM widgets_test_headers)
    endforeach()
endif()
