#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

/// Pictures and models for those who follow a tutorial and have none of their own.
namespace shadekiln::workbench {

struct Sample {
    enum class Kind : uint8_t { Picture, Cube, Model };

    std::string_view name;  ///< Of its file.
    Kind kind = Kind::Picture;
};

std::span<const Sample> samples();

/// Null if none has the name.
const Sample* findSample(std::string_view name);

/// Makes the file at the first call. The sample must be one of `samples`.
std::string bytesOf(const Sample& sample);

}  // namespace shadekiln::workbench
