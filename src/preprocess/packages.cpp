#include "preprocess/packages.h"

#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace shadekiln::preprocess {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxManifestBytes = size_t{1} << 20;
constexpr std::string_view kManifest = "package.json";

void addByManifest(const Path& folder, std::map<std::string, Path>& packages) {
    const Result<std::string> text = readFile(folder / kManifest, kMaxManifestBytes);
    if (!text) return;
    const auto manifest = nlohmann::json::parse(*text, nullptr, /*allow_exceptions=*/false);
    if (const auto name = manifest.find("name"); name != manifest.end() && name->is_string()) {
        packages.emplace(toLower(name->get<std::string>()), folder);
    }
}

/// The entries with this name, or all, in an order that is the same on every machine. What cannot
/// be listed is passed over. This runs under a lock that parallel work takes, so findFiles, which
/// does other parallel work while it waits, would deadlock.
template <typename Iterator>
std::vector<Path> sortedEntries(const Path& folder, std::string_view name = {}) {
    std::vector<Path> entries;
    std::error_code error;
    for (Iterator entry(folder, fs::directory_options::skip_permission_denied, error);
         !error && entry != Iterator(); entry.increment(error)) {
        if (name.empty() || entry->path().filename() == name) entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

}  // namespace

std::map<std::string, Path> findPackages(const Path& project) {
    std::map<std::string, Path> packages;
    addByManifest(project, packages);
    for (const std::string_view parent : {"Packages", "Library/PackageCache"}) {
        for (const Path& folder : sortedEntries<fs::directory_iterator>(project / parent)) {
            addByManifest(folder, packages);
            const std::string nameAndVersion = toLower(folder.filename().string());
            packages.emplace(nameAndVersion.substr(0, nameAndVersion.find('@')), folder);
        }
    }
    for (const Path& manifest :
         sortedEntries<fs::recursive_directory_iterator>(project / "Assets", kManifest)) {
        addByManifest(manifest.parent_path(), packages);
    }
    return packages;
}

}  // namespace shadekiln::preprocess
