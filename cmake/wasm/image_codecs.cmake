# What reads and writes PNG, GIF, JPEG, TIFF and the formats of stb.
library_from_source(spng ${sources}/libspng/spng FILES spng.c DEFINES SPNG_DISABLE_OPT USES zlib)
library_from_source(gif ${sources}/giflib FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c
                    openbsd-reallocarray.c)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/stb/stb.c CONTENT [[
#include <stb/stb_image.h>
]])
library_from_source(stb ${PROJECT_BINARY_DIR}/stb FILES stb.c
                    DEFINES STB_IMAGE_IMPLEMENTATION STBI_NO_STDIO)
target_include_directories(stb SYSTEM PUBLIC ${headers}/stb)

configure_header(
  libjpeg-turbo/jconfig.h.in jconfig.h JPEG_LIB_VERSION=62 VERSION=2.1.5
  LIBJPEG_TURBO_VERSION_NUMBER=2001005 BITS_IN_JSAMPLE=8 D_ARITH_CODING_SUPPORTED MEM_SRCDST_SUPPORTED)
configure_header(libjpeg-turbo/jconfigint.h.in jconfigint.h VERSION=2.1.5 INLINE=inline
                 THREAD_LOCAL=_Thread_local SIZE_T=4 HAVE_BUILTIN_CTZL)
configure_header(libjpeg-turbo/jversion.h.in jversion.h)
# What is left out is included by other files, or belongs to its programs.
library_from_source(jpeg ${sources}/libjpeg-turbo FILES j*.c
                    EXCEPT ".*ext|.*565|.*-tj|jcarith|jcstest|jpegtran|jstdhuff")

set(settings
    SIZEOF_SIZE_T=4 TIFF_SSIZE_T=int32_t STRIP_SIZE_DEFAULT=8192 TIFF_MAX_DIR_COUNT=1048576
    HOST_FILLORDER=FILLORDER_LSB2MSB HOST_BIG_ENDIAN=0 HAVE_ASSERT_H HAVE_FCNTL_H HAVE_IEEEFP
    HAVE_SYS_TYPES_H HAVE_UNISTD_H CHECK_JPEG_YCBCR_SUBSAMPLING DEFAULT_EXTRASAMPLE_AS_ALPHA
    STRIPCHOP_DEFAULT)
foreach(bits 8 16 32 64)
  list(APPEND settings TIFF_INT${bits}_T=int${bits}_t TIFF_UINT${bits}_T=uint${bits}_t)
endforeach()
foreach(part CCITT JPEG LOGLUV LZW MDI NEXT OJPEG PACKBITS PIXARLOG SUBIFD THUNDER ZIP)
  list(APPEND settings ${part}_SUPPORT)
endforeach()
configure_header(tiff/libtiff/tif_config.h.cmake.in tif_config.h ${settings})
configure_header(tiff/libtiff/tiffconf.h.cmake.in tiffconf.h ${settings})
library_from_source(tiff ${sources}/tiff/libtiff FILES tif_*.c
                    EXCEPT "tif_(jbig|jpeg_12|lerc|lzma|webp|win32|zstd)" USES jpeg zlib)

add_library(PkgConfig::image_codecs INTERFACE IMPORTED)
target_link_libraries(PkgConfig::image_codecs INTERFACE deflate gif jpeg spng stb tiff)
