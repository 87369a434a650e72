#include "import/unity/guid_index.h"

#include <algorithm>
#include <array>

#include "base/file_search.h"
#include "base/parallel.h"
#include "base/platform.h"
#include "base/text.h"
#include "base/text_file.h"

namespace shadekiln::import::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMetaExtension = ".meta";
/// A folder that is no project may be anything, such as a home folder.
constexpr int kMaxLooseDepth = 6;

std::string guidIn(std::string_view meta) {
    constexpr std::string_view kKey = "guid: ";
    constexpr size_t kGuidDigits = 32;
    const size_t key = meta.find(kKey);
    return key == std::string_view::npos ? ""
                                         : toLower(meta.substr(key + kKey.size(), kGuidDigits));
}

/// Unity writes the GUID on the second line, so the rest of the file is seldom read.
Result<std::string> readGuid(const std::string& asset) {
    const std::string meta = std::string(asset).append(kMetaExtension);
    std::array<char, 256> start{};
    if (std::string guid = guidIn(readStartOfFile(meta.c_str(), start)); !guid.empty()) return guid;
    const Result<std::string> text = readTextFile(meta);
    if (!text) return text.error();
    if (std::string guid = guidIn(*text); !guid.empty()) return guid;
    return withSeverity(Severity::Warning,
                        fileError(meta, "missing-asset", "the file has no GUID"));
}

}  // namespace

GuidIndex::GuidIndex(const Path& root) {
    std::error_code ignored;
    if (fs::is_directory(root / "Assets", ignored) && !fs::exists(root / "Assets.meta", ignored)) {
        areas_ = {{{root / "Assets", root / "Packages"}, kMaxProjectDepth},
                  {{root / "Library" / "PackageCache"}, kMaxProjectDepth}};
    } else {
        areas_ = {{{root}, kMaxLooseDepth}};
    }
}

std::optional<Path> GuidIndex::find(std::string_view guid, std::string_view extensions) {
    for (Area& area : areas_) {
        for (auto& [extension, group] : groupsOf(area)) {
            if (!extensions.empty() && !isAmong(extension, extensions)) continue;
            if (std::optional<Path> found = findIn(group, guid)) return found;
        }
    }
    return std::nullopt;
}

std::optional<Path> GuidIndex::twinOf(const Path& asset) const {
    const auto twin = twins_.find(asset);
    // A link to a folder gives one file a second path.
    if (twin == twins_.end() || isSameFile(metaPathOf(asset), metaPathOf(twin->second)))
        return std::nullopt;
    return twin->second;
}

std::optional<Diagnostic> GuidIndex::blindSpot(std::string_view extensions) const {
    for (const Area& area : areas_) {
        if (!area.faults.empty()) {
            const bool isLoose = area.maxDepth == kMaxLooseDepth;
            return withSeverity(isLoose ? Severity::Warning : Severity::Error, area.faults.front());
        }
        if (!area.byExtension) continue;
        for (const auto& [extension, group] : *area.byExtension) {
            if (group.firstFault && isAmong(extension, extensions)) return group.firstFault;
        }
    }
    return std::nullopt;
}

std::optional<Path> GuidIndex::findByName(const Path& name) {
    for (const std::string& asset : groupsOf(areas_.front())[extensionOf(name)].assets) {
        if (equalsIgnoringCase(std::string_view(asset).substr(asset.rfind('/') + 1), name.native()))
            return asset;
    }
    return std::nullopt;
}

std::map<std::string, GuidIndex::Group, std::less<>>& GuidIndex::groupsOf(Area& area) {
    if (area.byExtension) return *area.byExtension;
    auto& groups = area.byExtension.emplace();
    FoundFiles found = findFiles(area.folders, {kMetaExtension, area.maxDepth, true});
    area.faults = std::move(found.faults);
    for (std::string& asset : found.files) {
        asset.resize(asset.size() - kMetaExtension.size());
        const size_t dot = asset.find_last_of("./\\");
        const bool hasExtension = dot != std::string::npos && asset[dot] == '.';
        Group& group = groups[hasExtension ? toLower(std::string_view(asset).substr(dot)) : ""];
        group.assets.push_back(std::move(asset));
    }
    return groups;
}

void GuidIndex::readGuids(Group& group) {
    std::vector<Result<std::string>> guids(group.assets.size(), std::string());
    parallelFor(guids.size(), [&](size_t i) { guids[i] = readGuid(group.assets[i]); });
    auto& byGuid = group.byGuid.emplace(guids.size());
    for (size_t i = 0; i < guids.size(); ++i) {
        if (!guids[i]) {
            if (!group.firstFault) group.firstFault = guids[i].error();
        } else if (const auto [first, isNew] = byGuid.emplace(*std::move(guids[i]), i); !isNew) {
            twins_.emplace(Path(group.assets[first->second]).lexically_normal(),
                           Path(group.assets[i]).lexically_normal());
        }
    }
}

std::optional<Path> GuidIndex::findIn(Group& group, std::string_view guid) {
    if (!group.byGuid) readGuids(group);
    const auto found = group.byGuid->find(toLower(guid));
    if (found == group.byGuid->end()) return std::nullopt;
    return Path(group.assets[found->second]).lexically_normal();
}

bool isAmong(std::string_view extension, std::string_view extensions) {
    return std::ranges::count(split(extensions, " "), extension) > 0;
}

Path metaPathOf(Path asset) {
    return asset += kMetaExtension;
}

}  // namespace shadekiln::import::unity
