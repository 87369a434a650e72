#include "import/unity/guid_index.h"

#include <algorithm>
#include <array>

#include "base/file_search.h"
#include "base/parallel.h"
#include "base/platform.h"
#include "base/text.h"

namespace shadekiln::import::unity {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMetaExtension = ".meta";
/// A folder that is no project may be anything, such as a home folder.
constexpr int kMaxLooseDepth = 6;

/// The GUID is on the second line, so the rest of the file is left unread.
std::string readGuid(const std::string& asset) {
    constexpr std::string_view kKey = "guid: ";
    constexpr size_t kGuidDigits = 32;
    std::array<char, 256> start{};
    const std::string_view text =
        readStartOfFile(std::string(asset).append(kMetaExtension).c_str(), start);
    const size_t key = text.find(kKey);
    return key == std::string_view::npos ? ""
                                         : toLower(text.substr(key + kKey.size(), kGuidDigits));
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
    for (std::string& asset : findFiles(area.folders, {kMetaExtension, area.maxDepth, true})) {
        asset.resize(asset.size() - kMetaExtension.size());
        const size_t dot = asset.find_last_of("./\\");
        const bool hasExtension = dot != std::string::npos && asset[dot] == '.';
        Group& group = groups[hasExtension ? toLower(std::string_view(asset).substr(dot)) : ""];
        group.assets.push_back(std::move(asset));
    }
    return groups;
}

std::optional<Path> GuidIndex::findIn(Group& group, std::string_view guid) {
    if (!group.byGuid) {
        std::vector<std::string> guids(group.assets.size());
        parallelFor(guids.size(), [&](size_t i) { guids[i] = readGuid(group.assets[i]); });
        group.byGuid.emplace(guids.size());
        for (size_t i = 0; i < guids.size(); ++i) group.byGuid->emplace(std::move(guids[i]), i);
    }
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
