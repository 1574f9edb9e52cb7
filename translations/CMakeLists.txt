qt_add_library(thumbcade_translations STATIC)
qt_add_lrelease(thumbcade_translations
    TS_FILES thumbcade_zh_CN.ts thumbcade_zh_TW.ts QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(thumbcade_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
