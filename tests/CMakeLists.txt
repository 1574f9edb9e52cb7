find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

include_directories(.)
add_compile_definitions(SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Tests that open windows get a display of their own. Qt's offscreen platform will not do: it
# draws in software, not as players' machines do.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(own_display ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb
                    ${XVFB_RUN} -a -s "-screen 0 1920x1200x24")
endif()

function(thumbcade_add_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    # No test reaches the real sound server or network, or depends on the user's language.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QTEST_DISABLE_STACK_DUMP=1;PULSE_SERVER=unix:/nonexistent;PIPEWIRE_REMOTE=nonexistent;LC_ALL=C.UTF-8;LANGUAGE=en;THUMBCADE_HOST_ADDRESS=127.0.0.1")
endfunction()

add_library(thumbcade_testapp STATIC support/screens.cpp support/testapp.cpp support/testapp.h)
target_link_libraries(thumbcade_testapp PUBLIC Qt6::Test thumbcade_models)
set(app thumbcade_testapp thumbcade_arcade)

# Every FOLDER/tst_NAME.cpp is the suite FOLDER/NAME.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */tst_*.cpp)
add_executable(thumbcade-tests support/suite.cpp ${suites})
target_link_libraries(thumbcade-tests PRIVATE ${app})
target_precompile_headers(thumbcade-tests PRIVATE
    <QAbstractListModel> <QJsonDocument> <QProcess> <QQmlApplicationEngine> <QQuickItem> <QQuickWindow>
    <QSignalSpy> <QTest>)
add_dependencies(thumbcade-tests thumbcade thumbcade-server thumbcade-sim thumbcade-strokes)
target_compile_definitions(thumbcade-tests PRIVATE THUMBCADE="$<TARGET_FILE:thumbcade>"
    SIM="$<TARGET_FILE:thumbcade-sim>"
    SERVER="$<TARGET_FILE:thumbcade-server>" STROKES="$<TARGET_FILE:thumbcade-strokes>")
if(NOT MSVC)
    # The time goes into the libraries; a test's own code takes longer to optimise than to run.
    target_compile_options(thumbcade-tests PRIVATE $<$<CONFIG:Release>:-Og>)
endif()
if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
    add_library(thumbcade_tsan OBJECT support/threadsanitizer.cpp)
    target_compile_options(thumbcade_tsan PRIVATE -fno-sanitize=thread)
    target_link_libraries(thumbcade_tsan PRIVATE Qt6::Core)
    target_link_libraries(thumbcade-tests PRIVATE thumbcade_tsan)
    file(READ support/threadsanitizer.cpp source)
    string(REGEX MATCHALL "_ZN[A-Za-z0-9]+" wrapped "${source}")
    list(TRANSFORM wrapped PREPEND LINKER:--wrap=)
    target_link_options(thumbcade-tests PRIVATE ${wrapped})
endif()
foreach(file IN LISTS suites)
    string(REGEX REPLACE "tst_|\\.cpp" "" name ${file})
    file(STRINGS ${file} window REGEX "^WINDOW_SUITE")
    if(window)
        set(window ${own_display})
    endif()
    thumbcade_add_test(${name} ${window} $<TARGET_FILE:thumbcade-tests> ${name})
endforeach()

add_executable(thumbcade-control-tests ui/controls/main.cpp)
target_link_libraries(thumbcade-control-tests PRIVATE Qt6::QuickTest thumbcade_arcade)
thumbcade_add_test(ui/controls ${own_display} $<TARGET_FILE:thumbcade-control-tests>)

# A program of its own, to show that the touch controls need nothing else of ours.
add_executable(thumbcade-example-tests input/examples.cpp)
target_link_libraries(thumbcade-example-tests PRIVATE Qt6::Test Qt6::Quick thumbcade_inputplugin)
thumbcade_add_test(input/examples ${own_display} $<TARGET_FILE:thumbcade-example-tests>)

set(CMAKE_AUTOMOC OFF)

# It uses no Qt, so that .ci/determinism can build it for other compilers and processors.
add_executable(thumbcade-determinism games/determinism.cpp)
target_link_libraries(thumbcade-determinism PRIVATE thumbcade_rules)
thumbcade_add_test(games/determinism thumbcade-determinism)

if(THUMBCADE_FUZZ)
    add_executable(thumbcade-fuzz net/fuzz.cpp)
    target_link_libraries(thumbcade-fuzz PRIVATE thumbcade_net)
    target_link_options(thumbcade-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(THUMBCADE_BENCH)
    add_subdirectory(bench)
    add_executable(thumbcade-gallery support/gallery.cpp)
    target_link_libraries(thumbcade-gallery PRIVATE ${app})
    # Compiled even without libFuzzer, so that it is linted and cannot rot.
    add_library(thumbcade_fuzz OBJECT net/fuzz.cpp)
    target_link_libraries(thumbcade_fuzz PRIVATE thumbcade_net)
endif()
