#include "frontend/workbench/content/lessons.h"

#include <nlohmann/json.hpp>

#include "base/check.h"
#include "base/text.h"
#include "frontend/workbench/content/embedded.h"
#include "frontend/workbench/content/samples.h"
#include "import/yaml/yaml.h"

namespace shadekiln::workbench {
namespace {

nlohmann::json jsonOfYaml(const import::Value& value) {
    if (value.isText())
        return value.number() ? nlohmann::json(*value.number()) : nlohmann::json(value.text());
    nlohmann::json json;
    for (const import::Value& item : value.items()) json.push_back(jsonOfYaml(item));
    for (const import::Entry& entry : value.entries())
        json[std::string(entry.key.text())] = jsonOfYaml(entry.value);
    return json;
}

nlohmann::json readLessons() {
    nlohmann::json all;
    for (const std::string_view topic : {"lighting", "textures", "cubemaps", "mirrors"}) {
        const std::string path = fmt::format("library/lessons/{}.yaml", topic);
        const SourceFile source{path, std::string(*embeddedFile(path))};
        import::ValueStore store;
        const Result<import::Value> listed = import::parseYaml(SourceRange::whole(source), store);
        SHADEKILN_CHECK(listed);
        for (nlohmann::json& lesson : jsonOfYaml(*listed)) {
            lesson["topic"] = topic;
            all.push_back(std::move(lesson));
        }
    }
    return all;
}

}  // namespace

const nlohmann::json& lessons() {
    static const nlohmann::json kLessons = readLessons();
    return kLessons;
}

std::map<std::string, std::string> filesOfLesson(std::string_view id) {
    const auto lesson = std::ranges::find_if(
        lessons(), [&](const nlohmann::json& each) { return each.at("id") == id; });
    if (lesson == lessons().end()) return {};
    const std::string sceneName = fmt::format("{}.yaml", id);
    const std::string scene(*embeddedFile("library/lessons/scenes/" + sceneName));

    std::map<std::string, std::string> files{{sceneName, scene}};
    const std::string mentions = scene + lesson->at("steps").dump();
    for (const std::string_view word : split(mentions, " \n\",[]{}")) {
        const std::string name(word);
        if (const Sample* sample = findSample(name)) files[name] = bytesOf(*sample);
        for (const library::File& file : embeddedFiles()) {
            if (file.path.ends_with("/" + name)) files[name] = file.text;
        }
    }
    return files;
}

}  // namespace shadekiln::workbench
