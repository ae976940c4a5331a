# Each rackweave_LANGUAGE.ts is built into both programs, as :/translations/rackweave_LANGUAGE.qm.
file(GLOB languages CONFIGURE_DEPENDS *.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(translations STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Brings new and changed strings into the .ts files, to be translated with Qt Linguist.
add_custom_target(update-translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app model views -ts ${languages}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
