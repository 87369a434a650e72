#include "frontend/workbench/wire/packet.h"

#include <cstring>

#include "base/text.h"

namespace shadekiln::workbench {
namespace {

using JsonSize = uint32_t;
static_assert(std::endian::native == std::endian::little);

/// Copying and printing JSON recurse.
constexpr int kDeepestJson = 32;

}  // namespace

Json parseShallowJson(std::string_view text) {
    const auto isShallow = [](int depth, Json::parse_event_t /*event*/, Json& /*part*/) {
        return depth < kDeepestJson;
    };
    return Json::parse(text, isShallow, false);
}

Result<Packet> decodePacket(std::string packet) {
    JsonSize size = 0;
    if (packet.size() >= sizeof size) std::memcpy(&size, packet.data(), sizeof size);
    if (size == 0 || size > packet.size() - sizeof size)
        return makeError("damaged", "the packet is cut short");
    Json json = parseShallowJson(std::string_view(packet).substr(sizeof size, size));
    if (!json.is_object()) return makeError("damaged", "the packet holds no JSON object");
    packet.erase(0, sizeof size + size);
    return Packet{std::move(json), std::move(packet)};
}

std::string encodePacket(const Json& json, std::string_view bytes) {
    // Comments come in all encodings.
    const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    const auto size = std::bit_cast<std::array<char, sizeof(JsonSize)>>(JsonSize(text.size()));
    std::string packet;
    packet.reserve(size.size() + text.size() + bytes.size());
    packet.append(size.data(), size.size()).append(text).append(bytes);
    return packet;
}

std::string_view pixelBytes(const image::Image& picture) {
    return {reinterpret_cast<const char*>(picture.bytes().data()), picture.bytes().size()};
}

double plainNumber(float number) {
    return std::isfinite(number) ? parseNumber(fmt::format("{}", number)).value_or(0) : 0;
}

Vec2 pointIn(const Json& list) {
    // A float would overflow on what a double holds.
    constexpr double kFarthest = 1e6;
    return glm::clamp(glm::dvec2(list.at(0).get<double>(), list.at(1).get<double>()), -kFarthest,
                      kFarthest);
}

}  // namespace shadekiln::workbench
