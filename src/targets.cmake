# The three kinds of target the project is made of.

# A static library of plain C++. Headers are included by their path under src/.
function(thumbcade_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
    add_library(thumbcade_${name} STATIC ${arg_SOURCES})
    set_target_properties(thumbcade_${name} PROPERTIES AUTOMOC OFF)
    target_include_directories(thumbcade_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(thumbcade_${name} PUBLIC ${arg_LINK})
endfunction()

# The QML module Thumbcade.<Name>, compiled into the program as the target thumbcade_<name>.
# USES names the other modules of ours that it builds on.
function(thumbcade_add_module Name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;QML;USES;LINK")
    string(TOLOWER thumbcade_${Name} target)

    # One flat folder in the resources, wherever the files stand in the source tree.
    foreach(file IN LISTS arg_QML)
        cmake_path(GET file FILENAME alias)
        set_source_files_properties(${file} PROPERTIES QT_RESOURCE_ALIAS ${alias})
        file(STRINGS ${file} singleton REGEX "^pragma Singleton" LIMIT_COUNT 1)
        if(singleton)
            set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
        endif()
    endforeach()

    qt_add_library(${target} STATIC)
    # What runs every frame is C++ already; compiling bindings too would only slow the build.
    set_target_properties(${target} PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    list(TRANSFORM arg_USES PREPEND Thumbcade. OUTPUT_VARIABLE dependencies)
    qt_add_qml_module(${target}
        URI Thumbcade.${Name}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        DEPENDENCIES QtQuick ${dependencies}
        SOURCES ${arg_SOURCES}
        QML_FILES ${arg_QML}
    )
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src PRIVATE .)
    list(TRANSFORM arg_USES TOLOWER)
    list(TRANSFORM arg_USES PREPEND thumbcade_)
    target_link_libraries(${target} PUBLIC Qt6::Quick ${arg_USES} ${arg_LINK})
    set_property(GLOBAL APPEND PROPERTY THUMBCADE_PLUGINS ${target}plugin)
endfunction()

# A game: RULES, which link no GUI module, and the module of its MODEL and of qml/games/<id>.
function(thumbcade_add_game Name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "RULES;MODEL;USES")
    string(TOLOWER ${Name} id)
    thumbcade_add_library(${id}_rules SOURCES ${arg_RULES} LINK thumbcade_core)
    file(GLOB views CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
         ${PROJECT_SOURCE_DIR}/qml/games/${id}/*.qml)
    thumbcade_add_module(${Name}
        SOURCES ${arg_MODEL} QML ${views} USES Round ${arg_USES} LINK thumbcade_${id}_rules)
    set(art_folder ${PROJECT_SOURCE_DIR}/qml/games/${id}/art)
    file(GLOB art CONFIGURE_DEPENDS ${art_folder}/*.svg)
    qt_add_resources(thumbcade_${id} ${id}_art PREFIX /art/${id} BASE ${art_folder} FILES ${art})
endfunction()
