#pragma once

#include <string_view>

#include "image/image.h"

/// The ways in which Unity's texture assets store texels.
namespace shadekiln::import::unity {

struct TexelFormat {
    std::string_view name;
    int textureFormat = 0;                 ///< Its number in Unity's TextureFormat.
    std::array<int, 2> graphicsFormats{};  ///< Its numbers in GraphicsFormat, if any.
    int blockSide = 1;
    int blockBytes = 0;
    image::Format decoded = image::Format::Rgba8;
    /// Gives a block's texels row by row. Null if the format is not supported.
    void (*decodeBlock)(const uint8_t* block, Vec4* texels) = nullptr;

    int blocksAlong(int length) const { return (length + blockSide - 1) / blockSide; }
    size_t byteCount(int width, int height) const;
    /// `bytes` has at least `byteCount`. Rows keep their order.
    image::Image decode(std::string_view bytes, int width, int height) const;
    /// The same for the rows of blocks from `begin` to `end`, which are all that `blocks` holds.
    void decodeRows(const uint8_t* blocks, int begin, int end, image::Image& picture) const;
};

/// These are null for a format that is unknown.
const TexelFormat* findTextureFormat(int64_t number);
const TexelFormat* findGraphicsFormat(int64_t number);

}  // namespace shadekiln::import::unity
