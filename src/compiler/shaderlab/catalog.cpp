#include "compiler/shaderlab/catalog.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "base/text_encoding.h"
#include "compiler/preprocess/packages.h"
#include "compiler/shaderlab/syntax/parser.h"
#include "host/file_search.h"

namespace shadekiln::shaderlab {
namespace {

constexpr std::string_view kLegacyPrefix = "Legacy Shaders/";
constexpr std::string_view kPackageCache = "Library/PackageCache";
constexpr size_t kShortShaderBytes = 16384;

/// Folders at a project's root that hold only what Unity or a build made.
constexpr auto kOutputFolders =
    std::to_array<std::string_view>({"Library", "Temp", "Logs", "obj", "Build", "Builds"});

bool liesIn(const Files& files, const Path& file, const Path& folder) {
    const Path way = files.absolutePath(file).lexically_relative(files.absolutePath(folder));
    return !way.empty() && *way.begin() != "..";
}

/// Those of a folder; in a project, also those of the subfolders that Unity reads. Of two shaders
/// with one name the first wins, so they are sorted, with those behind links and in local packages
/// last.
std::vector<Path> shaderFiles(const Files& files, const Path& folder, bool isProject,
                              std::vector<Diagnostic>& faults) {
    std::vector folders{folder};
    if (isProject) folders.push_back(folder / kPackageCache);
    const auto isOutput = [top = (folder / ".").lexically_normal()](const Path& path) {
        return std::ranges::count(kOutputFolders, path.filename().native()) > 0 &&
               (path / "..").lexically_normal() == top;
    };
    FoundFiles found = findFiles(
        files, folders,
        {.suffix = ".shader", .depth = isProject ? kMaxProjectDepth : 1, .skips = isOutput});
    std::vector<Path> shaders(found.files.begin(), found.files.end());
    std::ranges::sort(shaders);

    std::erase_if(found.links, [&](const Path& link) {
        return !liesIn(files, link, folder / "Assets") && !liesIn(files, link, folder / "Packages");
    });
    if (isProject)
        std::ranges::move(preprocess::localPackageFolders(files, folder),
                          std::back_inserter(found.links));
    FoundFiles linked = findFiles(files, found.links, {".shader", kMaxProjectDepth, true});
    shaders.insert(shaders.end(), linked.files.begin(), linked.files.end());
    faults = std::move(found.faults);
    std::ranges::move(linked.faults, std::back_inserter(faults));
    return shaders;
}

/// A project may hold a hundred megabytes of generated shaders, whose names come first.
Result<std::optional<std::string>> readShaderName(const Files& files, const Path& path) {
    Result<std::string> text = files.readText(path, kShortShaderBytes);
    // A file that is only too long has passed all the guards.
    if (!text && text.error().code == "limit") {
        std::string start(kShortShaderBytes, ' ');
        std::span<char> filled(start);
        if (!files.system().read(path.native(), 0, filled)) text = decodeText(start, path);
        if (auto name = text ? parseShaderName({.text = *text}) : std::nullopt) return name;
        text = files.readText(path);
    }
    if (!text) return text.error();
    return parseShaderName({.text = *std::move(text)});
}

}  // namespace

std::vector<Catalog::FolderIndex*> Catalog::userShaders(const SourceFile* asker) {
    std::vector<FolderIndex*> indices;
    if (project_) indices.push_back(&indexOf(*project_, true));
    if (asker != nullptr && !(project_ && liesIn(sources_.files(), asker->path, *project_)))
        indices.push_back(&indexOf(Path(asker->path).parent_path(), false));
    return indices;
}

Catalog::FolderIndex& Catalog::indexOf(const Path& folder, bool isProject) {
    const auto [entry, isNew] = lists_->folders.try_emplace(folder);
    FolderIndex& index = entry->second;
    if (!isNew) return index;
    for (const Path& path : shaderFiles(sources_.files(), folder, isProject, index.unreadable)) {
        const Result<std::optional<std::string>> name = readShaderName(sources_.files(), path);
        if (!name) {
            index.unreadable.push_back(name.error());
        } else if (*name) {
            index.files.emplace(**name, path);
        }
    }
    return index;
}

Catalog::BuiltInIndex& Catalog::builtInShaders() {
    if (!builtIns_.empty()) return builtIns_;
    for (const library::File& file : library::files()) {
        if (!file.path.ends_with(".shader")) continue;
        if (const auto name = parseShaderName({.text = std::string(file.text)})) {
            builtIns_.emplace(*name, BuiltIn{&file});
        }
    }
    return builtIns_;
}

const SourceFile* Catalog::findBuiltIn(std::string_view name) {
    auto found = builtInShaders().find(name);
    if (found == builtIns_.end()) found = builtIns_.find(std::string(kLegacyPrefix) += name);
    if (found == builtIns_.end()) return nullptr;
    auto& [file, source] = found->second;
    if (!source) {
        source = &sources_.add(
            {std::string(file->path), std::string(file->text), SourceFile::Origin::Library});
    }
    return source;
}

const SourceFile* Catalog::find(std::string_view name, const SourceFile* asker) {
    for (FolderIndex* index : userShaders(asker)) {
        const auto found = index->files.find(name);
        if (found == index->files.end()) continue;
        const Result<const SourceFile*> file = sources_.load(found->second);
        if (file) return *file;
        index->unreadable.push_back(file.error());
    }
    return findBuiltIn(name);
}

std::vector<std::string> Catalog::names(const SourceFile* asker) {
    std::vector<std::string> names;
    for (const FolderIndex* index : userShaders(asker)) {
        for (const auto& [name, path] : index->files) names.push_back(name);
    }
    for (const auto& [name, builtIn] : builtInShaders()) {
        names.push_back(name);
        if (name.starts_with(kLegacyPrefix)) names.push_back(name.substr(kLegacyPrefix.size()));
    }
    return names;
}

void Catalog::reportUnreadable(const SourceFile* asker, Diagnostics& diagnostics) {
    for (FolderIndex* index : userShaders(asker)) {
        for (Diagnostic& fault : std::exchange(index->unreadable, {})) {
            fault.message += "; the shader that is missing may be there";
            diagnostics.add(withSeverity(Severity::Warning, std::move(fault)));
        }
    }
}

bool Catalog::hasPackage(std::string_view name) {
    if (!project_) return false;
    if (!packages_) packages_ = preprocess::findPackages(sources_.files(), *project_);
    return packages_->contains(toLower(name));
}

}  // namespace shadekiln::shaderlab
