#include "import/unity/files/guid_index.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "base/parallel.h"
#include "base/text.h"
#include "compiler/preprocess/packages.h"

namespace shadekiln::import::unity {
namespace {

constexpr std::string_view kMetaExtension = ".meta";
/// A folder that is no project may be anything, such as a home folder.
constexpr int kMaxLooseDepth = 6;

std::string guidIn(std::string_view meta) {
    constexpr std::string_view kKey = "guid: ";
    const size_t key = meta.find(kKey);
    return key == std::string_view::npos ? ""
                                         : toLower(meta.substr(key + kKey.size(), kGuidDigits));
}

/// Unity writes the GUID on the second line, so the rest of the file is seldom read.
Result<std::string> readGuid(const Files& files, std::string asset) {
    const std::string meta = std::move(asset.append(kMetaExtension));
    std::array<char, 256> start{};
    std::span<char> filled(start);
    if (files.system().read(meta, 0, filled)) filled = {};
    const std::string_view lines(filled.data(), filled.size());
    const auto isWhole = [](std::string_view guid) {
        return guid.size() == kGuidDigits && guid.back() != '\0';
    };
    // In a conflict there may be two.
    const bool isInConflict = lines.find("<<<<<<< ") < lines.find("guid: ");
    if (std::string guid = guidIn(lines); isWhole(guid) && !isInConflict) return guid;
    const Result<std::string> text = files.readText(meta);
    if (!text) return text.error();
    std::string guid = guidIn(*text);
    if (isWhole(guid)) return guid;
    if (!guid.empty()) return fileError(meta, "cut-short", "the file is cut short within its GUID");
    return withSeverity(Severity::Warning,
                        fileError(meta, "missing-asset", "the file has no GUID"));
}

}  // namespace

GuidIndex::GuidIndex(Files files, const Path& root) : files_(std::move(files)) {
    if (files_.isFolder(root / "Assets") && !files_.exists(root / "Assets.meta")) {
        areas_.push_back({{root / "Assets", root / "Packages"}, kMaxProjectDepth});
        areas_.push_back({{root / "Library" / "PackageCache"}, kMaxProjectDepth});
        project_ = root;
    } else {
        areas_.push_back({{root}, kMaxLooseDepth});
    }
}

std::optional<Path> GuidIndex::find(std::string_view guid, std::string_view extensions) {
    for (size_t i = 0; i < areas_.size(); ++i) {
        if (i == 1) addLocalPackages();
        for (auto& [extension, group] : groupsOf(areas_[i])) {
            if (!extensions.empty() && !isAmong(extension, extensions)) continue;
            if (std::optional<Path> found = findIn(group, guid)) return found;
        }
    }
    return std::nullopt;
}

void GuidIndex::addSamplesAround(const Path& file) {
    for (Path folder = file.parent_path(); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (!folder.native().ends_with('~')) continue;
        if (std::ranges::count(areas_, std::vector{folder}, &Area::folders) == 0)
            areas_.push_back({{folder}, kMaxProjectDepth});
        return;
    }
}

void GuidIndex::addLocalPackages() {
    if (!project_) return;
    const Path project = *std::exchange(project_, std::nullopt);
    Area packages{preprocess::localPackageFolders(files_, project), kMaxProjectDepth};
    if (const std::optional<Path> manifest = files_.find(project, "Packages/manifest.json")) {
        if (const Result<std::string> text = files_.readText(*manifest); !text)
            packages.faults.push_back(text.error());
    }
    areas_.insert(areas_.begin() + 1, std::move(packages));
}

std::optional<Path> GuidIndex::twinOf(const Path& asset) const {
    const auto twin = twins_.find(asset);
    // A link to a folder gives one file a second path.
    if (twin == twins_.end() || files_.isSameFile(metaPathOf(asset), metaPathOf(twin->second)))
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
    Group& group = groupsOf(areas_.front())[extensionOf(name)];
    if (group.byName.empty()) {
        for (const Asset& asset : group.assets) group.byName.emplace(toLower(asset.name), &asset);
    }
    const auto found = group.byName.find(toLower(name.native()));
    return found == group.byName.end() ? std::nullopt : std::optional<Path>(found->second->path());
}

std::map<std::string, GuidIndex::Group, std::less<>>& GuidIndex::groupsOf(Area& area) {
    if (area.byExtension) return *area.byExtension;
    auto& groups = area.byExtension.emplace();
    auto found = findFilesByFolder(files_, area.folders, {kMetaExtension, area.maxDepth, true});
    std::ranges::move(found.faults, std::back_inserter(area.faults));
    area.metas = std::move(found.files);
    for (const FilesInFolder& folder : area.metas) {
        for (std::string_view name : folder.names) {
            name.remove_suffix(kMetaExtension.size());
            const size_t dot = std::min(name.rfind('.'), name.size());
            groups[toLower(name.substr(dot))].assets.push_back({&folder, name});
        }
    }
    return groups;
}

void GuidIndex::readGuids(Group& group) {
    auto& guids = group.guids.emplace(group.assets.size());
    std::map<size_t, Diagnostic> faults;
    std::mutex mutex;
    parallelFor(guids.size(), [&](size_t i) {
        guids[i].asset = i;
        if (const Result<std::string> guid = readGuid(files_, group.assets[i].path())) {
            std::ranges::copy(*guid, guids[i].digits.begin());
        } else {
            const std::scoped_lock lock(mutex);
            faults.emplace(i, guid.error());
        }
    });
    if (!faults.empty()) group.firstFault = faults.begin()->second;
    std::erase_if(guids, [&](const Entry& entry) { return faults.contains(entry.asset); });
    std::ranges::sort(guids, {},
                      [](const Entry& entry) { return std::pair(entry.guid(), entry.asset); });
}

std::optional<Path> GuidIndex::findIn(Group& group, std::string_view guid) {
    if (!group.guids) readGuids(group);
    const auto same =
        std::ranges::equal_range(*group.guids, std::string_view(toLower(guid)), {}, &Entry::guid);
    if (same.empty()) return std::nullopt;
    const auto pathAt = [&](int place) {
        return Path(group.assets[same[place].asset].path()).lexically_normal();
    };
    if (same.size() > 1) twins_.emplace(pathAt(0), pathAt(1));
    return pathAt(0);
}

Path metaPathOf(Path asset) {
    return asset += kMetaExtension;
}

}  // namespace shadekiln::import::unity
