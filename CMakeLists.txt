cmake_minimum_required(VERSION 3.25)
project(Rackweave VERSION 0.1.0 DESCRIPTION "Rack layout and cabling for HPC and AI clusters" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# Otherwise GCC inlines no function that a shared library could replace.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# -O3 takes longer to build and runs no faster here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(RACKWEAVE_UNITY "Compile each folder as one unit: fastest from cold, slower after one edit" ON)
option(RACKWEAVE_WERROR "Treat warnings as errors, as CI does" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport Concurrent Test LinguistTools)
find_package(SQLite3 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip)
find_path(BOOST_INCLUDE_DIR boost/graph/adjacency_list.hpp REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
# Its pkg-config file asks for a package that Debian 13 does not install with it.
find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)
find_library(ZINT_LIBRARY zint REQUIRED)

# yaml-cpp 0.8 renamed its target.
if(NOT TARGET yaml-cpp::yaml-cpp)
    add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

include(installer/cmake/targets.cmake)
include(CTest)

add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
add_subdirectory(installer)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
