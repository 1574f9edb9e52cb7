add_subdirectory(controls)
add_subdirectory(shell)

# The whole program but for main(), so that tests and benchmarks run what players run.
get_property(plugins GLOBAL PROPERTY THUMBCADE_PLUGINS)
add_library(thumbcade_arcade INTERFACE)
target_link_libraries(thumbcade_arcade INTERFACE
    ${plugins} thumbcade_app thumbcade_resources thumbcade_translations)
