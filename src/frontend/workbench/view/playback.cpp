#include "frontend/workbench/view/playback.h"

namespace shadekiln::workbench {

Vec3 Playback::steering() const {
    const auto axis = [&](const char* more, const char* less) {
        return std::ranges::count(keys, more) - std::ranges::count(keys, less);
    };
    return {axis("D", "A"), axis("E", "Q"), axis("W", "S")};
}

std::vector<script::KeyPress> Playback::presses(std::vector<script::KeyPress> given) const {
    for (const std::string& key : keys) given.push_back({key});
    return given;
}

}  // namespace shadekiln::workbench
