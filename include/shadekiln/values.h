#pragma once

#include <array>
#include <cstdint>

namespace shadekiln {

struct Vector2 {
    float x = 0;
    float y = 0;
};

struct Vector3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

struct Vector4 {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 0;
};

/// Its four rows.
using Matrix4x4 = std::array<Vector4, 4>;

struct Color {
    float r = 0;
    float g = 0;
    float b = 0;
    float a = 1;
};

enum class CubeFace : uint8_t { PositiveX, NegativeX, PositiveY, NegativeY, PositiveZ, NegativeZ };

/// In a mask of faces, bit i stands for CubeFace i.
constexpr unsigned kAllCubeFaces = 63;

enum class Precision : uint8_t {
    Bytes,   ///< As on a screen: clamped to 0..1, and on the sRGB curve in a linear scene.
    Floats,  ///< The values that the shaders wrote.
};

}  // namespace shadekiln
