add_library(testsupport OBJECT)
# Optimizing the tests' own code would double their build time and gain nothing.
target_compile_options(testsupport PUBLIC $<$<CONFIG:Release>:-O0>)
rackweave_sources(testsupport support)
rackweave_precompile(testsupport ${RACKWEAVE_CORE_HEADERS} <QTest>)
target_link_libraries(testsupport PUBLIC drawing Qt6::Test Qt6::Widgets)
target_compile_definitions(testsupport PUBLIC
    RACKWEAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RACKWEAVE_CLI_PATH="$<TARGET_FILE:rackweave-cli>"
    RACKWEAVE_LUPDATE_PATH="$<TARGET_FILE:Qt6::lupdate>")
if(WIN32)
    # So that a helper can skip the test that calls it.
    target_compile_definitions(testsupport PRIVATE QTEST_THROW_ON_SKIP)
    # Unoptimized, a folder of tests has more sections than a plain object file holds.
    target_compile_options(testsupport INTERFACE -Wa,-mbig-obj)
endif()

# One program for each folder, and one CTest test for each NAMEtest.cpp in it.
function(rackweave_test_program folder library)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*test.cpp)
    if(NOT files)
        return()
    endif()
    add_executable(${folder}-tests)
    rackweave_sources(${folder}-tests ${folder})
    rackweave_precompile(${folder}-tests ${RACKWEAVE_CORE_HEADERS} <QTest>)
    rackweave_moc(${folder}-tests)
    target_link_libraries(${folder}-tests PRIVATE testsupport ${library} Qt6::Svg SQLite::SQLite3 ZLIB::ZLIB)
    add_dependencies(${folder}-tests rackweave-cli)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        add_test(NAME ${folder}.${name} COMMAND ${folder}-tests ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 600)
    endforeach()
endfunction()

foreach(folder IN ITEMS storage design analysis exchange paperwork site power)
    rackweave_test_program(${folder} drawing)
endforeach()
foreach(folder IN ITEMS canvas desktop)
    rackweave_test_program(${folder} desktop)
endforeach()

add_subdirectory(screenshots)
# It reads memory use from /proc and from glibc.
if(LINUX)
    add_subdirectory(benchmark)
endif()
if(RACKWEAVE_FUZZ)
    add_subdirectory(fuzz)
endif()
