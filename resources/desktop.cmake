# What it takes to put the program on a desktop: installation, and the packages.

set(resources ${CMAKE_CURRENT_LIST_DIR})
include(GNUInstallDirs)
set(app_id org.thumbcade.Thumbcade)
set_target_properties(thumbcade PROPERTIES
    MACOSX_BUNDLE_BUNDLE_NAME Thumbcade
    MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
    MACOSX_BUNDLE_INFO_PLIST ${resources}/macos/Info.plist.in
    MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
)
if(APPLE)
    foreach(language IN ITEMS zh-Hans zh-Hant)
        set(strings ${resources}/macos/${language}.lproj/InfoPlist.strings)
        target_sources(thumbcade PRIVATE ${strings})
        set_source_files_properties(${strings} PROPERTIES
            MACOSX_PACKAGE_LOCATION Resources/${language}.lproj)
    endforeach()
    set_target_properties(thumbcade-server thumbcade-strokes PROPERTIES
        INSTALL_RPATH @executable_path/../thumbcade.app/Contents/Frameworks)
endif()
install(TARGETS thumbcade thumbcade-server thumbcade-strokes BUNDLE DESTINATION .)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${resources}/fonts/OFL.txt
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/thumbcade)

if(WIN32 OR APPLE)
    if(Qt6_VERSION VERSION_LESS 6.5)
        qt_generate_deploy_qml_app_script(TARGET thumbcade FILENAME_VARIABLE deploy_script)
    else()
        qt_generate_deploy_qml_app_script(TARGET thumbcade OUTPUT_SCRIPT deploy_script)
    endif()
    install(SCRIPT ${deploy_script})
    set(CPACK_GENERATOR ZIP)
else()
    set(share ${CMAKE_INSTALL_DATAROOTDIR})
    install(FILES ${resources}/linux/${app_id}.desktop DESTINATION ${share}/applications)
    install(FILES ${resources}/linux/${app_id}.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${resources}/linux/${app_id}.png DESTINATION ${share}/icons/hicolor/128x128/apps)
    install(FILES ${resources}/art/shell/logo.svg DESTINATION ${share}/icons/hicolor/scalable/apps
            RENAME ${app_id}.svg)
    install(FILES ${resources}/linux/thumbcade-server.service DESTINATION lib/systemd/system)
    set(CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # Loaded while the program runs, so dpkg-shlibdeps cannot see them.
    string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
        qml6-module-qtquick qml6-module-qtquick-window qml6-module-qtqml qml6-module-qtqml-models
        qml6-module-qtqml-workerscript qml6-module-qtquick-templates
        qt6-qpa-plugins libgl1-mesa-dri)
endif()

set(CPACK_PACKAGE_NAME thumbcade)
set(CPACK_PACKAGE_CONTACT "The Thumbcade contributors")
set(CPACK_PACKAGE_DESCRIPTION "Six games and a lab, played by finger, mouse or keys.")
set(CPACK_STRIP_FILES ON)
include(CPack)
