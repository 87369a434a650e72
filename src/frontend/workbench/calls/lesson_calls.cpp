#include "frontend/workbench/calls/lesson_calls.h"

#include "engine/language/fragments/fragment.h"
#include "frontend/workbench/content/lessons.h"
#include "frontend/workbench/content/samples.h"
#include "frontend/workbench/wire/raw_bytes.h"

namespace shadekiln::workbench {
namespace {

/// Returns its scene file.
Result<Path> addLesson(Folder& folder, const std::string& id) {
    const std::map<std::string, std::string> files = filesOfLesson(id);
    if (files.empty()) return makeError("usage", fmt::format("there is no lesson named {}", id));
    const Path home = folder.freePath(folder.root() / ("lesson-" + id));
    for (const auto& [name, bytes] : files) {
        if (const Status written = folder.files().write(home / name, bytes); !written)
            return written.error();
    }
    return home / (id + ".yaml");
}

Json unchangedSamples(const Folder& folder) {
    Json names = Json::array();
    for (const auto& [path, draft] : folder.drafts().all()) {
        const Sample* sample = findSample(path.filename().string());
        if (sample == nullptr) continue;
        const Result<std::string> bytes = folder.files().read(path);
        if (bytes && *bytes == bytesOf(*sample)) names.push_back(folder.nameOf(path));
    }
    return names;
}

Status addSampleAt(Folder& folder, const std::string& name) {
    const Result<Path> file = folder.toWrite(name);
    if (!file) return file.error();
    const Sample* sample = findSample(file->filename().string());
    if (sample == nullptr)
        return makeError("usage", fmt::format("there is no sample named {}", name));
    return folder.files().write(*file, bytesOf(*sample));
}

Result<Json> placePasted(const Folder& folder, const Call& call) {
    constexpr std::array kWhats{"file",      "subShader", "pass",   "code",    "property",
                                "directive", "variable",  "struct", "function"};
    const Result<Path> file = folder.toRead(call.text("path"));
    const Result<std::string> text = file ? folder.files().readText(*file) : file.error();
    if (!text) return text.error();
    const std::optional<language::PlacedFragment> placed = language::placeFragment(
        *file, *text, unescapeRawBytes(call.text("text")), call.params.value("line", 0));
    if (!placed) return Json();
    Json placements = Json::array();
    for (const auto& [what, name, isNew] : placed->placements)
        placements.push_back(
            {{"what", kWhats.at(static_cast<size_t>(what))}, {"name", name}, {"isNew", isNew}});
    return Json{{"text", escapeRawBytes(placed->text)}, {"placements", std::move(placements)}};
}

}  // namespace

void addLessonCalls(Calls& calls, Folder& folder, std::function<Status(const Path&)> open) {
    calls.add("listLessons", [](Call&) { return Result<Json>(lessons()); });
    calls.add("openLesson", [&folder, open = std::move(open)](Call& call) {
        const Result<Path> scene = addLesson(folder, call.text("id"));
        return scene ? open(*scene) : scene.error();
    });
    calls.add("findSamples", [&folder](Call&) { return Result<Json>(unchangedSamples(folder)); });
    calls.add("addSample",
              [&folder](Call& call) { return addSampleAt(folder, call.text("path")); });
    calls.add("placeFragment", [&folder](Call& call) { return placePasted(folder, call); });
}

}  // namespace shadekiln::workbench
