find_package(ZLIB REQUIRED)

shadekiln_test(import USES import LINKS ZLIB::ZLIB)
