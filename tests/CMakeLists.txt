find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)

# Tests that open windows get a display of their own. Qt's offscreen platform will not do: it
# draws without the scene graph's geometry nodes.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
    set(own_display ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb
                    ${XVFB_RUN} -a -s "-screen 0 1920x1200x24")
endif()

# The suite in <path>.cpp, named by that path without "tst_".
function(thumbcade_add_test path)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOW" "" "LINK")
    string(REPLACE tst_ "" name ${path})
    string(REPLACE / _ target tst_${name})
    add_executable(${target} ${path}.cpp)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_include_directories(${target} PRIVATE .)
    target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PRIVATE Qt6::Test ${arg_LINK})
    if(NOT arg_WINDOW)
        set(own_display "")
    endif()
    add_test(NAME ${name} COMMAND ${own_display} $<TARGET_FILE:${target}>)
    # No test reaches the real sound server, or depends on the user's language.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "PULSE_SERVER=unix:/nonexistent;PIPEWIRE_REMOTE=nonexistent;LC_ALL=C.UTF-8;LANGUAGE=en")
endfunction()

add_library(thumbcade_testapp STATIC support/testapp.cpp support/testapp.h)
target_include_directories(thumbcade_testapp PUBLIC .)
target_link_libraries(thumbcade_testapp PUBLIC Qt6::Test thumbcade_app)
set(app thumbcade_testapp thumbcade_arcade)

thumbcade_add_test(core/tst_clock LINK thumbcade_core)
thumbcade_add_test(core/tst_geometry LINK thumbcade_core)
thumbcade_add_test(input/tst_controls LINK thumbcade_input)
thumbcade_add_test(input/tst_joystick LINK thumbcade_input)
thumbcade_add_test(input/tst_swipe LINK thumbcade_input)
thumbcade_add_test(services/tst_mixer LINK thumbcade_services thumbcade_resources)
thumbcade_add_test(services/tst_profile LINK thumbcade_services)
thumbcade_add_test(round/tst_round LINK thumbcade_snake)
thumbcade_add_test(app/tst_everygame LINK thumbcade_app)
thumbcade_add_test(app/tst_languages LINK thumbcade_app thumbcade_resources thumbcade_translations)
thumbcade_add_test(app/tst_options LINK thumbcade_app)
thumbcade_add_test(games/tst_arena LINK thumbcade_arena_rules)
thumbcade_add_test(games/tst_jump LINK thumbcade_jump_rules)
thumbcade_add_test(games/tst_snake LINK thumbcade_snake_rules)
thumbcade_add_test(ui/tst_controls WINDOW LINK Qt6::QuickTest thumbcade_arcade)
thumbcade_add_test(render/tst_crowd WINDOW LINK thumbcade_render)
thumbcade_add_test(ui/tst_arena WINDOW LINK ${app})
thumbcade_add_test(ui/tst_jump WINDOW LINK ${app})
thumbcade_add_test(ui/tst_shell WINDOW LINK ${app})
thumbcade_add_test(ui/tst_snake WINDOW LINK ${app})

if(THUMBCADE_BENCH)
    add_subdirectory(bench)
endif()
