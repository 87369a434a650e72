#pragma once

#include <map>
#include <string>

#include <nlohmann/json_fwd.hpp>

/// The lessons of library/lessons.
namespace shadekiln::workbench {

/// In order, each as the protocol's `Lesson`.
const nlohmann::json& lessons();

/// The bytes of its scene `ID.yaml`, its code and its samples, by their file names. Empty if no
/// lesson has the id.
std::map<std::string, std::string> filesOfLesson(std::string_view id);

}  // namespace shadekiln::workbench
