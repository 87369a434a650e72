#include "frontend/workbench/calls/bookmark.h"

#include "frontend/workbench/files/file_kind.h"
#include "scene/geometry/primitives.h"

namespace shadekiln::workbench {
namespace {

constexpr int kBookmarkVersion = 1;

bool namesFile(const std::string& value) {
    return kindOfFile(value) != AssetFile::Other;
}

}  // namespace

Json describeStage(const stage::InputOptions& loading, const Folder& folder) {
    return {{"kind", stage::kStageNames[static_cast<size_t>(loading.stage)]},
            {"mesh", namesFile(loading.mesh) ? folder.nameOf(loading.mesh) : loading.mesh}};
}

Status readStage(const Json& stage, const Folder& folder, stage::InputOptions& loading) {
    const std::string name = stage.at("kind");
    const auto kind = std::ranges::find(stage::kStageNames, name);
    if (kind == stage::kStageNames.end())
        return makeError("usage", fmt::format("there is no stage named {}", name));
    loading.stage = static_cast<stage::StageKind>(kind - stage::kStageNames.begin());
    loading.picture.clear();
    const std::string mesh = stage.at("mesh");
    if (stage.at("mesh") == describeStage(loading, folder)["mesh"]) return {};
    const Result<Path> file =
        mesh.empty() || scene::primitive(mesh) ? Path(mesh) : folder.toRead(mesh);
    if (file) loading.mesh = file->string();
    return withoutValue(file);
}

std::string bookmarkOf(const Source& source, const Folder& folder) {
    Json values = Json::array();
    for (const auto& [target, value] : source.values)
        values.push_back(
            {target.first, target.second, namesFile(value) ? folder.nameOf(value) : value});
    const Json bookmark{{"version", kBookmarkVersion},
                        {"input", source.input.empty() ? "" : folder.nameOf(source.input)},
                        {"stage", describeStage(source.loading, folder)},
                        {"values", std::move(values)}};
    return bookmark.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Source> sourceIn(const std::string& bookmark, const Folder& folder) {
    const Json json = parseShallowJson(bookmark);
    if (!json.is_object() || json.value("version", 0) != kBookmarkVersion)
        return makeError("damaged", "the bookmark is damaged, or from a later release");
    Source source;
    if (const std::string input = json.at("input"); !input.empty()) {
        const Result<Path> file = folder.toRead(input);
        if (!file) return file.error();
        source.input = *file;
    }
    if (const Status read = readStage(json.at("stage"), folder, source.loading); !read)
        return read.error();
    for (const Json& entry : json.at("values")) {
        const std::string value = entry.at(2);
        const Result<Path> given = namesFile(value) ? folder.toRead(value) : Path(value);
        if (!given) return given.error();
        source.values[{entry.at(0), entry.at(1)}] = given->string();
    }
    return source;
}

}  // namespace shadekiln::workbench
