#pragma once

#include <string>
#include <vector>

#include "image/image.h"

namespace shadekiln::image {

/// A file made without our encoders, and what it must decode to.
struct SampleFile {
    std::string name;
    std::string bytes;
    Image expected;
    bool hasAlpha = false;
    double tolerance = 0;
};

/// Spelled out byte by byte, from each format's specification.
std::vector<SampleFile> handMadeSamples();
/// Written by the formats' own libraries.
std::vector<SampleFile> libraryMadeSamples();

/// Headers that claim 20000 by 20000 pixels, and go no further than they must.
std::vector<std::string> oversizedHeaders();
/// Headers that claim a gigabyte of pixels, and end there.
std::vector<std::string> headersWithoutPixels();

}  // namespace shadekiln::image
