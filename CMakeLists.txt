cmake_minimum_required(VERSION 4.4)
project(Thumbcade VERSION 0.1.0 DESCRIPTION "A touch arcade" LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(THUMBCADE_TESTS "Build the test suites" ON "NOT ANDROID" OFF)
cmake_dependent_option(THUMBCADE_BENCH "Build the benchmarks" OFF "NOT ANDROID" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR
        "Thumbcade needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
        "Name a newer one in CXX, and delete the build folder.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# There are no C++ modules here, and a file that is scanned for them is left out of its folder's unit.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(QT_QML_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/modules)
set(QML_IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY} CACHE STRING "Where Qt Creator finds our modules")

include(src/findqt.cmake)
qt_standard_project_setup()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Fused multiply-add would make a seeded round differ between processors.
    add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
                        -fno-math-errno)
endif()

include(src/targets.cmake)
add_subdirectory(src)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(qml)

if(THUMBCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
