#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "base/result.h"
#include "frontend/workbench/wire/limits.h"
#include "image/image.h"

namespace shadekiln::workbench {

using Json = nlohmann::json;

/// What travels between the page and the engine; see web/workbench/src/protocol/index.ts.
struct Packet {
    Json json;
    std::string bytes;
};

/// Discarded, unless it is JSON. What lies too deep is left out.
Json parseShallowJson(std::string_view text);

Result<Packet> decodePacket(std::string packet);
std::string encodePacket(const Json& json, std::string_view bytes = {});

/// The pixels of an 8-bit picture, as they are.
std::string_view pixelBytes(const image::Image& picture);

/// In the fewest digits that give the same float, so that 0.1 stays 0.1. A NaN is 0.
double plainNumber(float number);

template <int kLength>
Json listOf(glm::vec<kLength, float> vector) {
    Json list = Json::array();
    for (int i = 0; i < kLength; ++i) list.push_back(plainNumber(vector[i]));
    return list;
}

/// Throws, as Json does, unless it is a list of two numbers.
Vec2 pointIn(const Json& list);

}  // namespace shadekiln::workbench
