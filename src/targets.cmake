# How targets are made. A target takes every file in its folders but a main.cpp,
# and compiles each folder as one unit, since most of a build's time goes into reading Qt's
# headers again. Names that are private to a file must therefore differ within its folder.

function(thumbcade_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    foreach(folder IN LISTS ARGN)
        file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
        target_sources(${target} PRIVATE ${files})
    endforeach()
endfunction()

# The static library thumbcade_<name>. Headers are included by their path under src/.
function(thumbcade_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
    add_library(thumbcade_${name} STATIC)
    set_target_properties(thumbcade_${name} PROPERTIES AUTOMOC OFF)
    thumbcade_add_folders(thumbcade_${name} ${arg_FOLDERS})
    target_link_libraries(thumbcade_${name} PUBLIC ${arg_LINK})
endfunction()

# A QML module, compiled into the program as thumbcade_<name>: the C++ types in FOLDERS, and the
# QML files at or below the calling folder. Those in subfolders are private, but for singletons.
function(thumbcade_add_module name uri)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;DEPENDENCIES;LINK")
    set(target thumbcade_${name})
    qt_add_library(${target} STATIC)
    thumbcade_add_folders(${target} ${arg_FOLDERS})
    # Qt's registration code includes headers by their bare names.
    target_include_directories(${target} PRIVATE ${arg_FOLDERS})
    target_link_libraries(${target} PUBLIC Qt6::Quick ${arg_LINK})

    file(GLOB_RECURSE qml CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
    foreach(file IN LISTS qml)
        file(STRINGS ${file} singleton REGEX "^pragma Singleton" LIMIT_COUNT 1)
        if(singleton)
            set_source_files_properties(${file} PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
        elseif(file MATCHES /)
            set_source_files_properties(${file} PROPERTIES QT_QML_SKIP_QMLDIR_ENTRY TRUE)
        endif()
    endforeach()
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
        set(keep_subfolders_apart NO_GENERATE_EXTRA_QMLDIRS)
    endif()

    # What runs every frame is C++ already; compiling bindings too would only slow the build.
    set_target_properties(${target} PROPERTIES QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    qt_add_qml_module(${target}
        URI ${uri}
        VERSION 1.0
        RESOURCE_PREFIX /qt/qml
        ${keep_subfolders_apart}
        DEPENDENCIES QtQuick ${arg_DEPENDENCIES}
        QML_FILES ${qml}
    )
    get_target_property(bytecode ${target} SOURCES)
    list(FILTER bytecode INCLUDE REGEX "_qml\\.cpp$")
    set_source_files_properties(${bytecode} PROPERTIES UNITY_GROUP bytecode SKIP_UNITY_BUILD_INCLUSION OFF)
endfunction()
