add_subdirectory(controls)
add_subdirectory(games)
add_subdirectory(shell)

# The whole program but for main(), so that tests and benchmarks run what players run.
add_library(thumbcade_arcade INTERFACE)
target_link_libraries(thumbcade_arcade INTERFACE
    thumbcade_models thumbcade_resources thumbcade_translations)
foreach(module IN ITEMS input models controls games shell)
    target_link_libraries(thumbcade_arcade INTERFACE thumbcade_${module}plugin)
endforeach()
